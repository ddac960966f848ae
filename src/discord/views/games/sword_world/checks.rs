//! The name of a check that `/roll` makes.

use rules::sword_world::{CheckValue, MadeWith, Stat};

use crate::text::{t, word};

/// A check and what it is made with: `Hide (Scout + Agility)`.
pub fn made(value: &CheckValue) -> String {
    made_with(value).map_or_else(|| word(value.check), |aside| t!(aside, text = value.check, aside))
}

/// What a check is made with, or None where the check's own name says it.
pub fn made_with(value: &CheckValue) -> Option<String> {
    match value.made_with {
        MadeWith::Class(class, ability) => Some(word(Stat::Package(class, ability))),
        MadeWith::Adventurer(_) => None,
        MadeWith::Nothing => Some(t!(roll_straight)),
    }
}
