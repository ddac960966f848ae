//! Why a whole file is refused.

use super::Flaw;
use super::games::GameUnreadable;
use crate::record::System;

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
    /// An `.ods` workbook has a password.
    Password,
    BadWorkbook,
    WorkbookTooLarge,
    NoHeader,
    /// It has a row for each award or session, as these headings show, or with none its repeated names.
    Log(Vec<String>),
    /// An answer names none of the sheets or columns.
    NoSuchChoice {
        typed: String,
        labels: Vec<String>,
    },
    /// The cause lies in these sheets of a workbook.
    OnSheets(Vec<String>, Box<Self>),
    /// A row of a sheet that has a column for each character, and so is part of them all.
    BadRow {
        row: usize,
        flaw: Flaw,
    },
    TooManyTurnedRows,
    ColumnTwice {
        heading: String,
    },
    TooManyColumns,
    TooManyRows,
    TooManyCharacters,
    TooMuchText,

    Game(GameUnreadable),
}

impl Unreadable {
    pub(super) fn on_sheets(self, sheets: Vec<String>) -> Self {
        Self::OnSheets(sheets, Box::new(self))
    }
}

impl From<serde_json::Error> for Unreadable {
    fn from(error: serde_json::Error) -> Self {
        Self::Json { line: error.line(), column: error.column() }
    }
}
