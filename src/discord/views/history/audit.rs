//! `/audit`.

use crate::actions::history::audit::{Audit, Paid};
use crate::discord::buttons::View;
use crate::discord::reply::Reply;
use crate::discord::views::markdown::{actor, bold, escape, small, wrap};
use crate::discord::views::names::name;
use crate::text::{t, terms};

pub fn audit(Audit { campaign, gm, days, totals, cast }: &Audit, page: u32) -> Reply {
    let mut lines = Vec::new();
    for (&payer, paid) in totals {
        lines.push(t!(audit_gm, gm = actor(payer), count = paid.len()));
        for (&id, Paid { balances, shards, is_own }) in paid {
            let amounts = balances.iter().map(|(balance, amount)| escape(&terms::amount(balance, amount)));
            let amounts = amounts.chain((*shards != 0).then(|| t!(term_shards, count = shards)));
            let name = bold(&name(id, cast));
            lines.extend(wrap(amounts, " · ", |amounts| t!(audit_character, name, amounts, is_own)));
        }
    }
    let footer = if lines.is_empty() { t!(audit_nothing) } else { small(t!(audit_method)) };
    let reply = Reply::new(t!(audit_heading, campaign = escape(&campaign.name), days)).of(campaign.id);
    reply.paged(lines, page, View::Audit(*gm, *days).pages()).lines([footer])
}
