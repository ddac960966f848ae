//! Regulations: what a character who is made for a band of levels starts with. The figures are 2.5's.

use super::named::letters;
use super::{Named, Names};

/// One row of the table. 2.0 can use it without the Abyss Shards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Regulation {
    /// The levels that it is for, such as `4-5`.
    pub name: &'static str,
    /// The whole total, the first 3,000 included.
    pub xp: i64,
    pub gold: i64,
    pub reputation: i64,
    /// The number of growth rolls.
    pub growth: i64,
    pub abyss_shards: i64,
}

const fn row(name: &'static str, xp: i64, gold: i64, reputation: i64, growth: i64, abyss_shards: i64) -> Regulation {
    Regulation { name, xp, gold, reputation, growth, abyss_shards }
}

impl Regulation {
    /// Every row, from that of a new character up.
    #[rustfmt::skip]
    pub const ALL: [Self; 16] = [
        row("new",     3_000,   1_200,     0,   0,  0),
        row("3-4",     5_500,   2_500,    30,   2,  1),
        row("4-5",    10_000,   6_000,    80,   5,  2),
        row("5-6",    16_000,  14_000,   150,   9,  3),
        row("6-7",    23_000,  24_000,   250,  13,  5),
        row("7-8",    30_000,  36_000,   350,  17,  7),
        row("8-9",    40_000,  54_000,   500,  22,  9),
        row("9-10",   50_000,  80_000,   700,  28, 12),
        row("10-11",  65_000, 120_000,   900,  37, 15),
        row("11-12",  85_000, 160_000, 1_300,  44, 21),
        row("12-13", 105_000, 210_000, 1_700,  54, 30),
        row("13-14", 135_000, 270_000, 2_200,  65, 39),
        row("14-15", 165_000, 350_000, 2_800,  77, 48),
        row("15+A",  200_000, 450_000, 3_500,  90, 57),
        row("15+B",  220_000, 500_000, 4_000, 100, 66),
        row("15+C",  250_000, 550_000, 4_500, 110, 75),
    ];

    /// The row that goes by this name in either language, with any kind of dash: `4-5`, `４～５`, `初期作成`.
    pub fn find(typed: &str) -> Option<Self> {
        // A Japanese keyboard gives the long vowel mark for the minus key.
        let typed = letters(typed).replace('ー', "");
        Self::ALL.into_iter().find(|row| letters(row.name) == typed || row.names().japanese == typed)
    }
}

impl Named for Regulation {
    fn names(&self) -> Names {
        let japanese = if self.name == "new" { "初期作成" } else { self.name };
        Names { english: self.name, japanese }
    }
}
