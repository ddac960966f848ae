//! The name of a check that `/roll` makes.

use rules::sword_world::{CheckValue, MadeWith};

use crate::text::{t, word};

/// A check and what it is made with: `Hide (Scout Movement)`, `Accuracy (Fighter + Dexterity)`.
pub fn made(value: &CheckValue) -> String {
    made_with(value).map_or_else(|| word(value.check), |aside| t!(aside, text = value.check, aside))
}

/// What a check is made with, or None where the check's own name says it.
pub fn made_with(value: &CheckValue) -> Option<String> {
    match value.made_with {
        MadeWith::Class(class, ability) => Some(match value.package {
            Some(package) if word(package) == word(value.check) => word(class),
            Some(package) => t!(term_package, class, package),
            None => t!(term_class_and_ability, class, ability),
        }),
        MadeWith::Adventurer(_) => None,
        MadeWith::Nothing => Some(t!(roll_straight)),
    }
}
