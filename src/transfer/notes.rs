//! What a file's reader left out, or read in a particular way.

use serde::{Deserialize, Serialize};

use super::export;
use super::games::GameFileNote;
use crate::record::{Amount, Balance, Lot};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Note {
    /// Which of a workbook's several sheets was read.
    Worksheet(String),
    UnusedColumns(Vec<String>),
    Rows(Remark, Vec<usize>),
    /// The sheet has a column for each character. The next two are then said in place of the last two.
    Turned,
    UnusedRows(Vec<String>),
    Columns(Remark, Vec<usize>),
    /// The headings of the coins that count as gold.
    Coins(Vec<String>),
    /// The labels of the rows that add up others.
    Sums(Vec<String>),
    /// People's names, where only a Discord id says who plays.
    People(Vec<String>),
    /// The names that later namesakes were given.
    Numbered(Vec<String>),

    /// An amount of a player's file that only a GM can give.
    ForGmToGive {
        balance: Balance,
        amount: Amount,
    },
    /// The items of a player's file, which only a GM can give.
    ItemsForGmToGive(Vec<Lot>),
    /// A player's file says that the character is dead.
    ForGmToMark,
    Export(export::Note),
    #[serde(untagged)]
    Game(GameFileNote),
}

/// What is said of some of a roster's rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Remark {
    #[serde(alias = "sum")]
    Nameless,
    /// It is skipped, since it has a name and nothing else among rows that have numbers.
    LoneName,
    /// Only in previews that were stored when such a row was read as a character.
    OnlyAName,
    /// It gives the status of the rows below.
    Section,
    /// The roster has a column for XP, and the row leaves it empty.
    NoXp,
    Unheaded,
    IdMayBeRounded,
    BadAddress,
    /// The cell for items holds a number, and no list.
    ItemsAreANumber,
    /// XPholder's XP has a fraction.
    RoundedDown,
    /// A spreadsheet's number has more decimal places than its column takes.
    Fraction,
    /// The level is not that of the XP, or of the classes.
    OtherLevel,
    /// The total is not the unspent XP and the classes' price together.
    OtherTotal,
}
