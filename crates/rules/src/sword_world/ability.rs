//! The six abilities and their bonuses.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::named::named;

/// The highest score worth believing when someone types it. Growth itself has no upper limit.
pub const MAX_SCORE: i32 = 9_999;

named! {
    /// The six abilities, in the order of the growth die, which is also the order of the sheet.
    #[derive(Serialize, Deserialize, strum::IntoStaticStr, strum::VariantArray)]
    #[serde(rename_all = "lowercase")]
    pub enum Ability {
        Dexterity    = ["Dexterity",    "器用度", "器用", "器", "Dex"],
        Agility      = ["Agility",      "敏捷度", "敏捷", "敏", "Agi"],
        Strength     = ["Strength",     "筋力",   "筋", "Str"],
        Vitality     = ["Vitality",     "生命力", "生命", "生", "Vit"],
        Intelligence = ["Intelligence", "知力",   "知", "Int"],
        Spirit       = ["Spirit",       "精神力", "精神", "精", "Spi", "Spr"],
    }
}

impl Ability {
    /// The face of the growth die that stands for it.
    pub fn die(self) -> u32 {
        self as u32 + 1
    }

    pub fn from_die(face: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|ability| ability.die() == face)
    }
}

/// A number for each ability: a character's scores, or what items add to them.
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

    pub fn sum(&self) -> i64 {
        Ability::ALL.into_iter().map(|ability| i64::from(self[ability])).sum()
    }

    pub fn is_zero(&self) -> bool {
        *self == Self::default()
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
