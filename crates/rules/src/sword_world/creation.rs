//! Rolling a new character, and telling the scores that no roll could have led to.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Abilities, Ability, Background, Build, Class, Classes, Edition, Race};
use crate::dice::Dice;

/// The lowest and highest Skill, Body or Mind of any background, for a race whose own are not known.
const ANY_BASE: (i32, i32) = (0, 18);
/// The growth of one ability that is believed for each adventurer level, counting from 0. The books give about 77 rolls
/// by level 15, and those spread over several abilities.
const GROWTH_PER_LEVEL: i32 = 5;

/// A character who has been rolled, and whose player has yet to pick one of the sets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RolledCharacter {
    /// The English names, for [`Race::find`] and [`Race::find_background`].
    pub race: String,
    pub background: String,
    /// The background's classes. [`StartingClasses::choose`](super::StartingClasses::choose) can change them with no
    /// new roll.
    pub classes: Classes,
    /// The scores that each set of dice comes to.
    pub sets: [Abilities; 3],
}

/// What a rolled character's scores are made of, as a sheet's form asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Makeup {
    /// Skill, Body and Mind.
    pub base: [i32; 3],
    /// A to F of each set.
    pub sets: [Abilities; 3],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RollRefusal {
    /// This edition has no background table for the race.
    NoBackgrounds,
    /// The race has no background of that name. [`Race::backgrounds`] has the right names.
    UnknownBackground,
    /// The background that was named does not give that class.
    ClassNotOffered { background: &'static str, class: Class },
}

/// A score that is probably a slip, with what the race's dice and backgrounds can give a new character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnlikelyScore {
    pub ability: Ability,
    pub score: i32,
    pub at_start: RangeInclusive<i32>,
}

/// Rolls two dice for the background unless one is named, then two each for Skill, Body and Mind if the background
/// asks, then three sets of the race's dice, A to F. A refusal comes before any die, so a rolled background that does
/// not offer `class` gives its own.
pub fn roll_character(
    race: Race,
    background: Option<&str>,
    class: Option<Class>,
    edition: Edition,
    dice: &mut dyn Dice,
) -> Result<RolledCharacter, RollRefusal> {
    if race.backgrounds(edition).next().is_none() {
        return Err(RollRefusal::NoBackgrounds);
    }
    let mut sum = |count| (0..count).map(|_| dice.roll(6)).sum::<u32>();
    let background = match background {
        Some(name) => {
            let named = race.find_background(name, edition).ok_or(RollRefusal::UnknownBackground)?;
            if let Some(class) = class.filter(|wanted| !named.classes.choose(class).contains_key(wanted)) {
                return Err(RollRefusal::ClassNotOffered { background: named.name, class });
            }
            named
        }
        None => {
            let total = sum(2);
            let mut table = race.backgrounds(edition);
            table.find(|it| it.rolls.iter().any(|rolls| rolls.contains(&total))).expect("a table covers 2 to 12")
        }
    };
    let base = background.base.unwrap_or_else(|| [(); 3].map(|()| sum(2).cast_signed()));
    let mut score = |ability| {
        let (count, plus) = race.dice(ability);
        base_of(ability, base) + sum(count).cast_signed() + plus + race.shift(ability)
    };
    Ok(RolledCharacter {
        race: race.name().to_owned(),
        background: background.name.to_owned(),
        classes: background.classes.choose(class),
        sets: [(); 3].map(|()| Abilities::from_fn(&mut score)),
    })
}

impl RolledCharacter {
    /// The character with one of the `sets`, counted from 0.
    pub fn build(&self, set: usize) -> Option<Build> {
        let race = Some(self.race.clone());
        let classes = self.classes.clone();
        Some(Build { race, abilities: *self.sets.get(set)?, classes, ..Build::default() })
    }

    /// The background that was rolled, or `None` if the race has no such background in this edition.
    pub fn known_background(&self, edition: Edition) -> Option<&'static Background> {
        Race::find(&self.race)?.find_background(&self.background, edition)
    }

    /// Takes the scores apart, by the `faces` that [`roll_character`] threw for them. None if there are too few.
    pub fn makeup(&self, faces: &[u32]) -> Option<Makeup> {
        let race = Race::find(&self.race)?;
        let in_a_set: u32 = Ability::ALL.into_iter().map(|ability| race.dice(ability).0).sum();
        let mut faces = faces[faces.len().checked_sub(self.sets.len() * in_a_set as usize)?..].iter();
        let mut rolled = |ability| {
            let (count, plus) = race.dice(ability);
            faces.by_ref().take(count as usize).sum::<u32>().cast_signed() + plus
        };
        let sets = [(); 3].map(|()| Abilities::from_fn(&mut rolled));
        let base = [Ability::Dexterity, Ability::Strength, Ability::Intelligence]
            .map(|ability| self.sets[0][ability] - sets[0][ability] - race.shift(ability));
        Some(Makeup { base, sets })
    }
}

impl Race {
    /// The scores that a new character of this race can have, with the backgrounds of either edition's core books.
    pub fn starting_range(self, ability: Ability) -> RangeInclusive<i32> {
        let backgrounds = Edition::VARIANTS.iter().flat_map(|&edition| self.backgrounds(edition));
        let bases = backgrounds.map(|it| it.base.map_or((2, 12), |base| [base_of(ability, base); 2].into()));
        let (low, high) = bases.reduce(|one, other| (one.0.min(other.0), one.1.max(other.1))).unwrap_or(ANY_BASE);
        let (count, plus) = self.dice(ability);
        let count = count.cast_signed();
        let plus = plus + self.shift(ability);
        low + count + plus..=high + 6 * count + plus
    }
}

impl Build {
    /// The abilities that are under half the least that the race can roll, or above the most by more than growth
    /// explains at this level. With no known race, any race's roll is believed.
    pub fn unlikely_scores(&self) -> Vec<UnlikelyScore> {
        let race = self.known_race();
        let growth = GROWTH_PER_LEVEL * (i32::from(self.level()) + 1);
        let unlikely = |ability| {
            let at_start = race.map_or(1..=ANY_BASE.1 + 18, |race| race.starting_range(ability));
            let score = self.abilities[ability];
            let believed = (at_start.start() / 2).max(1)..=at_start.end() + growth;
            if believed.contains(&score) { None } else { Some(UnlikelyScore { ability, score, at_start }) }
        };
        Ability::ALL.into_iter().filter_map(unlikely).collect()
    }
}

fn base_of(ability: Ability, [skill, body, mind]: [i32; 3]) -> i32 {
    match ability {
        Ability::Dexterity | Ability::Agility => skill,
        Ability::Strength | Ability::Vitality => body,
        Ability::Intelligence | Ability::Spirit => mind,
    }
}
