//! What is wrong with a rulebook, and where.

use crate::dice::NotationError;
use crate::formula::FormulaError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The line, counted from 1.
    pub line: usize,
    /// The keys that lead to it, as in `rewards.Quest.pays`. It is empty for a fault of syntax.
    pub key: String,
    pub why: Why,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Why {
    /// It is no TOML. This has the parser's words, and the line's text.
    Syntax {
        cause: String,
        text: String,
    },
    CurlyQuotes,
    /// The key or the name is none of those that are known here, and may be a slip for one of `near`.
    Unknown {
        typed: String,
        near: Vec<String>,
    },
    /// It is a key of the whole file, and stands under a heading.
    BelongsAtTop,
    Expected(Expected),
    OneOf(Vec<&'static str>),
    /// It is no whole number in this range.
    OutOfRange {
        least: i64,
        most: i64,
    },
    /// The balance holds no hundredths, or the number has a third decimal place.
    TooFine,
    TooMany(usize),
    Formula(FormulaError),
    Roll(NotationError),
    BadName,
    BadTableName,
    /// The name stands twice, or is another thing's.
    Taken(String),
    /// It means nothing without this key.
    Needs(&'static str),
    /// It cannot stand beside this key.
    Excludes(&'static str),
    NeedsLevels,
    NotInThisGame,
    FillsItself,
    GrantsXp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Expected {
    Table,
    List,
    Grants,
    Text,
    Number,
    Formula,
    Switch,
    Value,
}
