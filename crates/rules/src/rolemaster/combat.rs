//! The critical and kill point tables.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::Factor;
use crate::names;

/// What a critical is worth, before multipliers and the cap.
pub fn critical_points(severity: Severity, foe_level: u32) -> i64 {
    let row = severity.row();
    if foe_level == 0 { row.level_zero } else { row.per_level * i64::from(foe_level) }
}

/// What a critical is worth to the character who suffers it.
pub fn critical_taken_points(severity: Severity) -> i64 {
    severity.row().taken
}

/// What a kill is worth, before multipliers and the others' criticals.
///
/// The printed table depends only on the gap between the two levels. It is written here as that rule, which carries
/// it past level 10 on both sides.
pub fn kill_points(killer_level: u32, foe_level: u32) -> i64 {
    let killer = i64::from(killer_level);
    let foe = i64::from(foe_level);
    if foe == 0 {
        return (55 - 5 * killer).max(0);
    }
    let points = match foe - killer {
        gap @ 0.. => 200 + 50 * gap,
        -1 => 150,
        -2 => 130,
        gap => 140 + 10 * gap,
    };
    points.max(0)
}

/// How bad a critical is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    A,
    B,
    C,
    D,
    E,
}

/// A row of the critical point table.
struct CriticalRow {
    letter: char,
    lowest_roll: u32,
    level_zero: i64,
    per_level: i64,
    taken: i64,
}

impl Severity {
    /// Reads a letter, or the roll that gave the critical. A roll of 50 or less gives none.
    pub fn parse(text: &str) -> Option<Self> {
        let text = names::key(text).to_uppercase();
        let mut worst_first = Self::VARIANTS.iter().copied().rev();
        match text.parse::<u32>() {
            Ok(roll) => worst_first.find(|severity| roll >= severity.lowest_roll()),
            Err(_) => worst_first.find(|severity| text.chars().eq([severity.letter()])),
        }
    }

    pub fn letter(self) -> char {
        self.row().letter
    }

    /// The lowest roll that gives this severity.
    pub fn lowest_roll(self) -> u32 {
        self.row().lowest_roll
    }

    #[rustfmt::skip]
    fn row(self) -> CriticalRow {
        match self {
            Self::A => CriticalRow { letter: 'A', lowest_roll: 51, level_zero:  3, per_level:  5, taken: 100 },
            Self::B => CriticalRow { letter: 'B', lowest_roll: 61, level_zero:  5, per_level: 10, taken: 200 },
            Self::C => CriticalRow { letter: 'C', lowest_roll: 71, level_zero:  8, per_level: 15, taken: 300 },
            Self::D => CriticalRow { letter: 'D', lowest_roll: 81, level_zero: 10, per_level: 20, taken: 400 },
            Self::E => CriticalRow { letter: 'E', lowest_roll: 91, level_zero: 13, per_level: 25, taken: 500 },
        }
    }
}

/// How a foe stood before the blow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum FoeState {
    #[default]
    Active,
    /// Stunned or incapacitated.
    Stunned,
    Unconscious,
    /// Dead or dying.
    Dead,
}

impl FoeState {
    /// The multiplier of criticals and kills.
    pub fn factor(self) -> Factor {
        match self {
            Self::Active => Factor::new(1, 1),
            Self::Stunned => Factor::new(1, 2),
            Self::Unconscious => Factor::new(1, 10),
            Self::Dead => Factor::new(0, 1),
        }
    }

    /// Whether a foe in this state can be killed. Knocking a foe out is already the kill, so only one who is still
    /// conscious can be killed.
    pub fn can_be_killed(self) -> bool {
        matches!(self, Self::Active | Self::Stunned)
    }
}
