//! Splitting a CSV into rows, one at a time, and no further than a roster's limits.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::{MAX_COLUMNS, MAX_ROWS};
use crate::transfer::{Result, Unreadable};

#[derive(Debug, Default)]
pub struct Row {
    /// As a spreadsheet shows it.
    pub number: usize,
    pub cells: Vec<String>,
    /// It is a line of a CSV, where a comma too many moves the cells after it.
    pub from_text: bool,
    /// The row runs to the very end of the file, with no line break after it.
    pub unfinished: bool,
    /// A quotation mark was opened and never closed, so the row has swallowed those after it.
    pub unclosed: bool,
}

struct Splitter<'a> {
    rest: &'a str,
    delimiter: char,
    reader: Reader,
    /// As long as the text, so that any cell fits.
    buffer: Vec<u8>,
    number: usize,
}

/// The rows of a text whose lines end in `\n`. Stop at the first error.
pub fn split(text: &str, delimiter: u8) -> impl Iterator<Item = Result<Row>> {
    let reader = ReaderBuilder::new().delimiter(delimiter).build();
    let buffer = vec![0; text.len() + 1];
    let mut splitter = Splitter { rest: text, delimiter: delimiter.into(), reader, buffer, number: 0 };
    std::iter::from_fn(move || splitter.row().transpose())
}

impl Row {
    pub fn filled(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(|cell| cell.trim()).enumerate().filter(|(_, cell)| !cell.is_empty())
    }
}

impl Splitter<'_> {
    fn row(&mut self) -> Result<Option<Row>> {
        // A spreadsheet counts empty lines.
        let start = self.rest.trim_start_matches('\n');
        self.number += 1 + self.rest.len() - start.len();
        self.rest = start;
        if start.is_empty() {
            return Ok(None);
        }
        if self.number > MAX_ROWS {
            return Err(Unreadable::TooManyRows);
        }
        let mut row = Row { number: self.number, from_text: true, ..Row::default() };
        while !self.cell(&mut row) {
            if row.cells.len() == MAX_COLUMNS {
                return Err(Unreadable::TooManyColumns);
            }
        }
        Ok(Some(row))
    }

    /// Adds a cell, and says whether it was the row's last.
    fn cell(&mut self, row: &mut Row) -> bool {
        // People type a space between a comma and a quotation mark.
        let start = Some(self.rest.trim_start_matches(' ')).filter(|it| it.starts_with('"')).unwrap_or(self.rest);
        let (result, read, written) = self.reader.read_field(start.as_bytes(), &mut self.buffer);
        let ended = matches!(result, ReadFieldResult::Field { .. }) && read > 0;
        let (raw, rest) = start.split_at(read);
        self.rest = rest;
        let is_last = !(ended && raw.ends_with(self.delimiter));
        let raw = if ended { &raw[..raw.len() - 1] } else { raw };
        row.unfinished = !ended;
        if has_stray_quote(raw) {
            row.unclosed |= raw.contains('\n') || (!ended && raw.matches('"').count() % 2 == 1);
            row.cells.push(raw.to_owned());
        } else {
            row.cells.push(String::from_utf8_lossy(&self.buffer[..written]).into_owned());
        }
        is_last
    }
}

/// Whether a cell such as `"Lucky" Jack` begins with a quotation mark that does not enclose it, and so is part of it.
fn has_stray_quote(raw: &str) -> bool {
    let encloses =
        |rest: &str| rest.trim_end().strip_suffix('"').is_some_and(|it| !it.replace("\"\"", "").contains('"'));
    raw.strip_prefix('"').is_some_and(|rest| !encloses(rest))
}
