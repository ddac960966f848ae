//! An imported history will be shown and undone, so each entry must be one that a command could have made, and the
//! balances must be its sums.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use rules::sword_world::MAX_LEVEL;

use super::checks::{
    self, BALANCES, Checked, Known, MODIFIERS, SCORES, amount, balance_key, ensure, quoted, text, within,
};
use crate::record::{
    AdventurerChange, Archive, Balance, Change, CharacterId, Entry, EntryNo, Event, Holders, Settings, Shared, System,
};

use crate::limits;

pub fn history(archive: &Archive, known: &Known) -> Checked {
    let entries = &archive.entries;
    ensure(entries.is_sorted_by(|a, b| a.number < b.number), || "the history is not in order".to_owned())?;
    let sessions: BTreeSet<EntryNo> = archive.sessions.iter().map(|(session, _)| session.id).collect();
    for it in entries {
        let checked = entry(it, known, &sessions).and_then(|()| undoing(it, entries));
        checked.map_err(|problem| format!("in entry {}, {problem}", it.number))?;
    }
    sums(archive).and(sheets(archive))
}

/// Each class and ability that the history ever changed is where its last change left it.
fn sheets(archive: &Archive) -> Checked {
    let builds: BTreeMap<_, _> =
        archive.characters.iter().filter_map(|it| Some((it.id, (it, &it.sheet.adventurer()?.build)))).collect();
    let mut seen = BTreeSet::new();
    for part in archive.entries.iter().rev().flat_map(|entry| &entry.parts) {
        let Some((character, build)) = builds.get(&part.character) else { continue };
        for change in &part.changes {
            let (what, is, should_be) = match *change {
                Change::SwordWorld(AdventurerChange::Class { class, to, .. }) => {
                    (class.name(), build.class_level(class).into(), to.into())
                }
                Change::SwordWorld(AdventurerChange::Ability { ability, to, .. }) => {
                    (ability.name(), build.abilities[ability], to)
                }
                _ => continue,
            };
            ensure(!seen.insert((part.character, what)) || is == should_be, || {
                format!("{what} of {} is {is}, but the history leaves it at {should_be}", quoted(&character.name))
            })?;
        }
    }
    Ok(())
}

fn entry(entry: &Entry, known: &Known, sessions: &BTreeSet<EntryNo>) -> Checked {
    known.entry(entry.number)?;
    within("the time", entry.at.0, 0..=i64::MAX)?;
    within(
        "the number of dice",
        entry.dice.len() as i64,
        0..=if known.system == System::SwordWorld { limits::CLAIM } else { 20 },
    )?;
    entry
        .dice
        .iter()
        .try_for_each(|&face| within("a die", face, 1..=if known.system == System::SwordWorld { 6 } else { 100 }))?;
    known.party(&entry.characters().collect_vec(), 0)?;
    event(&entry.event, known)?;
    for part in &entry.parts {
        within("the number of changes", (part.changes.len() + part.earned.len()) as i64, 0..=500)?;
        part.earned.iter().try_for_each(|&(_, xp)| within("earned XP", xp, BALANCES))?;
        part.changes.iter().try_for_each(|it| change(it, known))?;
    }
    let mut named = entry.session.into_iter().chain(entry.shared.iter().filter_map(Shared::session));
    named.try_for_each(|session| ensure(sessions.contains(&session), || format!("there is no session {session}")))?;
    entry.shared.iter().try_for_each(|it| shared(it, known))
}

fn event(event: &Event, known: &Known) -> Checked {
    let reason = |reason: Option<&String>| reason.map_or(Ok(()), |it| text("the reason or title", it, limits::REASON));
    match event {
        Event::CampaignCreated { name, .. } => checks::name(name),

        Event::SessionStarted { title } | Event::SessionCancelled { title } => reason(title.as_ref()),
        Event::SessionEnded { terms, fallen, .. } => {
            [terms.xp, terms.gold.units(), terms.shards.into()].into_iter().try_for_each(|it| amount(it, 0))?;
            reason(terms.title.as_ref()).and(known.party(fallen, 0))
        }
        Event::Tallied { deed } | Event::Struck { deed, .. } => checks::deed(deed, known),
        Event::Awarded { amount: moved, reason: why, .. } => {
            amount(moved.units(), -limits::AMOUNT).and(reason(why.as_ref()))
        }
        Event::Spent { amount: spent, reason: why, .. } => amount(spent.units(), 0).and(reason(why.as_ref())),
        Event::Bought { prices } => {
            within("the number of levels", prices.len() as i64, 1..=MAX_LEVEL.into())?;
            prices.iter().try_for_each(|&price| amount(price, 0))
        }
        Event::Undid { entries } => {
            within("the number of entries undone", entries.len() as i64, 1..=2 * limits::UNDONE as i64)
        }
        other => other.reason().map_or(Ok(()), |it| text("the reason", it, limits::REASON)),
    }
}

fn change(change: &Change, known: &Known) -> Checked {
    let both = |what: &str, ends: [i64; 2], range: std::ops::RangeInclusive<i64>| {
        ends.into_iter().try_for_each(|end| within(what, end, range.clone()))
    };
    match change {
        Change::Name { from, to } => checks::name(from).and(checks::name(to)),
        Change::Balance { balance, from, to } => both(&balance_key(balance), [from.units(), to.units()], BALANCES),
        Change::SwordWorld(change) => match change {
            AdventurerChange::Race { from, to } => {
                from.iter().chain(to).try_for_each(|race| text("a race", race, limits::NAME))
            }
            AdventurerChange::Class { class, from, to } => {
                both(class.name(), [*from, *to].map(i64::from), 0..=MAX_LEVEL.into())
            }
            AdventurerChange::Ability { ability, from, to } => {
                both(ability.name(), [*from, *to].map(i64::from), SCORES)
            }
            AdventurerChange::HpBonus { from, to } | AdventurerChange::MpBonus { from, to } => {
                both("a bonus", [*from, *to].map(i64::from), MODIFIERS)
            }
            AdventurerChange::FeatLost { feat, .. } | AdventurerChange::FeatGained { feat } => checks::feat(feat),
            AdventurerChange::ChoiceOpened { choice } | AdventurerChange::ChoiceClosed { choice } => {
                checks::choice(choice).and(known.entry(choice.roll))
            }
            _ => Ok(()),
        },
        _ => Ok(()),
    }
}

fn shared(shared: &Shared, known: &Known) -> Checked {
    match shared {
        Shared::Setting { setting, from, to } => [from, to].into_iter().try_for_each(|value| {
            let takes = value.len() <= 1500 && Settings::of(known.system).set(*setting, value).is_ok();
            ensure(takes, || format!("{} does not take {}", setting.name(), quoted(value)))
        }),
        Shared::Shards { holders, since, from, to } => {
            known.party(&holders.iter().copied().collect_vec(), 1).and(known.entry(*since))?;
            within("shards", *from, BALANCES).and(within("shards", *to, BALANCES))
        }
        Shared::Joined { character, .. } | Shared::Left { character, .. } => known.party(&[*character], 1),
        _ => Ok(()),
    }
}

/// An undo and what it undid name each other, unless one of them was erased with its character.
fn undoing(entry: &Entry, entries: &[Entry]) -> Checked {
    let find =
        |number: EntryNo| entries.binary_search_by_key(&number, |it| it.number).ok().map(|found| &entries[found]);
    let undid = entry.undid().iter().filter_map(|&number| find(number)).all(|it| it.undone_by == Some(entry.number));
    let undone = entry
        .undone_by
        .is_none_or(|by| by > entry.number && find(by).is_none_or(|it| it.undid().contains(&entry.number)));
    ensure(undid && undone, || "undone_by does not agree with the undo".to_owned())
}

fn sums(archive: &Archive) -> Checked {
    let mut balances: BTreeMap<(CharacterId, Balance), i128> = BTreeMap::new();
    let mut shards: BTreeMap<&Holders, i128> = BTreeMap::new();
    for entry in &archive.entries {
        for part in &entry.parts {
            for change in &part.changes {
                if let Change::Balance { balance, from, to } = change {
                    *balances.entry((part.character, balance.clone())).or_default() +=
                        i128::from((*to - *from).hundredths());
                }
            }
        }
        for shared in &entry.shared {
            if let Shared::Shards { holders, from, to, .. } = shared {
                *shards.entry(holders).or_default() += i128::from(to - from);
            }
        }
    }
    for character in archive.characters.iter().filter(|it| it.is_present()) {
        for balance in archive.campaign.balances() {
            let has = character.balances.get(&balance);
            let sum = balances.get(&(character.id, balance.clone())).copied().unwrap_or(0);
            ensure(i128::from(has.hundredths()) == sum, || {
                let (key, name, sum) = (balance_key(&balance), quoted(&character.name), sum as f64 / 100.0);
                format!(
                    "{key} of {name} is {has}, but the history adds up to {sum}. Import it unedited, and use /award"
                )
            })?;
        }
    }
    for holding in &archive.holdings {
        *shards.entry(&holding.holders).or_default() -= i128::from(holding.shards);
    }
    ensure(shards.values().all(|&left| left == 0), || "the holdings are not what the history adds up to".to_owned())
}
