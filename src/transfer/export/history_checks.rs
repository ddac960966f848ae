//! An imported history will be shown and undone, so each entry must be one that a command could have made.
//!
//! A kind of event or change that is not named here is still held to a size, and its reason and characters are checked.

use std::ops::RangeInclusive;

use itertools::Itertools;
use rules::sword_world::{Ability, MAX_LEVEL};

use super::Problem;
use super::checks::{self, MODIFIERS};
use super::outline::Known;
use super::values::{self, Checked, amount, at_most, ensure, reason, text, within};
use crate::limits;
use crate::record::games::sword_world::{AdventurerChange, SwordWorldEvent};
use crate::record::{Amount, Change, Entry, Event, GameEvent, Settings, Shared, SheetChange, System, Terms};

/// The last second that every time zone can show: near the end of the year 9999.
pub const LAST_SECOND: i64 = 253_402_000_000;
/// Changes to one character in one entry. A new sheet for a veteran makes a few hundred.
const MOST_CHANGES: usize = 2_000;

pub fn entry(entry: &Entry, known: &Known) -> Checked {
    ensure((0..=LAST_SECOND).contains(&entry.at.0), || Problem::Impossible("at"))?;
    at_most("dice", entry.dice.len(), 2 * limits::CLAIM as usize)?;
    let sides = if known.campaign.system == System::SwordWorld { 6 } else { 100 };
    entry.dice.iter().try_for_each(|&face| within("dice", face, 1..=sides))?;
    known.party("parts", &entry.characters().collect_vec())?;
    event(&entry.event, known)?;
    for part in &entry.parts {
        at_most("changes", part.changes.len() + part.earned.len(), MOST_CHANGES)?;
        part.earned.iter().try_for_each(|&(_, xp)| within("earned", xp, 0..=limits::BALANCE))?;
        part.changes.iter().try_for_each(|it| change(it, known))?;
    }
    for session in entry.session.into_iter().chain(entry.shared.iter().filter_map(Shared::session)) {
        let is_known = known.ids.sessions.binary_search(&session).is_ok();
        ensure(is_known, || Problem::NotInFile { key: "sessions", value: session.to_string() })?;
    }
    entry.shared.iter().try_for_each(|it| shared(it, known))
}

fn event(event: &Event, known: &Known) -> Checked {
    reason("reason", event.reason())?;
    match event {
        Event::CampaignCreated { name, .. } => values::name(name),
        Event::SessionStarted { title } | Event::SessionCancelled { title } => reason("title", title.as_deref()),
        Event::SessionEnded { terms: said, fallen, gm, .. } => {
            if let Some(gm) = gm {
                known.party("gm", &[gm.character]).and(within("percent", gm.percent, 0..=200))?;
                within("xp", gm.xp, 0..=limits::BALANCE).and(within("gold", gm.gold.units(), 0..=limits::BALANCE))?;
            }
            terms(said, known).and(known.party("fallen", fallen))
        }
        Event::SessionAmended { end, from, to } => known.entry(*end).and(terms(from, known)).and(terms(to, known)),
        Event::Tallied { deed } | Event::Struck { deed, .. } => checks::deed(deed, known),
        Event::Awarded { amount: moved, asset, .. } => {
            asset.balance().iter().try_for_each(|balance| known.balance(balance, Amount::ZERO))?;
            amount(*moved, -limits::AMOUNT)
        }
        Event::Spent { amount: moved, balance, .. }
        | Event::Gave { amount: moved, balance, .. }
        | Event::Requested { amount: moved, balance, .. }
        | Event::RequestApproved { amount: moved, balance, .. } => {
            known.balance(balance, *moved).and(amount(*moved, 0))
        }
        Event::Game(GameEvent::SwordWorld(event)) => sword_world_event(event, known),
        Event::Undid { entries } => {
            ensure(!entries.is_empty(), || Problem::Impossible("entries"))?;
            at_most("entries", entries.len(), 2 * limits::UNDONE)
        }
        _ => Ok(()),
    }
}

fn sword_world_event(event: &SwordWorldEvent, known: &Known) -> Checked {
    match event {
        SwordWorldEvent::Banked { amount: moved, .. } => amount(*moved, 0),
        SwordWorldEvent::CharacterRolled { name, rolled } => {
            name.iter()
                .chain([&rolled.race, &rolled.background])
                .try_for_each(|it| text("rolled", it, limits::NAME))?;
            let mut scores = rolled.sets.iter().cartesian_product(Ability::ALL);
            scores.try_for_each(|(set, ability)| within(ability.name(), set[ability], 1..=limits::SCORE))?;
            checks::levels(&rolled.classes)
        }
        SwordWorldEvent::SetChosen { roll, set } => known.entry(*roll).and(within("set", *set, 0..=2)),
        SwordWorldEvent::GrewByPreference { prefer } => at_most("prefer", prefer.len(), Ability::ALL.len()),
        SwordWorldEvent::Bought { prices } => {
            within("prices", prices.len() as i64, 1..=MAX_LEVEL.into())?;
            prices.iter().try_for_each(|&price| amount(price, 0))
        }
        _ => Ok(()),
    }
}

fn terms(terms: &Terms, known: &Known) -> Checked {
    [terms.xp.into(), terms.gold, i64::from(terms.shards).into()]
        .into_iter()
        .try_for_each(|it: Amount| amount(it, 0))?;
    known.balance(&crate::record::Balance::Gold, terms.gold).and(reason("title", terms.title.as_deref()))
}

fn change(change: &Change, known: &Known) -> Checked {
    match change {
        Change::Name { from, to } => values::name(from).and(values::name(to)),
        Change::Player { from, to } => {
            ensure(from.iter().chain(to).all(|it| it.is_plausible()), || Problem::Impossible("player"))
        }
        Change::Links { from, to } => checks::links(from).and(checks::links(to)),
        Change::Balance { balance, from, to } => known.balance(balance, *from).and(known.balance(balance, *to)),
        Change::Sheet(SheetChange::SwordWorld(change)) if known.campaign.system == System::SwordWorld => {
            sword_world(change, known)
        }
        Change::Sheet(_) => Err(Problem::NotInSystem("changes".to_owned())),
        _ => Ok(()),
    }
}

fn sword_world(change: &AdventurerChange, known: &Known) -> Checked {
    use AdventurerChange as A;
    match change {
        A::Race { from, to } => from.iter().chain(to).try_for_each(|race| text("race", race, limits::NAME)),
        A::Class { class, from, to } => both(class.name(), [*from, *to], 0..=MAX_LEVEL.into()),
        A::Ability { ability, from, to } => both(ability.name(), [*from, *to], known.scores()),
        A::HpBonus { from, to } => both("hp_bonus", [*from, *to], MODIFIERS),
        A::MpBonus { from, to } => both("mp_bonus", [*from, *to], MODIFIERS),
        A::ItemBonus { from, to, .. } => both("item_bonuses", [*from, *to], MODIFIERS),
        A::TechniqueLost { technique, .. } | A::TechniqueGained { technique } => {
            text("technique", &technique.name, limits::NAME)
        }
        A::LanguageLost { language, .. } | A::LanguageGained { language } => {
            text("language", &language.name, limits::NAME)
        }
        A::Rank { .. } => Ok(()),
        A::FeatLost { feat, .. } | A::FeatGained { feat } => checks::feat(feat),
        A::ChoiceOpened { choice } | A::ChoiceClosed { choice } => checks::choice(choice),
        A::FailureNoted { failure } | A::FailureCleared { failure } => {
            checks::failure(failure).and(known.entry(failure.line))
        }
    }
}

fn shared(shared: &Shared, known: &Known) -> Checked {
    match shared {
        Shared::Setting { setting, from, to } => [from, to]
            .into_iter()
            .try_for_each(|value| values::set(&mut Settings::of(known.campaign.system), *setting, value)),
        Shared::Currency { name, from, to } => {
            values::currency(name, from.as_ref()).and(values::currency(name, to.as_ref()))
        }
        Shared::Shards { holders, since, from, to } => {
            known.holders(holders).and(known.entry(*since)).and(both("shards", [*from, *to], 0..=limits::BALANCE))
        }
        Shared::Rate { from, to, .. } => {
            from.iter().chain(to).try_for_each(|rate| both("rate", [rate.xp, rate.per_100_words], 0..=limits::AMOUNT))
        }
        Shared::Away { from, to, .. } => {
            from.iter().chain(to).try_for_each(|until| within("away", until.0, 0..=LAST_SECOND))
        }
        Shared::Persona { name, from, to, .. } => super::posters::persona(name.as_deref(), [*from, *to], known),
        Shared::Joined { character, .. } | Shared::Left { character, .. } => known.party("character", &[*character]),
        _ => Ok(()),
    }
}

fn both(key: &str, ends: [impl Into<i64>; 2], range: RangeInclusive<i64>) -> Checked {
    ends.into_iter().try_for_each(|end| within(key, end, range.clone()))
}
