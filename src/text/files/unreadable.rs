//! Why a whole file is refused.

use super::problems::{flaw, sheets_read};
use crate::limits;
use crate::text::{all_of, games, quoted, sentences, some_of, t};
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
        Password => t!(roster_password),
        BadWorkbook => t!(roster_bad_workbook),
        WorkbookTooLarge => {
            t!(roster_workbook_too_large, most = MAX_WORKBOOK / MIB, rows = MAX_ROWS, columns = MAX_COLUMNS)
        }
        NoHeader => t!(roster_no_header),
        Log(signs) if signs.is_empty() => t!(roster_log_by_names),
        Log(signs) => t!(roster_log, headings = all_of(signs.iter().map(|it| quoted(it)))),
        NoSuchChoice { typed, labels } => {
            t!(roster_no_such_choice, typed = quoted(typed), labels = some_of(labels.iter().map(|it| quoted(it)), 12))
        }
        OnSheets(sheets, why) => sentences([sheets_read(sheets), unreadable(why)]),
        BadRow { row, flaw: why } => t!(roster_bad_rows, count = 1_u32, rows = row.to_string(), why = flaw(why)),
        TooManyTurnedRows => t!(roster_too_many_turned_rows, most = MAX_COLUMNS),
        ColumnTwice { heading } => t!(roster_column_twice, heading = quoted(heading)),
        TooManyColumns => t!(roster_too_many_columns, most = MAX_COLUMNS),
        TooManyRows => t!(roster_too_many_rows, most = MAX_ROWS),
        TooManyCharacters => t!(roster_too_many_characters, most = limits::CHARACTERS),
        TooMuchText => t!(roster_too_much_text, most = MAX_TEXT / MIB),

        Game(why) => games::unreadable(why),
    }
}
