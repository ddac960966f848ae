//! Checks of Sword World's sheets, deeds, events and changes in an export.

use std::ops::RangeInclusive;

use itertools::Itertools;
use rules::sword_world::{Ability, Build, Classes, DANCER_SLOT, Deed, GrowthCount, HeldFeat, MAX_LEVEL};

use crate::limits;
use crate::record::games::sword_world::{Adventurer, AdventurerChange, Choice, SwordWorldEvent, WaitingFailure};
use crate::transfer::export::Problem;
use crate::transfer::export::checks::MODIFIERS;
use crate::transfer::export::outline::Known;
use crate::transfer::export::values::{Checked, amount, at_most, both, count, ensure, once, text, within};

/// The most open growth choices, and the most waiting failures. An undo can bring back more than play lets wait.
const MOST_ON_A_SHEET: usize = 1_000;

pub fn sheet(adventurer: &Adventurer, known: &Known) -> Checked {
    let Adventurer { build, choices, failures, growth, soulscars, rolls: _ } = adventurer;
    let Build { race, abilities, classes, feats, hp_bonus, mp_bonus, item_bonuses, techniques, languages, rank: _ } =
        build;
    name("race", race.as_deref())?;
    levels(classes)?;
    for ability in Ability::ALL {
        within(ability.name(), abilities[ability], scores(known))?;
        within("item_bonuses", item_bonuses[ability], MODIFIERS)?;
    }
    within("hp_bonus", *hp_bonus, MODIFIERS)?;
    within("mp_bonus", *mp_bonus, MODIFIERS)?;
    growth_count(growth, known)?;
    within("soulscars", *soulscars, 0..=limits::SCORE)?;

    // A sheet may arrive with its most, and fill its slots afterwards.
    at_most("feats", feats.iter().filter(|feat| feat.slot.is_none()).count(), 2 * limits::FEATS)?;
    for it in feats {
        feat(it)?;
    }
    once("feats", feats.iter().map(|feat| &feat.name))?;
    let slots = || feats.iter().filter_map(|feat| feat.slot);
    once("feat_slots", slots())?;
    for slot in slots() {
        within("feat_slots", slot, 0..=build.level().into())?;
    }

    at_most("techniques", techniques.len(), 2 * limits::LESSONS)?;
    for technique in techniques {
        text("techniques", &technique.name, limits::NAME)?;
    }
    at_most("chosen_languages", languages.len(), 2 * limits::LESSONS)?;
    for language in languages {
        text("chosen_languages", &language.name, limits::NAME)?;
    }
    once("techniques", techniques.iter().map(|it| &it.name))?;
    ensure(languages.iter().all_unique(), || Problem::Impossible("chosen_languages"))?;

    at_most("growth_choices", choices.len(), MOST_ON_A_SHEET)?;
    for it in choices {
        choice(it)?;
    }
    at_most("waiting_failures", failures.len(), MOST_ON_A_SHEET)?;
    for it in failures {
        failure(it)?;
    }
    Ok(())
}

/// Checks that commands could have given a new character this sheet, which has passed [`sheet`].
pub fn new_sheet(adventurer: &Adventurer) -> Checked {
    let Adventurer { build, choices: _, failures: _, growth, soulscars: _, rolls: _ } = adventurer;
    let Build {
        race: _,
        abilities,
        classes: _,
        feats,
        hp_bonus,
        mp_bonus,
        item_bonuses,
        techniques,
        languages,
        rank: _,
    } = build;
    let either_way = -limits::SCORE..=limits::SCORE;
    for ability in Ability::ALL {
        within(ability.name(), abilities[ability], 1..=limits::SCORE)?;
        within("item_bonuses", item_bonuses[ability], either_way.clone())?;
    }
    within("hp_bonus", *hp_bonus, either_way.clone())?;
    within("mp_bonus", *mp_bonus, either_way)?;
    within("growth_count", growth.total, 0..=limits::SCORE)?;
    at_most("feats", feats.len(), limits::FEATS)?;
    at_most("techniques", techniques.len(), limits::LESSONS)?;
    at_most("chosen_languages", languages.len(), limits::LESSONS)
}

pub fn deed(deed: &Deed) -> Checked {
    match deed {
        Deed::Fumble { count: times, .. } => count("count", *times, 1),
        Deed::Monster { level, sections, count: many, name: monster, .. } => {
            count("level", *level, 1)?;
            count("sections", *sections, 1)?;
            count("count", *many, 1)?;
            name("name", monster.as_deref())
        }
        Deed::Loot { value, shards, abyss_shards, name: loot, .. } => {
            for it in [*value, (*shards).into(), (*abyss_shards).into()] {
                amount(it, 0)?;
            }
            name("name", loot.as_deref())
        }
    }
}

pub fn event(event: &SwordWorldEvent, known: &Known) -> Checked {
    match event {
        SwordWorldEvent::Banked { amount: moved, .. } => amount(*moved, 0),
        SwordWorldEvent::CharacterRolled { name: character, rolled } => {
            name("rolled", character.as_deref())?;
            text("rolled", &rolled.race, limits::NAME)?;
            text("rolled", &rolled.background, limits::NAME)?;
            for (set, ability) in rolled.sets.iter().cartesian_product(Ability::ALL) {
                within(ability.name(), set[ability], 1..=limits::SCORE)?;
            }
            levels(&rolled.classes)
        }
        SwordWorldEvent::SetChosen { roll, set } => known.entry(*roll).and(within("set", *set, 0..=2)),
        SwordWorldEvent::GrewByPreference { prefer } => at_most("prefer", prefer.len(), Ability::ALL.len()),
        SwordWorldEvent::Bought { prices } => {
            within("prices", prices.len() as i64, 1..=MAX_LEVEL.into())?;
            for &price in prices {
                amount(price, 0)?;
            }
            Ok(())
        }
        SwordWorldEvent::FeatTaken { .. }
        | SwordWorldEvent::GrowthRolled { .. }
        | SwordWorldEvent::GrowthChosen { .. }
        | SwordWorldEvent::Learned { .. }
        | SwordWorldEvent::RankBought
        | SwordWorldEvent::SpentOnSheet
        | SwordWorldEvent::Claimed => Ok(()),
    }
}

pub fn change(change: &AdventurerChange, known: &Known) -> Checked {
    use AdventurerChange as A;
    match change {
        A::Race { from, to } => name("race", from.as_deref()).and(name("race", to.as_deref())),
        A::Class { class, from, to } => both(class.name(), [*from, *to], 0..=MAX_LEVEL.into()),
        A::Ability { ability, from, to } => both(ability.name(), [*from, *to], scores(known)),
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
        A::GrowthCount { from, to } => growth_count(from, known).and(growth_count(to, known)),
        A::Soulscars { from, to } => both("soulscars", [*from, *to], 0..=limits::SCORE),
        A::FeatLost { feat: it, .. } | A::FeatGained { feat: it } => feat(it),
        A::ChoiceOpened { choice: it } | A::ChoiceClosed { choice: it } => choice(it),
        A::FailureNoted { failure: it } | A::FailureCleared { failure: it } => failure(it).and(known.entry(it.line)),
    }
}

/// The range of an ability score. Growth has no upper limit, so the highest rises with the history.
fn scores(known: &Known) -> RangeInclusive<i64> {
    1..=2 * limits::SCORE + (100 * known.ids.entries.len() as i64).min(100_000_000)
}

fn growth_count(growth: &GrowthCount, known: &Known) -> Checked {
    within("growth_count", growth.total, 0..=Ability::ALL.len() as i64 * scores(known).end())?;
    ensure(growth.is_possible(), || Problem::Disagrees("growth_count", "growth_by_ability"))
}

fn name(key: &'static str, name: Option<&str>) -> Checked {
    name.map_or(Ok(()), |name| text(key, name, limits::NAME))
}

fn levels(classes: &Classes) -> Checked {
    for (class, &level) in classes {
        within(class.name(), level, 1..=MAX_LEVEL.into())?;
    }
    Ok(())
}

fn feat(feat: &HeldFeat) -> Checked {
    text("feats", &feat.name, limits::NAME)?;
    let is_slot = |slot: u8| slot == DANCER_SLOT || (slot % 2 == 1 && slot <= MAX_LEVEL);
    ensure(feat.slot.is_none_or(is_slot), || Problem::Impossible("feat_slots"))
}

fn choice(choice: &Choice) -> Checked {
    ensure(choice.between[0] != choice.between[1], || Problem::Impossible("between"))?;
    within("roll", choice.roll.0, 1..=limits::BALANCE)
}

fn failure(failure: &WaitingFailure) -> Checked {
    within("count", failure.count, 1..=limits::WAITING_FAILURES.into())?;
    within("line", failure.line.0, 1..=limits::BALANCE)
}
