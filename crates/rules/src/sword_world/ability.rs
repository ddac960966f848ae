//! The six abilities, their bonuses and their growth.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::dice::Dice;

/// The highest score worth believing when someone types it. Growth itself has no upper limit.
pub const MAX_SCORE: i32 = 9_999;

/// An ability, numbered by the face of the growth die that stands for it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Ability {
    Dexterity = 1,
    Agility = 2,
    Strength = 3,
    Vitality = 4,
    Intelligence = 5,
    Spirit = 6,
}

impl Ability {
    /// In the order of the die, which is also the order of the sheet.
    pub const ALL: [Self; 6] =
        [Self::Dexterity, Self::Agility, Self::Strength, Self::Vitality, Self::Intelligence, Self::Spirit];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn die(self) -> u32 {
        self as u32
    }

    pub fn from_die(face: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|ability| ability.die() == face)
    }
}

/// A character's scores, growth included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Abilities {
    pub dexterity: i32,
    pub agility: i32,
    pub strength: i32,
    pub vitality: i32,
    pub intelligence: i32,
    pub spirit: i32,
}

impl Abilities {
    /// Asks for each score in the order of [`Ability::ALL`].
    pub fn from_fn(score: impl FnMut(Ability) -> i32) -> Self {
        let [dexterity, agility, strength, vitality, intelligence, spirit] = Ability::ALL.map(score);
        Self { dexterity, agility, strength, vitality, intelligence, spirit }
    }
}

impl Index<Ability> for Abilities {
    type Output = i32;

    fn index(&self, ability: Ability) -> &i32 {
        match ability {
            Ability::Dexterity => &self.dexterity,
            Ability::Agility => &self.agility,
            Ability::Strength => &self.strength,
            Ability::Vitality => &self.vitality,
            Ability::Intelligence => &self.intelligence,
            Ability::Spirit => &self.spirit,
        }
    }
}

impl IndexMut<Ability> for Abilities {
    fn index_mut(&mut self, ability: Ability) -> &mut i32 {
        match ability {
            Ability::Dexterity => &mut self.dexterity,
            Ability::Agility => &mut self.agility,
            Ability::Strength => &mut self.strength,
            Ability::Vitality => &mut self.vitality,
            Ability::Intelligence => &mut self.intelligence,
            Ability::Spirit => &mut self.spirit,
        }
    }
}

/// What a score adds to checks: a sixth of it, rounded down.
pub fn bonus(score: i32) -> i32 {
    score.div_euclid(6)
}

/// The two abilities between which a player chooses for +1. A double leaves no choice.
pub fn roll_growth(dice: &mut dyn Dice) -> [Ability; 2] {
    [dice.roll(6), dice.roll(6)].map(|face| Ability::from_die(face).expect("every face of a d6 is an ability"))
}
