//! Why a file is refused.

use super::{MAX_FILE, MIB};
use crate::limits;
use crate::record::System;
use crate::text::number;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("That file is larger than {} MiB.", MAX_FILE / MIB)]
    TooLarge,
    #[error("That gzip file is damaged or cut short. Download it again.")]
    BadGzip,
    #[error("That file is not UTF-8 text. In your spreadsheet, choose Save As or Download, then “CSV UTF-8”.")]
    NotText,
    #[error("That file is empty.")]
    Empty,
    #[error("That file is a web page. On a ytsheet2 sheet, open the 出力 menu and choose JSON 形式.")]
    WebPage,
    #[error("That JSON is damaged or cut short, or holds a wrong value: {0}.")]
    Json(String),
    #[error("Those are {found:?} characters, and this is a {wanted:?} campaign.")]
    OtherSystem { found: System, wanted: System },
    #[error("That file holds no characters.")]
    NoCharacters,

    #[error(
        "No row of that file has a “name” column, so it is no roster. Nor is it a ytsheet2 sheet or a Guildscribe \
         export, which are JSON objects."
    )]
    NoHeader,
    #[error("Row {row}, the header, has two {column} columns.")]
    ColumnTwice { row: usize, column: &'static str },
    #[error("A roster has at most {} rows.", number(limits::CHARACTERS as i64))]
    TooManyRows,
    #[error("Row {row}: {problem}")]
    Row { row: usize, problem: String },
    #[error("Row {row}, column {column}: {problem}")]
    Cell { row: usize, column: &'static str, problem: String },

    #[error("That JSON is neither a Guildscribe export nor a ytsheet2 character sheet.")]
    UnknownJson,
    #[error("ytsheet2 answered with an error instead of the sheet, which may be hidden: {0}")]
    SheetError(String),
    #[error("That ytsheet2 sheet is of a monster, an item or a spell, not of a character.")]
    NotACharacter,
    #[error("That sheet has overspent its XP by {}. Correct it in ytsheet2, and export it again.", number(*.0))]
    Overspent(i64),
    #[error("That sheet cannot be read. {key}: {problem}")]
    Sheet { key: String, problem: String },
}

impl From<serde_json::Error> for Unreadable {
    fn from(error: serde_json::Error) -> Self {
        // The message may quote a value of any length, and ends with the place.
        let (message, place) = (error.to_string(), format!(" at line {} column {}", error.line(), error.column()));
        Self::Json(crate::words::shorten(message.trim_end_matches(&place), 400) + &place)
    }
}
