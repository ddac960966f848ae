//! Where dice come from, and how a roll is written.

mod notation;

use std::collections::VecDeque;

pub use notation::{MAX_DICE, MAX_SIDES, Notation, NotationError, Rolled, Term, TermValue};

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
