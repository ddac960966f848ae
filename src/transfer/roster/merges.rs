//! Merged cells. A workbook keeps the text in the first cell alone, and it holds for all that the merge covers.

use std::collections::HashMap;
use std::rc::Rc;

use calamine::Dimensions;

use super::MAX_COLUMNS;
use super::row::{Origin, Row};
use crate::transfer::{Result, Unreadable};

/// Fills in a sheet's rows, from the top down. A merge costs only as much as the rows that hold something of their own,
/// within a roster's columns.
pub struct Merges {
    /// The last row and column of each, by its first.
    ends: HashMap<(u32, u32), (u32, u32)>,
    /// By column: the latest merge to cover it.
    covering: Vec<Option<Rc<Merge>>>,
}

struct Merge {
    range: Dimensions,
    text: String,
}

impl Merges {
    pub fn new(ranges: &[Dimensions]) -> Self {
        Self { ends: ranges.iter().map(|range| (range.start, range.end)).collect(), covering: Vec::new() }
    }

    /// Takes the bytes that it copies from those that are `left`.
    pub fn fill(&mut self, row: Row, left: &mut usize) -> Result<Row> {
        let index = row.number as u32 - 1;
        if !self.ends.is_empty() {
            for (column, text) in row.filled() {
                self.begin((index, column as u32), text);
            }
        }
        let last_covered = (0..self.covering.len()).rfind(|&column| self.over(index, column).is_some());
        let Some(last_covered) = last_covered else { return Ok(row) };
        let mut filled = row.with_cells([]);
        for column in 0..row.width().max(last_covered + 1) {
            match self.over(index, column) {
                Some(merge) => {
                    *left = left.checked_sub(merge.text.len()).ok_or(Unreadable::WorkbookTooLarge)?;
                    filled.push(&merge.text, merge.origin_at(index, column as u32));
                }
                None => filled.push(row.untrimmed(column), Origin::Own),
            }
        }
        Ok(filled)
    }

    /// Notes the merge that begins in this cell, if one does.
    fn begin(&mut self, start @ (row, column): (u32, u32), text: &str) {
        let Some(&end) = self.ends.get(&start) else { return };
        if self.over(row, column as usize).is_some() {
            return;
        }
        let merge = Rc::new(Merge { range: Dimensions { start, end }, text: text.to_owned() });
        let last = (end.1.max(column) as usize).min(MAX_COLUMNS - 1);
        self.covering.resize(self.covering.len().max(last + 1), None);
        self.covering[column as usize..=last].fill(Some(merge));
    }

    fn over(&self, row: u32, column: usize) -> Option<&Merge> {
        self.covering.get(column)?.as_deref().filter(|merge| row <= merge.range.end.0)
    }
}

impl Merge {
    fn origin_at(&self, row: u32, column: u32) -> Origin {
        match (row > self.range.start.0, column > self.range.start.1) {
            (false, false) => Origin::Own,
            (true, false) => Origin::Above,
            (false, true) => Origin::Left,
            (true, true) => Origin::AboveLeft,
        }
    }
}
