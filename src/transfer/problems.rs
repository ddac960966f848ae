//! What is wrong with a roster's rows. All are told at once, so that one round of corrections is enough.

use serde::{Deserialize, Serialize};

use super::Question;
use super::games::GameFlaw;
use crate::record::Invalid;

/// How many problems are listed: more than two for each character that a roster can hold. The rest are only counted.
const LISTED: usize = 5_000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Problems {
    pub listed: Vec<Problem>,
    pub unlisted: usize,
    /// The sheet that was read, if it is a workbook's.
    #[serde(default)]
    pub sheet: Option<String>,
    /// The sheet has a column for each character, so each problem's row is a column.
    #[serde(default)]
    pub is_turned: bool,
    /// The file reads two ways, and so no row has been read. A preview keeps the file itself instead.
    #[serde(skip)]
    pub question: Option<Box<Question>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Problem {
    /// The row, as a spreadsheet numbers it.
    pub row: usize,
    /// The cell's heading, or None if the row is wrong as a whole.
    pub heading: Option<String>,
    pub flaw: Flaw,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Flaw {
    UnclosedQuote,
    ExtraCells,
    SplitNumber,
    CutShort,
    /// Only in previews that were stored before such rows were skipped.
    NoName,
    Namesake(String),
    TooLong,
    /// A formula that failed, or whose result was never saved.
    Formula,
    NotANumber {
        typed: String,
        least: i64,
        most: i64,
        decimals: bool,
    },
    /// A number that reads two ways, such as `12.400`.
    TwoWays(String),
    NotAnId(String),
    RoundedId(String),
    NotAStatus(String),
    NotATick(String),
    /// A ticked box disagrees with the status beside it.
    TwoStatuses,
    PartOfACopper(String),
    /// The coins come to more than one amount may be.
    PastLargestAmount,
    Invalid(Invalid),
    #[serde(untagged)]
    Game(GameFlaw),
}

impl Problems {
    pub fn is_empty(&self) -> bool {
        self.listed.is_empty() && self.question.is_none()
    }

    pub(super) fn add(&mut self, row: usize, heading: Option<&str>, flaw: Flaw) {
        if self.listed.len() < LISTED {
            self.listed.push(Problem { row, heading: heading.map(str::to_owned), flaw });
        } else {
            self.unlisted += 1;
        }
    }
}
