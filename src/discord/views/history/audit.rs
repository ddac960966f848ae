//! `/audit`.

use std::collections::BTreeMap;

use crate::actions::history::audit::{Account, Audit, Gains, Total};
use crate::discord::buttons::View;
use crate::discord::reply::Reply;
use crate::discord::views::markdown::{actor, bold, escape, small, wrap};
use crate::discord::views::names::name;
use crate::record::{Actor, Cast, CharacterId};
use crate::text::{some_of, t, terms, word};

/// The most entries that are named as having bettered one character's sheet.
const FAVOURS: usize = 20;

pub fn audit(Audit { campaign, gm, days, accounts, cast }: &Audit, page: u32) -> Reply {
    let lines: Vec<_> = accounts.iter().flat_map(|(&gm, account)| of_gm(gm, account, cast)).collect();
    let footer = if lines.is_empty() { t!(audit_nothing) } else { small(t!(audit_method)) };
    let reply = Reply::new(t!(audit_heading, campaign = escape(&campaign.name), days)).of(campaign.id);
    reply.paged(lines, page, View::Audit(*gm, *days).pages()).lines([footer])
}

fn of_gm(gm: Actor, Account { paid, took, own }: &Account, cast: &Cast) -> Vec<String> {
    let gm = actor(gm);
    let each = |totals: &BTreeMap<CharacterId, Total>| {
        let of_one = |(&id, total)| {
            let name = bold(&name(id, cast));
            wrap(amounts(total), " · ", |amounts| t!(audit_character, name, amounts, is_own = own.contains_key(&id)))
        };
        totals.iter().flat_map(of_one).collect()
    };
    let gained = own.iter().flat_map(|(&id, gains)| of_own(&bold(&name(id, cast)), gains)).collect();
    let sections: [(String, Vec<String>); 3] = [
        (t!(audit_paid, gm, count = paid.len()), each(paid)),
        (t!(audit_took, gm, count = took.len()), each(took)),
        (t!(audit_own, gm), gained),
    ];
    let sections = sections.into_iter().filter(|(_, lines)| !lines.is_empty());
    sections.flat_map(|(heading, lines)| [heading].into_iter().chain(lines)).collect()
}

fn of_own(name: &str, Gains { by_origin, favours }: &Gains) -> Vec<String> {
    let mut lines = Vec::new();
    for (&origin, total) in by_origin {
        lines.extend(wrap(amounts(total), " · ", |amounts| {
            t!(audit_gain, name, amounts, origin = terms::slug(origin))
        }));
    }
    if !favours.is_empty() {
        lines.push(t!(audit_favours, name, entries = some_of(favours, FAVOURS)));
    }
    lines
}

fn amounts(Total { balances, shards, items }: &Total) -> Vec<String> {
    let mut amounts: Vec<String> =
        balances.iter().map(|(balance, amount)| escape(&terms::amount(balance, amount))).collect();
    if *shards != 0 {
        amounts.push(t!(term_shards, count = shards));
    }
    amounts.extend(items.lots().iter().map(|lot| escape(&word(lot))));
    amounts
}
