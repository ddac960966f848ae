//! An export may have been edited by hand, so each item is checked as the commands that made it would have.
//!
//! No check may be stricter than play: whatever is stored must come back, also after a file that only just passed.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use itertools::Itertools;
use rules::rolemaster::{self, Foes};
use rules::sword_world::{self, Ability, Build, Classes, DANCER_SLOT, HeldFeat, MAX_LEVEL};

use super::Problem;
use super::characters::balance_key;
use super::outline::Known;
use super::values::{Checked, amount, at_most, currency, ensure, name, once, reason, text, within, within_amounts};
use crate::limits;
use crate::record::games::sword_world::{Adventurer, Choice, WaitingFailure};
use crate::record::{
    Amount, Balance, Belonging, Character, CharacterId, Checkable, Deed, EntryNo, Line, Links, Session, ShardPool,
    System, UserId, checked_address,
};

/// Either side of zero: a bonus, or the result of a roll.
pub const MODIFIERS: RangeInclusive<i64> = -2 * limits::SCORE..=2 * limits::SCORE;
/// Open growth choices, and likewise waiting failures. An undo can bring back more than play lets wait.
const MOST_ON_A_SHEET: usize = 1_000;
/// Users who have chosen a character, in one campaign.
const MOST_FAVOURITES: usize = 100_000;

pub fn character(character: &Character, known: &Known) -> Checked {
    former(character)?;
    links(&character.links)?;
    at_most(
        "currencies",
        character.balances.iter().filter(|(it, _)| matches!(it, Balance::Currency(_))).count(),
        limits::CURRENCIES,
    )?;
    for (balance, amount) in character.balances.iter() {
        known.balance(balance, amount)?;
        // Someone who was declined keeps a currency that has been removed since.
        let is_kept = known.campaign.has(balance) || !character.is_present();
        ensure(is_kept, || Problem::NotInFile { key: "currencies", value: balance_key(balance) })?;
    }
    character.sheet.adventurer().map_or(Ok(()), |it| adventurer(it, known))
}

pub fn former(character: &Character) -> Checked {
    ensure(character.player.is_none_or(UserId::is_plausible), || Problem::Impossible("player"))?;
    if character.is_erased() { Ok(()) } else { name(&character.name) }
}

fn adventurer(Adventurer { build, choices, failures, rolls: _ }: &Adventurer, known: &Known) -> Checked {
    let Build { race, abilities, classes, feats, hp_bonus, mp_bonus, item_bonuses, techniques, languages, rank: _ } =
        build;
    race.iter().try_for_each(|race| text("race", race, limits::NAME))?;
    levels(classes)?;
    for ability in Ability::ALL {
        within(ability.name(), abilities[ability], known.scores())?;
        within("item_bonuses", item_bonuses[ability], MODIFIERS)?;
    }
    within("hp_bonus", *hp_bonus, MODIFIERS).and(within("mp_bonus", *mp_bonus, MODIFIERS))?;

    // A sheet may arrive with its most, and fill its slots afterwards.
    at_most("feats", feats.iter().filter(|feat| feat.slot.is_none()).count(), 2 * limits::FEATS)?;
    feats.iter().try_for_each(feat)?;
    once("feats", feats.iter().map(|feat| &feat.name))?;
    let slots = || feats.iter().filter_map(|feat| feat.slot);
    once("feat_slots", slots())?;
    slots().try_for_each(|slot| within("feat_slots", slot, 0..=build.level().into()))?;

    let names = [
        ("techniques", techniques.iter().map(|it| &it.name).collect_vec()),
        ("chosen_languages", languages.iter().map(|it| &it.name).collect_vec()),
    ];
    for (key, names) in names {
        at_most(key, names.len(), 2 * limits::LESSONS)?;
        names.into_iter().try_for_each(|name| text(key, name, limits::NAME))?;
    }
    once("techniques", techniques.iter().map(|it| &it.name))?;
    ensure(languages.iter().all_unique(), || Problem::Impossible("chosen_languages"))?;

    at_most("growth_choices", choices.len(), MOST_ON_A_SHEET)?;
    choices.iter().try_for_each(choice)?;
    at_most("waiting_failures", failures.len(), MOST_ON_A_SHEET)?;
    failures.iter().try_for_each(failure)
}

/// `earlier` are the users whom the campaign's other characters name.
pub fn favourites(users: &[UserId], earlier: &mut HashSet<UserId>) -> Checked {
    at_most("used_by", earlier.len() + users.len(), MOST_FAVOURITES)?;
    let twin = users.iter().find(|&&user| !earlier.insert(user));
    twin.map_or(Ok(()), |user| Err(Problem::Twice { key: "used_by", value: user.to_string() }))
}

pub fn session(session: &Session, lines: &[Line], known: &Known) -> Checked {
    known.entry(session.id)?;
    session.last_end.iter().try_for_each(|end| known.entry(end.entry))?;
    known.party("party", &session.party)?;
    reason("title", session.title.as_deref())?;
    ensure(lines.is_sorted_by(|a, b| a.id < b.id), || Problem::OutOfOrder("tally"))?;
    at_most("tally", lines.iter().filter(|line| !line.struck).count(), limits::LINES)?;
    lines.iter().try_for_each(|line| known.entry(line.id).and_then(|()| deed(&line.deed, known)))
}

pub fn pool(pool: &ShardPool, known: &Known) -> Checked {
    within("shards", pool.shards, 1..=limits::BALANCE)?;
    known.holders(&pool.holders).and(known.entry(pool.since))
}

pub fn belonging(belonging: &Belonging, known: &Known) -> Checked {
    known.entry(belonging.key().id)?;
    known.party("character", &[belonging.character()])?;
    for value in belonging.checkables() {
        match value {
            Checkable::Amount(balance, asked) => {
                known.balance(balance, asked)?;
                amount(asked, Amount::from_hundredths(1))?;
            }
            Checkable::Text(key, text) => reason(key, Some(text))?,
            Checkable::Impossible(key) => return Err(Problem::Impossible(key)),
        }
    }
    Ok(())
}

pub fn deed(deed: &Deed, known: &Known) -> Checked {
    use rolemaster::Deed as R;
    use sword_world::Deed as S;
    let count = |key, count: u32, least| within(key, count, least..=limits::COUNT);
    let name = |name: &Option<String>| name.iter().try_for_each(|it| text("name", it, limits::NAME));
    known.party("party", &deed.characters())?;
    match (deed, known.campaign.system) {
        (Deed::Common(deed), _) => amount(deed.amount, 1).and(reason("reason", deed.reason.as_deref())),
        (Deed::SwordWorld(deed), System::SwordWorld) => match deed {
            S::Fumble { count: times, .. } => count("count", *times, 1),
            S::Monster { level, sections, count: many, name: it, .. } => count("level", *level, 1)
                .and(count("sections", *sections, 1))
                .and(count("count", *many, 1))
                .and(name(it)),
            S::Loot { value, shards, abyss_shards, name: it, .. } => [*value, (*shards).into(), (*abyss_shards).into()]
                .into_iter()
                .try_for_each(|it| amount(it, 0))
                .and(name(it)),
        },
        (Deed::Rolemaster(deed), System::Rolemaster) => {
            at_most("foes", deed.foes().len(), limits::FOES as usize)?;
            deed.foes()
                .iter()
                .try_for_each(|foe| text("foe", &foe.name, limits::FOE_NAME).and(count("level", foe.level, 0)))?;
            // By itself, and not against the other lines: an erasure can give two foes one name.
            Foes::default().admit(deed).map_err(|_| Problem::Impossible("deed"))?;
            match deed {
                R::HitPoints { amount: lost, .. } | R::Travel { miles: lost, .. } => amount(*lost, 1),
                R::Spell { level, count: times, .. } => count("level", *level, 1).and(count("count", *times, 1)),
                R::Maneuver { result, .. } => within("result", *result, MODIFIERS),
                R::Money { gold, ducats, .. } => amount(*gold, 0).and(amount(*ducats, 0)),
                _ => Ok(()),
            }
        }
        _ => Err(Problem::NotInSystem("deed".to_owned())),
    }
}

pub fn levels(classes: &Classes) -> Checked {
    classes.iter().try_for_each(|(class, &level)| within(class.name(), level, 1..=MAX_LEVEL.into()))
}

pub fn feat(feat: &HeldFeat) -> Checked {
    text("feats", &feat.name, limits::NAME)?;
    let is_slot = |slot: u8| slot == DANCER_SLOT || (slot % 2 == 1 && slot <= MAX_LEVEL);
    ensure(feat.slot.is_none_or(is_slot), || Problem::Impossible("feat_slots"))
}

pub fn choice(choice: &Choice) -> Checked {
    ensure(choice.between[0] != choice.between[1], || Problem::Impossible("between"))?;
    within("roll", choice.roll.0, 1..=limits::BALANCE)
}

pub fn failure(failure: &WaitingFailure) -> Checked {
    within("count", failure.count, 1..=limits::WAITING_FAILURES.into()).and(within(
        "line",
        failure.line.0,
        1..=limits::BALANCE,
    ))
}

pub fn links(links: &Links) -> Checked {
    let is_as_stored = |address: &String| checked_address(address).map(|checked| checked == *address);
    links
        .sheet
        .iter()
        .chain(&links.portrait)
        .try_for_each(|it| ensure(is_as_stored(it)?, || Problem::Impossible("links")))
}

impl Known {
    /// Characters of the file, each once.
    pub fn party(&self, key: &'static str, party: &[CharacterId]) -> Checked {
        if let Some(stranger) = party.iter().find(|id| self.ids.characters.binary_search(id).is_err()) {
            return Err(Problem::NotInFile { key, value: stranger.0.to_string() });
        }
        if party.is_sorted_by(|a, b| a < b) { Ok(()) } else { once(key, party.iter().map(|id| id.0)) }
    }

    pub fn holders(&self, holders: &crate::record::Holders) -> Checked {
        ensure(self.campaign.system == System::SwordWorld, || Problem::NotInSystem("shards".to_owned()))?;
        ensure(!holders.is_empty(), || Problem::Impossible("holders"))?;
        self.party("holders", &holders.iter().copied().collect_vec())
    }

    /// An entry may have been erased since, but its number is not one that is still to be given out.
    pub fn entry(&self, number: EntryNo) -> Checked {
        let was_given = number.0 > 0 && self.ids.entries.last() >= Some(&number);
        ensure(was_given, || Problem::NotInFile { key: "history", value: number.to_string() })
    }

    /// An amount that the balance can hold. A currency may be one that has been removed.
    pub fn balance(&self, balance: &Balance, amount: Amount) -> Checked {
        match balance {
            Balance::Currency(name) if !self.campaign.has(balance) => currency(name, None)?,
            _ => ensure(self.campaign.has(balance), || Problem::NotInSystem(balance_key(balance)))?,
        }
        let range = Amount::ZERO..=self.campaign.rules().largest(balance);
        if !range.contains(&amount) {
            return within_amounts(&balance_key(balance), amount, range);
        }
        Ok(self.campaign.rules().checked_amount(balance, amount).map(drop)?)
    }

    /// Growth has no upper limit, so the highest score rises with the history.
    pub fn scores(&self) -> RangeInclusive<i64> {
        1..=2 * limits::SCORE + (100 * self.ids.entries.len() as i64).min(100_000_000)
    }
}
