//! Measuring a workbook before calamine sees it. A workbook is a zip of XML parts, and calamine holds in memory
//! whatever they say: a few bytes can stand for a million cells.

use std::io::{self, Cursor, Read, Seek, SeekFrom, Write};
use std::num::NonZeroUsize;

use calamine::Dimensions;
use quick_xml::events::{BytesStart, Event};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::number_formats::only_number_formats;
use crate::transfer::{MIB, Result, Unreadable};

/// The most that a workbook holds once unpacked, and once its repeated cells are written out.
pub const MAX_WORKBOOK: usize = 24 * MIB;
const MAX_PARTS: usize = 2_000;
const MAX_SHEETS: usize = 1_000;
const MAX_TAG: usize = 64 << 10;
/// Text between two tags, of which calamine makes several copies. A spreadsheet's cell holds far less.
const MAX_RUN: usize = 2 * MIB;
const MAX_ELEMENTS: usize = 1_500_000;
/// In an `.ods` workbook, the empty ones between others included. The largest roster has 400,000.
const MAX_CELLS: usize = 425_000;
/// Links, named ranges, merged cells and the like, of which a list is kept.
const MAX_LISTED: usize = 100_000;

/// The parts that hold values, measured and packed again.
pub struct Parts {
    pub zip: Metered,
    pub is_ods: bool,
    /// Whether an `.xlsx` workbook has any merged cells.
    pub has_merges: bool,
    /// The merged cells of each sheet of an `.ods` workbook.
    pub ods_merges: Vec<Vec<Dimensions>>,
}

/// Bytes that can be read only a few times over, since any number of sheets can claim the same part.
pub struct Metered {
    bytes: Cursor<Vec<u8>>,
    left: usize,
}

/// What the parts come to so far.
#[derive(Default)]
struct Size {
    elements: usize,
    sheets: usize,
    listed: usize,
    has_merges: bool,
    ods_merges: Vec<Vec<Dimensions>>,
    /// The cells, as calamine holds them: first row by row, and then as a rectangle for each table.
    cells: usize,
    area: usize,
    /// Bytes in the cells of an `.ods` workbook, with their repeats.
    text: usize,
    /// The `.ods` table, row and cell that are open.
    table: Option<Table>,
    row: Option<TableRow>,
    /// How often the cell stands, across and down together: 0 if it has no value.
    cell: Option<usize>,
}

#[derive(Default)]
struct Table {
    rows: usize,
    /// Up to the last row and column that hold a value.
    height: usize,
    width: usize,
    merges: Vec<Dimensions>,
}

struct TableRow {
    repeats: usize,
    columns: usize,
    /// Of those, the ones that calamine holds so far.
    held: usize,
}

impl Parts {
    pub fn of(bytes: &[u8]) -> Result<Self> {
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        within(archive.len(), MAX_PARTS)?;
        if has_password(&mut archive) {
            return Err(Unreadable::Password);
        }
        let is_ods = archive.index_for_name("content.xml").is_some();
        let mut packed = ZipWriter::new(Cursor::new(Vec::new()));
        let mut size = Size::default();
        let mut left = MAX_WORKBOOK;
        for index in 0..archive.len() {
            let file = archive.by_index(index).map_err(damaged)?;
            let name = String::from_utf8_lossy(file.name_raw()).into_owned();
            if !holds_values(&name.to_lowercase(), is_ods) {
                continue;
            }
            let mut part = Vec::new();
            file.take(left as u64 + 1).read_to_end(&mut part).map_err(damaged)?;
            left = left.checked_sub(part.len()).ok_or(Unreadable::WorkbookTooLarge)?;
            if name.to_lowercase().ends_with("styles.xml") {
                let Some(formats) = only_number_formats(&part) else { continue };
                part = formats;
            }
            size.add_part(&part)?;
            let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
            packed.start_file(name, stored).map_err(damaged)?;
            packed.write_all(&part).map_err(damaged)?;
        }
        let bytes = packed.finish().map_err(damaged)?.into_inner();
        // A sheet is read for a look at its top, for its merged cells, and for its rows.
        let zip = Metered { left: 3 * bytes.len() + 2 * MIB, bytes: Cursor::new(bytes) };
        Ok(Self { zip, is_ods, has_merges: size.has_merges, ods_merges: size.ods_merges })
    }
}

/// Whether it is an `.ods` workbook with a password, whose manifest then says how its parts are encrypted.
fn has_password(archive: &mut ZipArchive<Cursor<&[u8]>>) -> bool {
    let mut manifest = String::new();
    let read = archive.by_name("META-INF/manifest.xml").map(|file| file.take(MIB as u64).read_to_string(&mut manifest));
    read.is_ok() && manifest.contains(":encryption-data")
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.bytes.read(buffer)?;
        self.left = self.left.checked_sub(read).ok_or(io::ErrorKind::QuotaExceeded)?;
        Ok(read)
    }
}

impl Seek for Metered {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(to)
    }
}

/// Whether a part holds cells, or says where they are or which are dates.
fn holds_values(name: &str, is_ods: bool) -> bool {
    if is_ods {
        return matches!(name, "mimetype" | "content.xml" | "meta-inf/manifest.xml");
    }
    let is_other = ["theme", "customxml", "drawing", "pivot", "calcchain"].iter().any(|it| name.contains(it));
    !is_other && (name.ends_with(".xml") || name.ends_with(".rels"))
}

impl Size {
    fn add_part(&mut self, part: &[u8]) -> Result<()> {
        let mut reader = quick_xml::Reader::from_reader(part);
        reader.config_mut().expand_empty_elements = true;
        loop {
            let before = reader.buffer_position();
            let event = reader.read_event().map_err(damaged)?;
            let mut bytes = within(reader.buffer_position().saturating_sub(before) as usize, MAX_RUN)?;
            match event {
                Event::Start(tag) => {
                    within(bytes, MAX_TAG)?;
                    self.open(&tag)?;
                    if tag.name().as_ref() == "text:s" {
                        bytes = bytes.saturating_add(repeats(&tag, "text:c")?);
                    }
                }
                Event::End(tag) => self.close(tag.name().as_ref())?,
                Event::Eof if self.table.is_some() => return Err(Unreadable::BadWorkbook),
                Event::Eof => return Ok(()),
                _ => {}
            }
            let copies = self.cell.unwrap_or(0);
            self.text = within(bytes.saturating_mul(copies).saturating_add(self.text), MAX_WORKBOOK)?;
        }
    }

    fn open(&mut self, tag: &BytesStart) -> Result<()> {
        self.elements = within(self.elements + 1, MAX_ELEMENTS)?;
        match tag.local_name().as_ref() {
            "sheet" | "table" => self.sheets = within(self.sheets + 1, MAX_SHEETS)?,
            "Relationship" | "definedName" | "named-range" | "named-expression" | "style" => {
                self.listed = within(self.listed + 1, MAX_LISTED)?;
            }
            "mergeCell" => {
                self.listed = within(self.listed + 1, MAX_LISTED)?;
                self.has_merges = true;
            }
            _ => {}
        }
        match (tag.name().as_ref(), &mut self.table, &mut self.row, &self.cell) {
            ("table:table", None, None, None) => self.table = Some(Table::default()),
            ("table:table-row", Some(table), None, None) => {
                let repeats = repeats(tag, "table:number-rows-repeated")?;
                table.rows = table.rows.saturating_add(repeats);
                self.row = Some(TableRow { repeats, columns: 0, held: 0 });
            }
            ("table:table-cell" | "table:covered-table-cell", Some(table), Some(row), None) => {
                let before = row.columns;
                let across = repeats(tag, "table:number-columns-repeated")?;
                row.columns = before.saturating_add(across);
                let has_value = has_value(tag)?;
                if has_value {
                    (table.height, table.width) = (table.rows, table.width.max(row.columns));
                    let down = repeats(tag, "table:number-rows-spanned")?;
                    let wide = repeats(tag, "table:number-columns-spanned")?;
                    if down > 1 || wide > 1 {
                        self.listed = within(self.listed + 1, MAX_LISTED)?;
                        table.merges.push(span(table.rows - row.repeats, before, down, wide));
                    }
                }
                // Empty cells are held too, unless they are the last of their row.
                let held = if has_value { row.columns } else { before };
                self.cells = within(self.cells.saturating_add(held - row.held), MAX_CELLS)?;
                row.held = held;
                self.cell = Some(if has_value { across.saturating_mul(row.repeats) } else { 0 });
            }
            ("table:table" | "table:table-row" | "table:table-cell" | "table:covered-table-cell", ..) => {
                return Err(Unreadable::BadWorkbook);
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<()> {
        match name {
            "table:table" => {
                let Table { height, width, merges, .. } = self.table.take().unwrap_or_default();
                self.ods_merges.push(merges);
                self.area = within(height.saturating_mul(width).saturating_add(self.area), MAX_CELLS)?;
            }
            "table:table-row" => self.row = None,
            "table:table-cell" | "table:covered-table-cell" => self.cell = None,
            _ => {}
        }
        Ok(())
    }
}

/// The range that begins in a row and a column, and is so many cells down and wide.
fn span(row: usize, column: usize, down: usize, wide: usize) -> Dimensions {
    let place = |first: usize, count: usize| u32::try_from(first.saturating_add(count - 1)).unwrap_or(u32::MAX);
    Dimensions { start: (place(row, 1), place(column, 1)), end: (place(row, down), place(column, wide)) }
}

/// A row that stands 0 times would leave calamine with fewer cells than it counts.
fn repeats(tag: &BytesStart, key: &str) -> Result<usize> {
    tag.attributes().with_checks(false).try_fold(1, |most, attribute| match attribute.map_err(damaged)? {
        attribute if attribute.key.as_ref() == key => {
            Ok(attribute.value.parse::<NonZeroUsize>().map_err(damaged)?.get().max(most))
        }
        _ => Ok(most),
    })
}

fn has_value(tag: &BytesStart) -> Result<bool> {
    tag.attributes().with_checks(false).try_fold(false, |found, attribute| {
        let key = attribute.map_err(damaged)?.key;
        Ok(found || key.as_ref().contains("value") || key.as_ref() == "table:formula")
    })
}

fn within(size: usize, most: usize) -> Result<usize> {
    if size <= most { Ok(size) } else { Err(Unreadable::WorkbookTooLarge) }
}

fn damaged<E>(_: E) -> Unreadable {
    Unreadable::BadWorkbook
}
