//! Splitting a roster into rows, numbered as a spreadsheet shows them.

use std::sync::LazyLock;

use csv::{ReaderBuilder, StringRecord};
use regex::Regex;

pub struct Row {
    pub number: usize,
    pub cells: StringRecord,
    /// The row runs to the very end of the file, with no line break after it.
    pub unfinished: bool,
    /// A quotation mark was opened and never closed, so the row has swallowed those after it.
    pub unclosed: bool,
}

/// The text with one kind of line end, and without the space that people type between a comma and a quotation mark.
pub fn regular(text: &str) -> String {
    static SPACED: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#"([,;]) +("[^"])"#).expect("the pattern is valid"));
    SPACED.replace_all(&text.replace("\r\n", "\n").replace('\r', "\n"), "$1$2").into_owned()
}

/// The rows of [`regular`] text that hold anything.
pub fn split(text: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut reader =
        ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes());
    let (mut start, mut number, mut cells) = (0, 0, StringRecord::new());
    std::iter::from_fn(move || {
        // With text in memory and rows of any length, reading cannot fail.
        while reader.read_record(&mut cells).ok()? {
            let end = reader.position().byte() as usize;
            let raw = &text[std::mem::replace(&mut start, end)..end];
            // The reader skips empty lines, but a spreadsheet counts them.
            number += 1 + raw.len() - raw.trim_start_matches('\n').len();
            if cells.iter().any(|cell| !cell.trim().is_empty()) {
                let spans_lines = cells.iter().any(|cell| cell.contains('\n'));
                let unclosed = spans_lines && raw.matches('"').count() % 2 == 1;
                return Some(Row { number, cells: cells.clone(), unfinished: !raw.ends_with('\n'), unclosed });
            }
        }
        None
    })
}
