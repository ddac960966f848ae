//! The form of a row in the tables of feats and techniques.

use super::{Class, Edition, Effect, Race};

pub(super) struct LearnableRow {
    /// For a feat, the lowest slot that it may fill. For a technique, the level of its class.
    pub level: u8,
    pub name: &'static str,
    pub japanese: &'static str,
    pub requires: &'static [Requires],
    /// The variants. Each may be taken once, as a thing of its own.
    pub variants: &'static [Variant],
    /// Other spellings, in either language.
    pub also: &'static [&'static str],
    pub effects: &'static [Effect],
    /// In a table that serves both editions, the one that has this row.
    pub only: Option<Edition>,
}

/// The name of a variant, in English and in Japanese.
pub(super) type Variant = (&'static str, &'static str);

pub(super) enum Requires {
    /// Any one of these feats, in any variant.
    Knows(&'static [&'static str]),
    /// This feat, whose slot may be taken over under the revised rules.
    Replaces(&'static str),
    /// This feat, in the variant being taken.
    SameVariant(&'static str),
    /// Any one of these techniques, in any variant.
    Learned(&'static [&'static str]),
    /// That level in any one of these classes.
    Level(u8, &'static [Class]),
    Wizards {
        count: u8,
        level: u8,
    },
    Is(Race),
    Not(Race),
}

pub(super) const fn row(
    level: u8,
    name: &'static str,
    japanese: &'static str,
    requires: &'static [Requires],
) -> LearnableRow {
    LearnableRow { level, name, japanese, requires, variants: &[], also: &[], effects: &[], only: None }
}

impl LearnableRow {
    pub const fn needs(self, requires: &'static [Requires]) -> Self {
        Self { requires, ..self }
    }

    pub const fn variants(self, variants: &'static [Variant]) -> Self {
        Self { variants, ..self }
    }

    pub const fn also(self, also: &'static [&'static str]) -> Self {
        Self { also, ..self }
    }

    pub const fn effects(self, effects: &'static [Effect]) -> Self {
        Self { effects, ..self }
    }
}
