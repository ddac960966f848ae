//! Splitting a CSV into rows, one at a time, and no further than a roster's limits.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::row::{Origin, Row};
use super::{MAX_COLUMNS, MAX_ROWS};
use crate::transfer::{Result, Unreadable};

struct Splitter<'a> {
    rest: &'a str,
    delimiter: char,
    reader: Reader,
    /// Room for one cell. It is as long as the text, so that any fits.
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
        let mut row = Row::numbered(self.number);
        row.from_text = true;
        while !self.cell(&mut row) {
            if row.width() == MAX_COLUMNS {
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
            row.push(raw, Origin::Own);
        } else {
            row.push(&String::from_utf8_lossy(&self.buffer[..written]), Origin::Own);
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
