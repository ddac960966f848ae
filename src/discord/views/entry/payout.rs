//! The announcement of a payout to several characters: what was earned, once for all who earned alike, and then only
//! what differs. The balances are in the entry as `/history` shows it.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;

use super::changes;
use super::details::details;
use crate::actions::EntryContext;
use crate::discord::buttons::View;
use crate::discord::reply::Reply;
use crate::discord::views::games;
use crate::discord::views::markdown::{bold, escape, listed, small, wrap};
use crate::discord::views::names::{name, names};
use crate::discord::views::rules::rewards;
use crate::record::{Act, Amount, Balance, Balances, Campaign, Change, Entry, Event, Lot, Part, Source};
use crate::text::{some_of, t, terms, word};

/// The most lines of new levels under the day's pay, and the most names on each.
const LEVEL_LINES: usize = 3;
const NAMES: usize = 10;

/// What one character earned, in words.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Earnings {
    amounts: Vec<String>,
    /// What it was for, and how it was worked out.
    working: Vec<String>,
}

pub fn is_for_several(entry: &Entry) -> bool {
    entry.parts.len() > 1 && matches!(entry.event.act(), Act::Payout | Act::PostPay | Act::WeeklyPay)
}

/// Adds one page of a payout to a reply.
pub fn shown(reply: Reply, context @ EntryContext { entry, .. }: &EntryContext, page: u32) -> Reply {
    if entry.event.act() != Act::Payout {
        let rest = (t!(button_who_got_what), View::Entry(entry.number).open());
        return reply.lines(totals(context)).lines(new_levels(context)).buttons([rest]);
    }
    let mut lines = earnings(context);
    lines.extend(details(entry));
    lines.extend(differences(context));
    lines.extend(changes::of_all_shared(entry, &context.cast));
    reply.paged(lines, page, View::Payout(entry.number).pages())
}

/// What all earned, and then the rest for each set of characters who earned alike.
fn earnings(context @ EntryContext { entry, .. }: &EntryContext) -> Vec<String> {
    let groups = those_alike(context);
    let Some((first, _)) = groups.first() else { return Vec::new() };
    let mut common = first.amounts.clone();
    common.retain(|amount| groups.iter().all(|(earned, _)| earned.amounts.contains(amount)));

    let mut lines = Vec::new();
    let is_amendment = matches!(entry.event, Event::SessionAmended { .. });
    let is_in_headline = matches!(entry.event, Event::Awarded { .. } | Event::ItemAwarded { .. });
    if !is_in_headline {
        lines = wrap(common.iter().cloned(), " · ", |amounts| t!(payout_each, amounts, is_amendment));
    }
    if groups.iter().all(|(earned, _)| earned.amounts == common) {
        let is_session = is_amendment || matches!(entry.event, Event::SessionEnded { .. });
        if is_session || entry.parts.len() > Entry::LEADS {
            let everyone = groups.iter().flat_map(|(_, names)| names.clone());
            lines.extend(listed(everyone, |list| t!(change_for, list)));
        }
        for (earned, names) in &groups {
            let who = some_of(names, NAMES);
            let line =
                |working: &str| if groups.len() == 1 { working.to_owned() } else { t!(payout_working, who, working) };
            lines.extend(wrap(earned.working.clone(), " · ", |working| small(line(working))));
        }
        return lines;
    }
    for (Earnings { mut amounts, working }, names) in groups {
        amounts.retain(|amount| !common.contains(amount));
        if amounts.is_empty() && common.is_empty() {
            amounts.push(t!(payout_nothing));
        }
        let amounts = amounts.join(" · ");
        let lead = |list: &str| if amounts.is_empty() { t!(change_for, list) } else { t!(payout_for, amounts, list) };
        lines.extend(listed(names, lead));
        lines.extend(wrap(working, " · ", |it| small(it)));
    }
    lines
}

/// The names of those who earned alike, in the party's order. One whose reward waits for another GM is not among them.
fn those_alike(EntryContext { campaign, entry, cast, .. }: &EntryContext) -> Vec<(Earnings, Vec<String>)> {
    let mut groups: Vec<(Earnings, Vec<String>)> = Vec::new();
    let mut places = HashMap::new();
    let waits = |part: &Part| part.changes.is_empty() && entry.makes_request();
    for part in entry.parts.iter().filter(|part| !waits(part)) {
        let earned = Earnings::of(part, campaign);
        let place = *places.entry(earned.clone()).or_insert(groups.len());
        if place == groups.len() {
            groups.push((earned, Vec::new()));
        }
        groups[place].1.push(escape(&name(part.character, cast)));
    }
    groups
}

/// All that is no amount earned, such as a level or a death.
fn differences(EntryContext { campaign, entry, cast, .. }: &EntryContext) -> Vec<String> {
    let of_one = |part: &Part| {
        let changes = part.changes.iter().filter(|it| !is_earned(it, campaign));
        let facts = changes.filter_map(|it| changes::of_change(&entry.event, it, campaign.system));
        (facts.collect(), name(part.character, cast))
    };
    rewards::once_for_all_alike(entry.parts.iter().map(of_one).collect(), true)
}

/// What the bot's own pay comes to in all.
fn totals(EntryContext { campaign, entry, .. }: &EntryContext) -> Vec<String> {
    let mut total = Balances::default();
    for (balance, amount) in entry.parts.iter().flat_map(amounts).filter(|(it, _)| !fills(it, campaign)) {
        total.add(balance, amount);
    }
    let amounts = total.iter().map(|(balance, amount)| bold(&terms::amount(balance, amount)));
    let amounts = some_of(amounts, NAMES);
    let who = t!(term_characters, count = entry.parts.len());
    vec![if amounts.is_empty() { t!(change_for, list = who) } else { t!(payout_in_all, amounts, who) }]
}

/// Who gained a level, from the highest down.
fn new_levels(EntryContext { campaign, entry, cast, .. }: &EntryContext) -> Vec<String> {
    let mut risen: BTreeMap<u32, Vec<_>> = BTreeMap::new();
    for part in &entry.parts {
        for change in &part.changes {
            if let Change::Level { from, to } = *change
                && to > from
            {
                risen.entry(to).or_default().push(part.character);
            }
        }
    }
    let mut lines = Vec::new();
    while lines.len() < LEVEL_LINES
        && let Some((level, ids)) = risen.pop_last()
    {
        let who = escape(&some_of(ids.iter().map(|&id| name(id, cast)), NAMES));
        lines.push(t!(payout_level, label = games::level_label(campaign.system), level, who));
    }
    if !risen.is_empty() {
        lines.push(t!(payout_more_levels, who = escape(&names(risen.into_values().rev().flatten(), cast))));
    }
    lines
}

impl Earnings {
    fn of(part: &Part, campaign: &Campaign) -> Self {
        let earned = amounts(part).filter(|(balance, _)| !fills(balance, campaign));
        let mut amounts = earned.map(|(balance, amount)| bold(&terms::amount(balance, amount))).collect_vec();
        amounts.extend(part.items().map(|(item, count)| bold(&word(Lot { item: item.to_owned(), count }))));
        let mut working = rewards::workings(&part.workings);
        match part.earned[..] {
            [] | [(Source::Session, _)] => {}
            [(source, _)] if working.is_empty() => working.push(word(source)),
            _ => working.insert(0, changes::sources(&part.earned)),
        }
        Self { amounts, working }
    }
}

/// How far each balance moved. XP to spend is left out, since it follows the total.
fn amounts(part: &Part) -> impl Iterator<Item = (&Balance, Amount)> {
    part.amounts().filter(|(balance, _)| **balance != Balance::XpUnspent)
}

fn is_earned(change: &Change, campaign: &Campaign) -> bool {
    match change {
        Change::Balance { balance, .. } => !fills(balance, campaign),
        other => matches!(other, Change::Item { .. }),
    }
}

/// Whether a balance turns into something else once it is full. How far it moved is then not what was earned.
fn fills(balance: &Balance, campaign: &Campaign) -> bool {
    matches!(balance, Balance::Currency(name) if campaign.currencies.get(name).is_some_and(|it| it.fills.is_some()))
}
