//! Why a whole file is refused.

use rules::sword_world::MAX_LEVEL;

use crate::limits;
use crate::text::{invalid, quoted, t};
use crate::transfer::roster::{MAX_COLUMNS, MAX_ROWS, MAX_TEXT, MAX_WORKBOOK};
use crate::transfer::{MAX_FILE, MIB, Unreadable};

pub fn unreadable(why: &Unreadable) -> String {
    use Unreadable::*;
    match why {
        TooLarge => t!(file_too_large, most = MAX_FILE / MIB),
        BadGzip => t!(file_bad_gzip),
        NotText => t!(file_not_text),
        Empty => t!(file_empty),
        WebPage => t!(file_web_page),
        Json { line, column } => t!(file_bad_json, line, column),
        UnknownJson => t!(file_unknown_json),
        OtherSystem { found, wanted } => t!(file_other_system, found, wanted),
        NoCharacters => t!(file_no_characters),

        OldWorkbook => t!(roster_old_workbook),
        BadWorkbook => t!(roster_bad_workbook),
        WorkbookTooLarge => {
            t!(roster_workbook_too_large, most = MAX_WORKBOOK / MIB, rows = MAX_ROWS, columns = MAX_COLUMNS)
        }
        NoHeader => t!(roster_no_header),
        ColumnTwice { row, heading } => t!(roster_column_twice, row = row.to_string(), heading = quoted(heading)),
        TooManyColumns => t!(roster_too_many_columns, most = MAX_COLUMNS),
        TooManyRows => t!(roster_too_many_rows, most = MAX_ROWS),
        TooManyCharacters => t!(roster_too_many_characters, most = limits::CHARACTERS),
        TooMuchText => t!(roster_too_much_text, most = MAX_TEXT / MIB),

        Hokanjo => t!(ytsheet_hokanjo),
        SheetError(message) => t!(ytsheet_error, message = quoted(message)),
        NotACharacter => t!(ytsheet_no_character),
        SheetTooLarge => t!(ytsheet_too_large),
        Overspent(xp) => t!(ytsheet_overspent, xp),
        MissingKey(key) => t!(ytsheet_missing, key),
        BadNumber { key, typed, least, most } => t!(ytsheet_bad_number, key, typed = quoted(typed), least, most),
        PastTopLevel { key, level } => t!(ytsheet_past_top, key, level, top = MAX_LEVEL),
        BadText { key, why } => t!(ytsheet_bad_text, key, why = invalid(why)),
    }
}
