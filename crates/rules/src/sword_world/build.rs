//! What a character has become.

use serde::{Deserialize, Serialize};

use super::{Abilities, Class, Classes, HeldLanguage, HeldTechnique, Race, Rank};

/// What a new character has to spend, the classes of their background included.
pub const STARTING_XP: i64 = 3_000;
pub const STARTING_GOLD: i64 = 1_200;

/// The choices that make up a character. It need not be legal, since characters arrive from other tables and GMs
/// make exceptions: [`Build::faults`] says where it is not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Build {
    /// The race, in any spelling of a known one, or else the text as given.
    pub race: Option<String>,
    /// The scores with growth, and without items.
    pub abilities: Abilities,
    pub classes: Classes,
    /// The chosen feats. Their order means nothing to the rules.
    pub feats: Vec<HeldFeat>,
    /// A flat change to maximum HP, from items.
    pub hp_bonus: i32,
    /// A flat change to maximum MP, from items.
    pub mp_bonus: i32,
    /// What items add to each ability.
    #[serde(default, skip_serializing_if = "Abilities::is_zero")]
    pub item_bonuses: Abilities,
    /// Techniques, spellsongs, stunts and their kin, in the order learned.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub techniques: Vec<HeldTechnique>,
    /// The languages that were chosen. [`Build::known_languages`] adds those that come with the race and classes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub languages: Vec<HeldLanguage>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rank: Option<Rank>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeldFeat {
    /// The English name, such as `Weapon Proficiency/Sword`, if the campaign's edition had the feat when it was
    /// taken. Else the text as given.
    pub name: String,
    /// The adventurer level that opened its slot, or [`DANCER_SLOT`](super::DANCER_SLOT). A feat that a character
    /// arrived with may have none, and one that stands in for an automatic feat needs none.
    pub slot: Option<u8>,
}

impl Build {
    /// The adventurer level: that of the highest class, or 0 with none.
    pub fn level(&self) -> u8 {
        self.classes.values().copied().max().unwrap_or(0)
    }

    /// The level of a class, or 0 for one that the character does not have.
    pub fn class_level(&self, class: Class) -> u8 {
        self.classes.get(&class).copied().unwrap_or(0)
    }

    pub fn known_race(&self) -> Option<Race> {
        Race::recognize(self.race.as_deref()?)
    }

    /// The abilities with what items add, as every number and check takes them.
    pub fn scores(&self) -> Abilities {
        Abilities::from_fn(|ability| self.abilities[ability].saturating_add(self.item_bonuses[ability]))
    }
}
