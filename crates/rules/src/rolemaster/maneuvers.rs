//! The maneuver point table, and the open-ended roll.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::dice::{Dice, open_ended, throw_open_ended};

/// The lowest result that earns a maneuver's points.
pub const MANEUVER_SUCCESS: i64 = 100;

/// Rolls an open-ended d100, and adds the skill and the difficulty's bonus.
pub fn roll_maneuver(skill: i32, difficulty: Difficulty, dice: &mut dyn Dice) -> ManeuverRoll {
    let faces = throw_open_ended(dice);
    let roll = open_ended(&faces);
    ManeuverRoll { dice: faces, roll, result: roll + i64::from(skill) + difficulty.bonus() }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ManeuverRoll {
    /// Each d100 as it fell.
    pub dice: Vec<u32>,
    /// What the dice come to.
    pub roll: i64,
    /// The roll with the skill and the bonus.
    pub result: i64,
}

/// How hard the GM judges a maneuver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Difficulty {
    Routine,
    Easy,
    Light,
    Medium,
    Hard,
    VeryHard,
    ExtremelyHard,
    SheerFolly,
    Absurd,
}

impl Difficulty {
    /// What a success earns.
    pub fn xp(self) -> i64 {
        self.row().0
    }

    /// What is added to the roll.
    pub fn bonus(self) -> i64 {
        self.row().1
    }

    #[rustfmt::skip]
    fn row(self) -> (i64, i64) {
        match self {
            Self::Routine       => (  0,  30),
            Self::Easy          => (  5,  20),
            Self::Light         => ( 10,  10),
            Self::Medium        => ( 50,   0),
            Self::Hard          => (100, -10),
            Self::VeryHard      => (150, -20),
            Self::ExtremelyHard => (200, -30),
            Self::SheerFolly    => (300, -50),
            Self::Absurd        => (400, -70),
        }
    }
}
