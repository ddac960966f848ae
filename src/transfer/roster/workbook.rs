//! The rows of an `.xlsx` or `.ods` workbook.

use calamine::{Data, DataRef, Dimensions, ExcelDateTime, Ods, Reader, SheetType, SheetVisible, Xlsx};
use itertools::Itertools;

use super::formulas::FORMULA_ERRORS;
use super::merges::Merges;
use super::row::{Origin, Row};
use super::workbook_parts::{MAX_WORKBOOK, Metered, Parts};
use super::{MAX_COLUMNS, MAX_ROWS};
use crate::transfer::{MAX_CHOICES, Result, Unreadable};

pub enum Workbook {
    Xlsx {
        workbook: Box<Xlsx<Metered>>,
        /// Finding a sheet's merged cells takes another pass over it, which most workbooks are spared.
        has_merges: bool,
    },
    Ods {
        workbook: Box<Ods<Metered>>,
        /// For each sheet, in order. calamine does not read them.
        merges: Vec<Vec<Dimensions>>,
    },
}

/// A row and a column, each from 0, and the text there.
type Cell = ((u32, u32), String);

impl Workbook {
    pub fn open(bytes: &[u8]) -> Result<Self> {
        let Parts { zip, is_ods, has_merges, ods_merges } = Parts::of(bytes)?;
        let opened = if is_ods {
            Ods::new(zip).map(|it| Self::Ods { workbook: Box::new(it), merges: ods_merges }).ok()
        } else {
            Xlsx::new(zip).map(|it| Self::Xlsx { workbook: Box::new(it), has_merges }).ok()
        };
        opened.ok_or(Unreadable::BadWorkbook)
    }

    /// The names of those that a person sees, as many as a question can offer.
    pub fn sheets(&self) -> Vec<String> {
        let sheets = match self {
            Self::Xlsx { workbook, .. } => workbook.sheets_metadata(),
            Self::Ods { workbook, .. } => workbook.sheets_metadata(),
        };
        let seen = sheets.iter().filter(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet);
        seen.take(MAX_CHOICES).map(|sheet| sheet.name.clone()).collect()
    }

    /// The rows that hold anything, with each merged cell's text in all that it covers. Stop at the first error.
    pub fn rows(&mut self, sheet: &str) -> Result<impl Iterator<Item = Result<Row>> + use<'_>> {
        let mut merges = Merges::new(&self.merged_ranges(sheet)?);
        let mut left = MAX_WORKBOOK;
        Ok(self.unmerged_rows(sheet)?.map(move |row| merges.fill(row?, &mut left)))
    }

    fn merged_ranges(&mut self, sheet: &str) -> Result<Vec<Dimensions>> {
        match self {
            Self::Xlsx { has_merges: false, .. } => Ok(Vec::new()),
            Self::Xlsx { workbook, .. } => workbook.merge_cells_by_sheet_name(sheet).or(Err(Unreadable::BadWorkbook)),
            Self::Ods { workbook, merges } => {
                let position = workbook.sheets_metadata().iter().position(|it| it.name == sheet);
                Ok(position.and_then(|it| merges.get(it)).cloned().unwrap_or_default())
            }
        }
    }

    /// As [`Self::rows`], with each merged cell's text in its first cell alone.
    pub fn unmerged_rows(&mut self, sheet: &str) -> Result<impl Iterator<Item = Result<Row>> + use<'_>> {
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
            Self::Xlsx { workbook, .. } => {
                let mut reader = workbook.worksheet_cells_reader(sheet).or(Err(Unreadable::BadWorkbook))?;
                let cells = std::iter::from_fn(move || reader.next_cell_with_formula_metadata().transpose()).fuse();
                Box::new(cells.map(|cell| {
                    let cell = cell.or(Err(Unreadable::BadWorkbook))?;
                    let is_unsaved = cell.formula.is_some() && cell.value == DataRef::Empty;
                    Ok((cell.pos, if is_unsaved { FORMULA_ERRORS[0].to_owned() } else { text(cell.value.into()) }))
                }))
            }
            Self::Ods { workbook, .. } => {
                let range = workbook.worksheet_range(sheet).or(Err(Unreadable::BadWorkbook))?;
                let (top, left) = range.start().unwrap_or_default();
                let (height, width) = range.get_size();
                Box::new((0..height).cartesian_product(0..width).map(move |(row, column)| {
                    Ok(((top + row as u32, left + column as u32), text(range[(row, column)].clone())))
                }))
            }
        })
    }
}

/// Makes a row of some cells. `last` is the number of the row before.
fn row_of(number: usize, last: &mut usize, cells: impl Iterator<Item = Result<Cell>>) -> Result<Row> {
    let mut row = Row::numbered(number);
    for cell in cells {
        let ((_, column), text) = cell?;
        match column as usize {
            MAX_COLUMNS.. => return Err(Unreadable::TooManyColumns),
            column if column < row.width() => return Err(Unreadable::BadWorkbook),
            column => {
                for _ in row.width()..column {
                    row.push("", Origin::Own);
                }
            }
        }
        row.push(&text, Origin::Own);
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
        Data::DateTime(moment) => date(moment),
        Data::DateTimeIso(moment) => moment.trim_end_matches("T00:00:00").replace('T', " "),
        Data::Error(_) => FORMULA_ERRORS[0].to_owned(),
        other => other.to_string(),
    }
}

/// Writes a date as `2026-03-08`, with the time of day if there is one. A time alone is `19:30`.
fn date(moment: ExcelDateTime) -> String {
    /// The last day of the year 9999.
    const LAST_DAY: f64 = 2_958_465.0;
    let days = moment.as_f64();
    if moment.is_duration() || !(1.0..=LAST_DAY).contains(&days) {
        let minutes = (days * 24.0 * 60.0).round() as i64;
        return format!("{}:{:02}", minutes / 60, (minutes % 60).abs());
    }
    match moment.to_ymd_hms_milli() {
        (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
        (year, month, day, hour, minute, ..) => format!("{year}-{month:02}-{day:02} {hour}:{minute:02}"),
    }
}
