//! What a feat or a race changes on a sheet: the cells that `numbers` reads from their tables.

use super::{Ability, Class};

/// The adventurer levels at which the amounts of [`Effect::Adds`] begin.
pub const TIERS: [u8; 3] = [1, 6, 11];

/// A kind of number, whichever class it is reckoned with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Number {
    MaxHp,
    MaxMp,
    Fortitude,
    Willpower,
    NormalMove,
    MagicPower,
    Accuracy,
    Evasion,
    ExtraDamage,
}

/// A lasting change. A II feat brings its predecessor along, and so adds only the difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Adds {
        to: Number,
        /// From each of the [`TIERS`] on.
        amounts: [i32; 3],
        /// The classes whose number it is added to. With none, it counts for all.
        classes: &'static [Class],
    },
    /// The class gives a number that it otherwise does not: its level plus that ability's bonus.
    Opens(Number, Class, Ability),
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
