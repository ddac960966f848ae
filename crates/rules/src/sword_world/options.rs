//! The points on which the books disagree, which each campaign settles for itself.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Options {
    pub experience_table: ExperienceTable,
    pub feat_rules: FeatRules,
}

/// The two printings of the experience table differ in one cell, Major level 6.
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
