//! An export may have been edited by hand, so its state is checked as strictly as the commands that made it.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use itertools::Itertools;
use rules::rolemaster::{self, Foes};
use rules::sword_world::{self, Ability, HeldFeat, MAX_LEVEL};

use super::history_checks;
use crate::record::{
    Archive, Character, CharacterId, Choice, Deed, EntryNo, Invalid, Line, Presence, Session, System, UserId,
    checked_name,
};

use crate::transfer::first_namesake;
use crate::{limits, words};

/// The error is a clause that says what is wrong.
pub type Checked<T = ()> = Result<T, String>;

/// Growth has no upper limit, so a score may pass what can be typed.
pub const SCORES: RangeInclusive<i64> = 1..=2 * limits::SCORE;
pub const BALANCES: RangeInclusive<i64> = 0..=limits::BALANCE;
/// Either side of zero: a bonus, or the result of a roll.
pub const MODIFIERS: RangeInclusive<i64> = -2 * limits::SCORE..=2 * limits::SCORE;

/// What the parts of an archive may refer to.
pub struct Known {
    pub system: System,
    characters: BTreeSet<CharacterId>,
    /// No entry, session or line has a higher number.
    last: EntryNo,
}

pub fn archive(archive: &Archive) -> Checked {
    let everyone = &archive.characters;
    let characters: BTreeSet<CharacterId> = everyone.iter().map(|character| character.id).collect();
    ensure(characters.len() == everyone.len(), || "two characters have one id".to_owned())?;
    characters.iter().try_for_each(|id| within("a character's id", id.0, 1..=1_000_000_000))?;
    let present = everyone.iter().filter(|character| character.is_present()).count();
    within("the number of characters", present as i64, 0..=limits::CHARACTERS as i64)?;
    everyone.iter().filter(|it| it.presence == Presence::Withdrawn).try_for_each(|it| name(&it.name))?;
    if let Some(twin) = first_namesake(everyone) {
        return Err(format!("two characters are called {}", quoted(&everyone[twin].name)));
    }
    if !archive.complete {
        return Ok(());
    }

    let last = archive.entries.last().map_or(EntryNo(0), |entry| entry.number);
    let known = Known { system: archive.campaign.system, characters, last };
    for sheet in everyone.iter().filter_map(|character| character.sheet.adventurer()) {
        sheet.choices.iter().try_for_each(|choice| known.entry(choice.roll))?;
    }
    ensure(archive.favourites.iter().map(|(user, _)| user).all_unique(), || "a user is in two used_by".to_owned())?;
    ensure(archive.sessions.iter().map(|(it, _)| it.id).all_unique(), || "two sessions have one number".to_owned())?;
    for (it, lines) in &archive.sessions {
        session(it, lines, &known).map_err(|problem| format!("in session {}, {problem}", it.id))?;
    }
    ensure(archive.holdings.iter().map(|it| &it.holders).all_unique(), || {
        "two holdings have the same holders".to_owned()
    })?;
    for holding in &archive.holdings {
        within("a holding's shards", holding.shards, 1..=limits::BALANCE)?;
        known.party(&holding.holders.iter().copied().collect_vec(), 1)?;
        known.entry(holding.since)?;
    }
    history_checks::history(archive, &known)
}

pub fn character(character: &Character) -> Checked {
    name(&character.name)?;
    ensure(character.player.is_none_or(UserId::is_plausible), || "player is not a Discord id".to_owned())?;
    if let Some(sheet) = character.sheet.adventurer() {
        let build = &sheet.build;
        build.race.iter().try_for_each(|race| text("the race", race, limits::NAME))?;
        build.classes.iter().try_for_each(|(class, &level)| within(class.name(), level, 1..=MAX_LEVEL.into()))?;
        Ability::ALL.into_iter().try_for_each(|ability| within(ability.name(), build.abilities[ability], SCORES))?;
        [build.hp_bonus, build.mp_bonus].into_iter().try_for_each(|bonus| within("a bonus", bonus, MODIFIERS))?;
        // A sheet may arrive with its most, and fill its slots afterwards.
        within("the number of feats", build.feats.len() as i64, 0..=2 * limits::FEATS as i64)?;
        build.feats.iter().try_for_each(feat)?;
        ensure(build.feats.iter().map(|feat| &feat.name).all_unique(), || "a feat is there twice".to_owned())?;
        let slots = || build.feats.iter().filter_map(|feat| feat.slot);
        let fit = slots().all_unique() && slots().all(|slot| slot <= build.level());
        ensure(fit, || "a feat is in a slot that is taken, or has not opened".to_owned())?;
        sheet.choices.iter().try_for_each(choice)?;
    }
    character.balances.iter().try_for_each(|(balance, amount)| within(&balance_key(balance), amount.units(), BALANCES))
}

/// With no history to account for them, balances may be no more than a command could give.
pub fn without_history(character: &Character) -> Checked {
    let (total, unspent) = (character.xp_total(), character.xp_unspent());
    ensure(unspent <= total, || format!("{} has more XP to spend than they have earned", quoted(&character.name)))?;
    character.balances.iter().try_for_each(|(it, amount)| within(&balance_key(it), amount.units(), 0..=limits::AMOUNT))
}

fn session(session: &Session, lines: &[Line], known: &Known) -> Checked {
    known.entry(session.id)?;
    known.party(&session.party, 0)?;
    session.title.iter().try_for_each(|title| text("the title", title, limits::REASON))?;
    ensure(lines.is_sorted_by(|a, b| a.id < b.id), || "the lines are not in order".to_owned())?;
    within("the number of lines", lines.iter().filter(|line| !line.struck).count() as i64, 0..=limits::LINES as i64)?;
    let mut foes = Foes::default();
    for line in lines {
        let mut check = || {
            known.entry(line.id)?;
            deed(&line.deed, known)?;
            let admitted = line.deed.rolemaster().filter(|_| !line.struck).map_or(Ok(()), |deed| foes.admit(deed));
            admitted.map_err(|why| format!("the tally does not take it: {why:?}"))
        };
        check().map_err(|problem| format!("line {}: {problem}", line.id))?;
    }
    Ok(())
}

pub fn deed(deed: &Deed, known: &Known) -> Checked {
    use rolemaster::Deed as R;
    use sword_world::Deed as S;
    let count = |count: u32, least| within("a level or a count", count, least..=limits::COUNT);
    let reason = |reason: Option<&String>| reason.map_or(Ok(()), |it| text("the reason", it, limits::REASON));
    let name = |name: Option<&String>| name.map_or(Ok(()), |it| text("the name", it, limits::NAME));
    known.party(&deed.characters(), 0)?;
    match (deed, known.system) {
        (Deed::SwordWorld(deed), System::SwordWorld) => match deed {
            S::Fumble { count: times, .. } => count(*times, 1),
            S::Monster { level, sections, count: many, name: it, .. } => {
                count(*level, 1).and(count(*sections, 1)).and(count(*many, 1)).and(name(it.as_ref()))
            }
            S::Loot { value, shards, name: it, .. } => {
                amount(*value, 0).and(amount((*shards).into(), 0)).and(name(it.as_ref()))
            }
        },
        (Deed::Common(deed), _) => amount(deed.amount, 1).and(reason(deed.reason.as_ref())),
        (Deed::Rolemaster(deed), System::Rolemaster) => {
            within("the number of foes", deed.foes().len() as i64, 0..=limits::FOES)?;
            deed.foes()
                .iter()
                .try_for_each(|foe| text("a foe", &foe.name, limits::FOE_NAME).and(count(foe.level, 0)))?;
            match deed {
                R::HitPoints { amount: lost, .. } | R::Travel { miles: lost, .. } => amount(*lost, 1),
                R::Spell { level, count: times, .. } => count(*level, 1).and(count(*times, 1)),
                R::Maneuver { result, .. } => within("a result", *result, MODIFIERS),
                R::Money { gold, ducats, .. } => amount(*gold, 0).and(amount(*ducats, 0)),
                _ => Ok(()),
            }
        }
        _ => Err(format!("a {} campaign has no such line", <&str>::from(known.system))),
    }
}

pub fn feat(feat: &HeldFeat) -> Checked {
    text("a feat", &feat.name, limits::NAME)?;
    let is_slot = |slot: u8| slot % 2 == 1 && slot <= MAX_LEVEL;
    ensure(feat.slot.is_none_or(is_slot), || format!("the slot of {} is no odd level", quoted(&feat.name)))
}

pub fn choice(choice: &Choice) -> Checked {
    ensure(choice.between[0] != choice.between[1], || "a growth choice names one ability twice".to_owned())
}

impl Known {
    /// At least `least` known characters, each once.
    pub fn party(&self, party: &[CharacterId], least: usize) -> Checked {
        if let Some(stranger) = party.iter().find(|id| !self.characters.contains(id)) {
            return Err(format!("no character has the id {}", stranger.0));
        }
        ensure(party.len() >= least && party.iter().all_unique(), || {
            "a party is empty, or names someone twice".to_owned()
        })
    }

    /// An entry may have been erased since, but its number is not one that is still to be given out.
    pub fn entry(&self, number: EntryNo) -> Checked {
        within("an entry's number", number.0, 1..=self.last.0.min(1_000_000_000_000))
    }
}

pub fn balance_key(balance: &crate::record::Balance) -> String {
    balance.to_string().replace('-', "_")
}

pub fn quoted(text: &str) -> String {
    format!("“{}”", words::shorten(text, 70))
}

/// What one command could have moved.
pub fn amount(amount: i64, least: i64) -> Checked {
    within("an amount", amount, least..=limits::AMOUNT)
}

pub fn name(name: &str) -> Checked {
    text("the name", name, limits::NAME)?;
    checked_name(name).map(drop).map_err(clause)
}

pub fn text(what: &str, text: &str, most: u16) -> Checked {
    let fits = (1..=most.into()).contains(&text.chars().count()) && words::tidy(text) == text;
    ensure(fits, || format!("{what}, {}, is not one line of 1 to {most} characters", quoted(text)))
}

pub fn within(what: &str, value: impl Into<i64>, range: RangeInclusive<i64>) -> Checked {
    let [value, least, most] = [value.into(), *range.start(), *range.end()];
    ensure(range.contains(&value), || {
        format!(
            "{what} is {}, not from {} to {}",
            crate::text::number(value),
            crate::text::number(least),
            crate::text::number(most)
        )
    })
}

pub fn ensure(holds: bool, problem: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(problem()) }
}

/// Why a value cannot go into the record, to go within a sentence.
pub fn clause(why: Invalid) -> String {
    format!("a value is not allowed: {why:?}")
}
