//! How a roll fell, in the parts that a post shows.

use super::{MAX_EXPLOSIONS, Operator, Verdict};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rolled {
    /// Each roll on the power table; all but the last were criticals. Empty unless it is a power roll.
    pub readings: Vec<Reading>,
    /// The sum from left to right, with the modifier at its end. A power roll's begins with the values that were read,
    /// and is a lone 0 after an automatic failure.
    pub working: Vec<Piece>,
    pub total: i64,
    /// Whether the roll succeeded. It is `None` without a target, or if the target is `?` and the dice do not settle
    /// it. A power roll has none, or an automatic failure. A special failure needs no target.
    pub verdict: Option<Verdict>,
    /// Double ones or sixes. It is set on a check of Sword World: one 2d6 with flat modifiers, a target or both.
    pub doubles: Option<Doubles>,
    /// Whether a critical was not rolled, because there had been [`MAX_CRITICALS`](super::MAX_CRITICALS) already.
    pub cut_short: bool,
}

/// One roll on the power table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The two dice. The second is not thrown under `gf`, `sf` and `tf`: it is the first again, or the fixed die.
    pub faces: [u32; 2],
    /// The column that was read, 2 to 12. It is not the faces' sum if `$` or `#` changed it.
    pub total: i64,
    /// The row that was read, which `r` changes with each critical.
    pub power: i64,
    pub value: i64,
}

/// One step of the working.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    /// A number, which is never below zero: a sign is a piece of its own.
    Number(i64),
    /// Dice that are added up, in the order thrown. The later pairs of `2d6@10` follow the first.
    Dice(Vec<Die>),
    /// Dice that are worth one each if they met the target, and are kept if so.
    Counted(Vec<Die>),
    /// The tens and the units of a D66.
    Digits([u32; 2]),
    /// Two d6, and the number that their total picked.
    Picked {
        faces: [u32; 2],
        value: u32,
    },
    /// Each d100 and what they come to. The later ones were subtracted if `value` is less than the first.
    OpenEnded {
        faces: Vec<u32>,
        value: i64,
    },
    /// An operator between two values.
    Operator(Operator),
    /// A minus sign with no value before it, as in `-1+d4`.
    Negative,
    Open,
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die {
    pub face: u32,
    /// Whether it counts. A die that was dropped or rerolled does not.
    pub kept: bool,
    /// Whether it showed its top, and so calls for another.
    pub explodes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubles {
    Ones,
    Sixes,
}

impl Rolled {
    /// Whether it is Sword World's automatic failure, which earns XP.
    pub fn is_automatic_failure(&self) -> bool {
        self.doubles == Some(Doubles::Ones) || self.verdict == Some(Verdict::AutomaticFailure)
    }

    /// Whether a die called for another after [`MAX_EXPLOSIONS`] had been added.
    pub fn ran_out_of_explosions(&self) -> bool {
        let is_past_the_bound = |dice: &[Die]| dice.iter().filter(|die| die.explodes).count() > MAX_EXPLOSIONS as usize;
        self.working.iter().any(|piece| matches!(piece, Piece::Dice(dice) if is_past_the_bound(dice)))
    }

    /// How many times a power roll rolled again.
    pub fn criticals(&self) -> usize {
        self.readings.len().saturating_sub(1)
    }
}

impl Die {
    /// A die that simply counts.
    pub fn showing(face: u32) -> Self {
        Self { face, kept: true, explodes: false }
    }
}

impl Doubles {
    pub(super) fn of(dice: &[Die]) -> Option<Self> {
        match dice {
            [Die { face: 1, .. }, Die { face: 1, .. }] => Some(Self::Ones),
            [Die { face: 6, .. }, Die { face: 6, .. }] => Some(Self::Sixes),
            _ => None,
        }
    }
}
