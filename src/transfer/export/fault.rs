//! Why an export is refused.

use crate::record::{Amount, Invalid, System};
use crate::words::shorten;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    TooLarge,
    /// The bytes themselves could not be had, as from a gzip file that is cut short.
    Damaged(String),
    NotText,
    /// The cause is in the parser's words.
    Json {
        line: usize,
        column: usize,
        cause: String,
    },
    ItemTooLarge {
        line: usize,
    },
    Newer(u64),
    /// The place goes from the campaign down to the item, by names and keys as the file has them.
    At {
        place: Vec<String>,
        problem: Problem,
    },
    NoCharacters,
    OtherSystem {
        found: System,
        wanted: System,
    },
}

/// What is wrong with one item. A `key` is one of the format's, and so is never translated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    UnknownKey(String),
    MissingKey(String),
    WrongType {
        key: String,
        cause: String,
    },
    OutOfRange {
        key: String,
        value: Amount,
        least: Amount,
        most: Amount,
    },
    TooMany {
        key: &'static str,
        most: usize,
    },
    NotALine {
        key: &'static str,
        text: String,
        most: u16,
    },
    Invalid(Invalid),
    Twice {
        key: &'static str,
        value: String,
    },
    NotInFile {
        key: &'static str,
        value: String,
    },
    OutOfOrder(&'static str),
    Disagrees(&'static str, &'static str),
    NotTheSum {
        key: String,
        value: Amount,
        sum: Amount,
    },
    NotInSystem(String),
    /// No command could have given the key this value.
    Impossible(&'static str),
}

impl Problem {
    pub(super) fn at(self, place: &[&str]) -> Fault {
        Fault::At { place: place.iter().map(|step| shorten(step, 70)).collect(), problem: self }
    }
}

impl From<Invalid> for Problem {
    fn from(why: Invalid) -> Self {
        Self::Invalid(why)
    }
}

/// A parser's message without its position. It may quote a value of any length.
pub(super) fn cause(error: &serde_json::Error) -> String {
    let position = format!(" at line {} column {}", error.line(), error.column());
    shorten(error.to_string().trim_end_matches(&position), 300)
}
