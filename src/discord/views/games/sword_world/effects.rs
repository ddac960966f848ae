//! What a race, a feat or a technique changes, as the rules' tables have it.

use itertools::Itertools;
use rules::sword_world::{Effect, Feat, Origin, TIERS};

use crate::text::{any_of, commas, signed, t, word};

/// An effect in words, such as `Willpower +4, +6 from level 11`.
pub fn effect(effect: &Effect) -> String {
    match *effect {
        Effect::Adds { to, amounts, classes } => {
            let steps =
                TIERS.into_iter().zip(amounts).dedup_by(|one, other| one.1 == other.1).filter(|step| step.1 != 0);
            let amounts = commas(steps.map(|(level, amount)| t!(effect_from_level, level, amount = signed(amount))));
            let adds = format!("{} {amounts}", word(to));
            if classes.is_empty() { adds } else { t!(aside, text = adds, aside = any_of(classes.iter().map(word))) }
        }
        Effect::AddsWithGear(number, amount) => t!(effect_with_gear, number, amount = signed(amount)),
        Effect::Opens { number, class, .. } => t!(effect_opens, number, class),
        Effect::OneMoreTechnique(class) => t!(effect_one_more_technique, class),
        Effect::NoMp => t!(effect_no_mp),
        Effect::MpByAdventurerLevel => t!(effect_mp_by_level),
        Effect::DoubleMove => t!(effect_double_move),
        Effect::LimitedMove(metres) => t!(effect_limited_move, metres),
    }
}

/// What is worth knowing of a feat when picking it. It is empty if the table has nothing.
pub fn of_feat(feat: &Feat) -> String {
    let origin = match feat.kind.origin {
        Origin::Standard => None,
        Origin::Vagrant => Some(t!(feat_vagrant)),
        Origin::Borrowed => Some(t!(feat_borrowed)),
    };
    commas(origin.into_iter().chain(feat.effects.iter().map(effect)))
}
