//! Where dice come from, and how a roll is written.
//!
//! [`Notation::parse`] refuses all that could go wrong before a die is thrown, so [`Notation::roll`] cannot fail, and
//! no refusal is a free reroll.

mod comment;
mod count;
mod error;
mod expression;
mod grammar;
mod handful;
mod notation;
mod open_ended;
mod pool;
mod power;
pub(crate) mod reader;
mod rolled;
mod spelling;
pub(crate) mod target;

use std::collections::VecDeque;

pub use error::NotationError;
pub use expression::Operator;
pub use notation::{Notation, Style};
pub use open_ended::{open_ended, throw_open_ended};
pub use power::MAX_POWER;
pub use rolled::{Die, Doubles, Piece, Reading, Rolled};
pub use target::Verdict;

/// The most characters in a roll and its comment.
pub const MAX_LENGTH: usize = 200;
/// The most dice in one roll, before any is rerolled or explodes. An open-ended d100 and a check past level 15 count
/// as all that they could throw.
pub const MAX_DICE: u32 = 100;
/// The most dice that explosions add to one handful, such as `3d6!`.
pub const MAX_EXPLOSIONS: u32 = 100;
/// The most rolls that `x3` asks for.
pub const MAX_REPEATS: u32 = 20;
/// The most criticals in one Sword World roll. It ends there, and says so in [`Rolled::cut_short`].
pub const MAX_CRITICALS: usize = 49;
/// The most sides on one die.
pub const MAX_SIDES: u32 = 1_000;
/// The most brackets within one another.
pub const MAX_DEPTH: usize = 10;
/// The furthest from zero that a number, or any step of a sum, may be able to get.
pub const MAX_NUMBER: i64 = 1_000_000_000;

/// A source of die rolls.
pub trait Dice {
    /// One roll, from 1 to `sides`.
    fn roll(&mut self, sides: u32) -> u32;
}

/// Dice that fall as written, for tests.
#[derive(Clone, Debug, Default)]
pub struct Scripted(pub VecDeque<u32>);

impl Scripted {
    pub fn new(faces: impl IntoIterator<Item = u32>) -> Self {
        Self(faces.into_iter().collect())
    }
}

impl Dice for Scripted {
    /// # Panics
    /// If the script has run out, or its next face is not on this die.
    fn roll(&mut self, sides: u32) -> u32 {
        let face = self.0.pop_front().expect("more dice were rolled than scripted");
        assert!((1..=sides).contains(&face), "a d{sides} cannot show {face}");
        face
    }
}
