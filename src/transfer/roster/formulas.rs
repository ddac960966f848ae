//! Keeping text from being taken for a formula, and knowing a formula that failed.

use itertools::Itertools;

/// What a spreadsheet shows in place of a formula's result.
pub const FORMULA_ERRORS: [&str; 8] = ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!", "#NULL!", "#ERROR!"];

/// Puts an apostrophe before text that a spreadsheet would run as a formula, or turn into a number or a date. Some
/// spreadsheets start a new cell at a semicolon, so the same goes for what follows one.
pub fn guard(text: &str) -> String {
    text.split(';').map(|piece| if needs_guard(piece) { format!("'{piece}") } else { piece.to_owned() }).join(";")
}

/// Takes off what [`guard`] put on.
pub fn unguard(text: &str) -> String {
    text.split(';').map(|piece| piece.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(piece)).join(";")
}

/// Whether a spreadsheet would misread this. Text that already starts with a guard gets another, so that taking one off
/// gives it back.
fn needs_guard(text: &str) -> bool {
    let start = text.trim_start_matches(['\'', ' ', '"']);
    start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || start.starts_with(char::is_numeric)
        || FORMULA_ERRORS.contains(&start)
}
