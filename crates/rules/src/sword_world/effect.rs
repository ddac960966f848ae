//! What a race, a feat or a technique changes on a sheet, as the cells of their tables say.

use super::named::named;
use super::{Ability, Class};

/// The adventurer levels at which the amounts of [`Effect::Adds`] begin.
pub const TIERS: [u8; 3] = [1, 6, 11];

named! {
    /// A kind of number, whichever class it is reckoned with.
    pub enum Number {
        MaxHp            = ["HP",                "最大HP"],
        MaxMp            = ["MP",                "最大MP"],
        Fortitude        = ["Fortitude",         "生命抵抗力"],
        Willpower        = ["Willpower",         "精神抵抗力"],
        Initiative       = ["Initiative",        "先制力"],
        MonsterKnowledge = ["Monster Knowledge", "魔物知識"],
        NormalMove       = ["Move",              "通常移動"],
        MagicPower       = ["Magic Power",       "魔力"],
        Accuracy         = ["Accuracy",          "命中力"],
        Evasion          = ["Evasion",           "回避力"],
        ExtraDamage      = ["Extra damage",      "追加ダメージ"],
        /// Defense, which is on no sheet, since it is mostly armor.
        Defense          = ["Defense",           "防護点"],
        TechniquePackage = ["Technique",         "技巧"],
        MovementPackage  = ["Movement",          "運動"],
        Observation      = ["Observation",       "観察"],
        Knowledge        = ["Knowledge",         "知識"],
        Lore             = ["Lore",              "見識"],
        Performance      = ["Performance",       "奏力"],
        Evocation        = ["Evocation",         "賦術"],
        Force            = ["Force",             "理力"],
    }
}

/// A lasting change. A II feat brings its predecessor along, and so adds only the difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Adds {
        to: Number,
        /// What is added from each of the [`TIERS`] on.
        amounts: [i32; 3],
        /// The classes whose number it is added to. With none, it counts for all.
        classes: &'static [Class],
    },
    /// Adds so much with the weapons or armor that the feat is about, and so to no number on a sheet.
    AddsWithGear(Number, i32),
    /// The class gives a number that it otherwise does not: its level, that ability's bonus, and `plus`.
    Opens {
        number: Number,
        class: Class,
        ability: Ability,
        plus: i32,
    },
    OneMoreTechnique(Class),
    /// No MP, whatever else would give some.
    NoMp,
    /// MP follows the adventurer level, in place of the levels of wizard-type classes.
    MpByAdventurerLevel,
    /// Normal move is twice Agility.
    DoubleMove,
    /// Limited move is so many metres.
    LimitedMove(i32),
}

pub(super) const fn adds(to: Number, amount: i32) -> Effect {
    grows(to, [amount; 3])
}

pub(super) const fn grows(to: Number, amounts: [i32; 3]) -> Effect {
    Effect::Adds { to, amounts, classes: &[] }
}

pub(super) const fn opens(number: Number, class: Class, ability: Ability, plus: i32) -> Effect {
    Effect::Opens { number, class, ability, plus }
}

impl Effect {
    /// Limits an addition to these classes.
    pub(super) const fn only_as(self, classes: &'static [Class]) -> Self {
        match self {
            Self::Adds { to, amounts, .. } => Self::Adds { to, amounts, classes },
            _ => panic!("only an addition can be limited to classes"),
        }
    }

    /// What this adds to a number at an adventurer level.
    pub(super) fn added(self, number: Number, class: Option<Class>, level: u8) -> i32 {
        match self {
            Self::Adds { to, amounts, classes }
                if to == number && (classes.is_empty() || class.is_some_and(|class| classes.contains(&class))) =>
            {
                amounts[TIERS.iter().rposition(|&from| level >= from).unwrap_or(0)]
            }
            _ => 0,
        }
    }
}
