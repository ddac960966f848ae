//! The rows of an `.xlsx` or `.ods` workbook.

use calamine::{Data, DataRef, Ods, Reader, SheetType, SheetVisible, Xlsx};
use itertools::Itertools;

use super::cells::FORMULA_ERRORS;
use super::rows::Row;
use super::workbook_parts::{MAX_WORKBOOK, Metered, Parts};
use super::{MAX_COLUMNS, MAX_ROWS};
use crate::transfer::{Result, Unreadable};

/// The roster is on one of this many sheets, from the first.
const SHEETS_TRIED: usize = 10;

pub enum Workbook {
    Xlsx(Box<Xlsx<Metered>>),
    Ods(Box<Ods<Metered>>),
}

/// A row and a column, each from 0, and the text there.
type Cell = ((u32, u32), String);

impl Workbook {
    pub fn open(bytes: &[u8]) -> Result<Self> {
        let Parts { zip, is_ods } = Parts::of(bytes)?;
        let opened = match is_ods {
            true => Ods::new(zip).map(|it| Self::Ods(Box::new(it))).ok(),
            false => Xlsx::new(zip).map(|it| Self::Xlsx(Box::new(it))).ok(),
        };
        opened.ok_or(Unreadable::BadWorkbook)
    }

    /// The names of those that a person sees.
    pub fn sheets(&self) -> Vec<String> {
        let sheets = match self {
            Self::Xlsx(workbook) => workbook.sheets_metadata(),
            Self::Ods(workbook) => workbook.sheets_metadata(),
        };
        let seen = sheets.iter().filter(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
        seen.take(SHEETS_TRIED).map(|sheet| sheet.name.clone()).collect()
    }

    /// Stop at the first error.
    pub fn rows(&mut self, sheet: &str) -> Result<impl Iterator<Item = Result<Row>> + use<'_>> {
        let mut left = MAX_WORKBOOK;
        // One long text can be shared by any number of cells.
        let counted = self.cells(sheet)?.map(move |cell| {
            let cell = cell?;
            left = left.checked_sub(cell.1.len()).ok_or(Unreadable::WorkbookTooLarge)?;
            Ok(cell)
        });
        let mut cells = counted.filter_ok(|(_, text)| !text.trim().is_empty()).peekable();
        let mut last = 0;
        Ok(std::iter::from_fn(move || {
            let first = cells.next()?;
            let row = first.as_ref().map_or(0, |&((row, _), _)| row);
            let rest = cells.peeking_take_while(|cell| cell.as_ref().is_ok_and(|&((other, _), _)| other == row));
            Some(row_of(row as usize + 1, &mut last, std::iter::once(first).chain(rest)))
        }))
    }

    /// An `.xlsx` sheet is read cell by cell, since its whole range would cost as much as its furthest cell says.
    fn cells(&mut self, sheet: &str) -> Result<Box<dyn Iterator<Item = Result<Cell>> + '_>> {
        Ok(match self {
            Self::Xlsx(workbook) => {
                let mut reader = workbook.worksheet_cells_reader(sheet).or(Err(Unreadable::BadWorkbook))?;
                let cells = std::iter::from_fn(move || reader.next_cell_with_formula_metadata().transpose()).fuse();
                Box::new(cells.map(|cell| {
                    let cell = cell.or(Err(Unreadable::BadWorkbook))?;
                    let is_unsaved = cell.formula.is_some() && cell.value == DataRef::Empty;
                    Ok((cell.pos, if is_unsaved { FORMULA_ERRORS[0].to_owned() } else { text(cell.value.into()) }))
                }))
            }
            Self::Ods(workbook) => {
                let range = workbook.worksheet_range(sheet).or(Err(Unreadable::BadWorkbook))?;
                let ((top, left), (height, width)) = (range.start().unwrap_or_default(), range.get_size());
                Box::new((0..height).cartesian_product(0..width).map(move |(row, column)| {
                    Ok(((top + row as u32, left + column as u32), text(range[(row, column)].clone())))
                }))
            }
        })
    }
}

/// `last` is the number of the row before.
fn row_of(number: usize, last: &mut usize, cells: impl Iterator<Item = Result<Cell>>) -> Result<Row> {
    let mut row = Row { number, ..Row::default() };
    for cell in cells {
        let ((_, column), text) = cell?;
        match column as usize {
            MAX_COLUMNS.. => return Err(Unreadable::TooManyColumns),
            column if column < row.cells.len() => return Err(Unreadable::BadWorkbook),
            column => row.cells.resize(column, String::new()),
        }
        row.cells.push(text);
    }
    match std::mem::replace(last, number) {
        _ if number > MAX_ROWS => Err(Unreadable::TooManyRows),
        before if before >= number => Err(Unreadable::BadWorkbook),
        _ => Ok(row),
    }
}

/// A value as a CSV would have it, in a form that reads one way only.
fn text(value: Data) -> String {
    match value {
        Data::String(text) => text,
        // A number this large has lost digits, and is shown so.
        Data::Float(number) if number.abs() >= 1e15 => format!("{number:E}"),
        Data::Float(number) => {
            // Adding zero takes the sign off a negative zero.
            let plain = ((number * 1e6).round() / 1e6 + 0.0).to_string();
            let could_be_thousands = plain.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3);
            if could_be_thousands { plain + "0" } else { plain }
        }
        Data::Error(_) => FORMULA_ERRORS[0].to_owned(),
        other => other.to_string(),
    }
}
