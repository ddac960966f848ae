//! Levels that follow an XP total.

mod list;

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::names;

/// The presets, by the names that [`LevelTable::parse`] takes and that are stored.
pub const PRESETS: &[&str] = &["kemen", "standard", "dnd5e", "pathfinder2e", NONE];
/// The preset of a game that has no levels.
const NONE: &str = "none";
/// The most levels in a typed list.
pub const MAX_LEVELS: usize = 100;
/// The largest total in a typed list.
pub const MAX_THRESHOLD: i64 = 1_000_000_000;
/// What each level costs in Pathfinder.
const PATHFINDER_LEVEL: i64 = 1_000;

/// The XP total at which each level begins: a preset, or a list that someone typed.
///
/// ```
/// use guildscribe_rules::levels::LevelTable;
///
/// let table = LevelTable::parse("0, 1,000, 2,500").unwrap();
/// assert_eq!(table.level(2_499), 2);
/// assert_eq!(table.to_string(), "0, 1000, 2500");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelTable {
    preset: Option<&'static str>,
    /// The totals from level 1 up: strictly rising, and at least two unless there are no levels.
    totals: Vec<i64>,
    /// The price of each level past `totals`, in a table that has no top.
    further: Option<i64>,
}

/// How far a total has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub level: u32,
    /// The total at which this level began. It is never above the total itself, so a bar is never less than empty.
    pub floor: i64,
    /// The total at which the next level begins, unless this is the top.
    pub next: Option<i64>,
}

/// Why a text is no level table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LevelsError {
    NotANumber(String),
    NotRising {
        before: i64,
        after: i64,
    },
    /// This part may be one total or several, and the list rises either way.
    Ambiguous(String),
    TooFew,
    TooMany,
    TooLarge,
}

impl LevelTable {
    /// Reads a preset's name, or the rising totals from level 1 up.
    pub fn parse(text: &str) -> Result<Self, LevelsError> {
        Ok(match names::key(text).as_str() {
            "kemen" | "default" | "page" => Self::kemen(),
            "standard" => Self::standard(),
            "dnd5e" => Self::dnd5e(),
            "pathfinder2e" => Self::pathfinder2e(),
            NONE => Self { preset: Some(NONE), totals: vec![0], further: None },
            _ => Self { preset: None, totals: list::parse(text)?, further: None },
        })
    }

    /// Whether the game has no levels. Every total is then of level 1, which nothing shows.
    pub fn is_none(&self) -> bool {
        self.preset == Some(NONE)
    }

    /// The table of the Encyclopedia Kemen's "Experience Levels" page.
    pub fn kemen() -> Self {
        let totals = vec![0, 5_000, 10_000, 25_000, 35_000, 45_000, 55_000, 60_000, 80_000, 100_000];
        Self { preset: Some("kemen"), totals, further: Some(20_000) }
    }

    /// The usual Rolemaster thresholds.
    pub fn standard() -> Self {
        #[rustfmt::skip]
        let totals = vec![
             10_000,  20_000,  30_000,  40_000,  50_000,
             70_000,  90_000, 110_000, 130_000, 150_000,
            180_000, 210_000, 240_000, 270_000, 300_000,
            340_000, 380_000, 420_000, 460_000, 500_000,
        ];
        Self { preset: Some("standard"), totals, further: Some(50_000) }
    }

    /// The thresholds of the System Reference Document 5.1 (Wizards of the Coast, CC-BY-4.0).
    pub fn dnd5e() -> Self {
        #[rustfmt::skip]
        let totals = vec![
                  0,     300,     900,   2_700,   6_500,
             14_000,  23_000,  34_000,  48_000,  64_000,
             85_000, 100_000, 120_000, 140_000, 165_000,
            195_000, 225_000, 265_000, 305_000, 355_000,
        ];
        Self { preset: Some("dnd5e"), totals, further: None }
    }

    /// 1,000 XP a level up to level 20, kept as a running total.
    pub fn pathfinder2e() -> Self {
        let totals = (0..20).map(|gained| gained * PATHFINDER_LEVEL).collect();
        Self { preset: Some("pathfinder2e"), totals, further: None }
    }

    /// Whether XP that is given beside a level counts from the start of that level, as on a Pathfinder sheet, and so is
    /// no total.
    pub fn counts_within_a_level(&self, xp: i64) -> bool {
        self.preset == Some("pathfinder2e") && xp < PATHFINDER_LEVEL
    }

    /// The level of a total. One below [`first`](Self::first) is still level 1.
    pub fn level(&self, total: i64) -> u32 {
        let listed = self.totals.partition_point(|&threshold| threshold <= total) as i64;
        let further = self.further.map_or(0, |price| total.saturating_sub(self.last()).max(0) / price);
        u32::try_from(listed + further).unwrap_or(u32::MAX).max(1)
    }

    /// The total at which `level` begins, if the table has such a level.
    pub fn threshold(&self, level: u32) -> Option<i64> {
        let listed = self.totals.get(level.checked_sub(1)? as usize).copied();
        listed.or_else(|| Some(self.last() + self.further? * (i64::from(level) - self.totals.len() as i64)))
    }

    /// The highest level, if there is one.
    pub fn top(&self) -> Option<u32> {
        match self.further {
            Some(_) => None,
            None => Some(self.totals.len() as u32),
        }
    }

    /// Level 1's total, where a character starts by default.
    pub fn first(&self) -> i64 {
        self.totals[0]
    }

    /// The level of a total, and the thresholds on either side of it.
    pub fn progress(&self, total: i64) -> Progress {
        let level = self.level(total);
        Progress {
            level,
            floor: self.threshold(level).map_or(total, |threshold| threshold.min(total)),
            next: level.checked_add(1).and_then(|next| self.threshold(next)),
        }
    }

    fn last(&self) -> i64 {
        self.totals[self.totals.len() - 1]
    }
}

/// The preset's name or the totals, in a form that parses back.
impl fmt::Display for LevelTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.preset {
            Some(name) => f.write_str(name),
            None => f.write_str(&self.totals.iter().map(i64::to_string).collect::<Vec<_>>().join(", ")),
        }
    }
}

impl Serialize for LevelTable {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for LevelTable {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::parse(&text).map_err(|_| de::Error::invalid_value(de::Unexpected::Str(&text), &"a level table"))
    }
}
