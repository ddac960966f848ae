//! Why a whole file is refused.

use crate::record::{Invalid, System};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    TooLarge,
    BadGzip,
    NotText,
    Empty,
    WebPage,
    Json {
        line: usize,
        column: usize,
    },
    UnknownJson,
    OtherSystem {
        found: System,
        wanted: System,
    },
    NoCharacters,

    /// An `.xls` file, or a workbook with a password: both come in the same container.
    OldWorkbook,
    BadWorkbook,
    WorkbookTooLarge,
    NoHeader,
    ColumnTwice {
        row: usize,
        heading: String,
    },
    TooManyColumns,
    TooManyRows,
    TooManyCharacters,
    TooMuchText,

    /// A sheet of キャラクター保管所.
    Hokanjo,
    /// What ytsheet2 said instead of giving the sheet.
    SheetError(String),
    NotACharacter,
    SheetTooLarge,
    Overspent(i64),
    MissingKey(String),
    BadNumber {
        key: String,
        typed: String,
        least: i64,
        most: i64,
    },
    PastTopLevel {
        key: String,
        level: i64,
    },
    BadText {
        key: String,
        why: Invalid,
    },
}

impl From<serde_json::Error> for Unreadable {
    fn from(error: serde_json::Error) -> Self {
        Self::Json { line: error.line(), column: error.column() }
    }
}
