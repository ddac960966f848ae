//! What each campaign settles for itself: the points on which the books disagree, and what it sells.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Class, ClassOffer};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Options {
    pub edition: Edition,
    /// Which printing of the experience table applies. It has no effect in 2.5.
    pub experience_table: ExperienceTable,
    /// Whether a feat may replace its predecessor. It has no effect in 2.5.
    pub feat_rules: FeatRules,
    /// The highest class level that is sold.
    pub level_cap: Option<u8>,
    pub classes: ClassOffer,
}

impl Options {
    /// Whether a character who lacks a class may start it.
    pub fn offers(self, class: Class) -> bool {
        self.classes.includes(class, self.edition)
    }

    /// The experience table that applies. 2.5 has the prices of the later books.
    pub fn experience_table_in_force(self) -> ExperienceTable {
        if self.edition == Edition::V2_5 { ExperienceTable::LaterBooks } else { self.experience_table }
    }

    /// The feat rules that apply. Replacing is the standard rule of 2.5.
    pub fn feat_rules_in_force(self) -> FeatRules {
        if self.edition == Edition::V2_5 { FeatRules::Revised } else { self.feat_rules }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray)]
pub enum Edition {
    #[default]
    #[serde(rename = "2.0")]
    #[strum(serialize = "2.0")]
    V2_0,
    #[serde(rename = "2.5")]
    #[strum(serialize = "2.5")]
    V2_5,
}

impl Edition {
    pub fn other(self) -> Self {
        match self {
            Self::V2_0 => Self::V2_5,
            Self::V2_5 => Self::V2_0,
        }
    }
}

/// A printing of the experience table. The two differ in one cell, Major level 6.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ExperienceTable {
    /// The growth chapter of Core Rulebook I.
    #[default]
    Chapter,
    /// The full tables of the later books, and ytsheet2.
    LaterBooks,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum FeatRules {
    /// A II or III feat takes a slot of its own.
    #[default]
    Core,
    /// A II or III feat may take over the slot of the feat before it, and two more feats are automatic.
    Revised,
}
