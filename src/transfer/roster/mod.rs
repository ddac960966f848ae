//! Rosters, as CSV or in a workbook: a row for each character, with the columns of `/character create`.

mod cells;
mod columns;
mod header;
mod numbers;
mod row;
mod rows;
mod sums;
mod table;
mod workbook;
mod workbook_parts;
mod writing;
mod xpholder;

use self::header::Header;
use self::workbook::Workbook;
pub use self::workbook_parts::MAX_WORKBOOK;
pub use self::writing::{guard, write};
use super::{MIB, Note, Reading, Result, Unreadable};
use crate::record::Campaign;

pub const MAX_COLUMNS: usize = 200;
/// Titles, empty rows and skipped ones count.
pub const MAX_ROWS: usize = 10_000;
/// In the columns that are used, addresses aside.
pub const MAX_TEXT: usize = 2 * MIB;

pub fn read_csv(text: &str, target: Option<&Campaign>) -> Result<(Campaign, Reading)> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (mut best, mut refusal) = (None::<(u8, Header)>, None);
    for delimiter in [b',', b';', b'\t'] {
        match Header::find(rows::split(&text, delimiter), target) {
            Ok(Some(header)) if best.as_ref().is_none_or(|(_, best)| header.known() > best.known()) => {
                best = Some((delimiter, header));
            }
            Ok(_) => {}
            Err(why) => refusal = refusal.or(Some(why)),
        }
    }
    // Split at the wrong delimiter, a row is one cell. That is no reason to overlook a limit.
    match best.filter(|(_, header)| refusal.is_none() || header.known() > 1) {
        Some((delimiter, header)) => table::read(header, rows::split(&text, delimiter)),
        None => Err(refusal.unwrap_or(Unreadable::NoHeader)),
    }
}

/// The first sheet that gives XP, a level or classes, or else the one that looks most like a list of characters.
pub fn read_workbook(bytes: &[u8], target: Option<&Campaign>) -> Result<(Campaign, Reading)> {
    let mut workbook = Workbook::open(bytes)?;
    let (sheets, mut best, mut refusal) = (workbook.sheets(), None::<(&String, Header)>, None);
    let likeness = |header: &Header| (header.says_character(), header.known());
    for sheet in &sheets {
        match workbook.rows(sheet).and_then(|rows| Header::find(rows, target)) {
            Ok(Some(header)) if header.gives_progress() => {
                (best, refusal) = (Some((sheet, header)), None);
                break;
            }
            Ok(Some(header)) if best.as_ref().is_none_or(|(_, best)| likeness(&header) > likeness(best)) => {
                best = Some((sheet, header));
            }
            Ok(_) => {}
            Err(why) => refusal = refusal.or(Some(why)),
        }
    }
    // The sheet that could not be read may be the roster.
    let (sheet, header) = refusal.map_or(best.ok_or(Unreadable::NoHeader), Err)?;
    let (campaign, mut reading) = table::read(header, workbook.rows(sheet)?)?;
    if sheets.len() > 1 {
        reading.notes.insert(0, Note::Worksheet(cells::excerpt(sheet)));
    }
    Ok((campaign, reading))
}
