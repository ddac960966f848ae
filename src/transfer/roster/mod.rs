//! Rosters, as CSV or in a workbook: a row for each character, with the columns of `/character create`.
//!
//! A file's rows become a [`Grid`], whose headings are settled into a [`Header`], by which `table` reads the rows.
//! Where settling would be a guess, the reading is a [`Question`] instead.

pub(super) mod arrivals;
pub(super) mod cells;
mod choosing;
mod coins;
pub(super) mod columns;
mod formulas;
mod grid;
mod header;
mod headings;
mod kinds;
mod logs;
mod merges;
mod number_formats;
mod numbers;
mod row;
mod sheets;
mod side_tables;
mod splitting;
mod statuses;
mod sums;
mod table;
mod workbook;
mod workbook_parts;
pub(super) mod writing;
mod xpholder;

use self::choosing::Choosing;
pub use self::formulas::guard;
use self::grid::{Grid, TOP};
use self::header::Header;
pub use self::row::column_letters;
use self::workbook::Workbook;
pub use self::workbook_parts::MAX_WORKBOOK;
pub use self::writing::write;
use super::{Answers, Choice, FileContents, MIB, Note, Question, Result, Topic, Unreadable};
use crate::record::{Campaign, System};

pub const MAX_COLUMNS: usize = 200;
/// Titles, empty rows and skipped ones count.
pub const MAX_ROWS: usize = 10_000;
/// In the columns that are used, addresses aside.
pub const MAX_TEXT: usize = 2 * MIB;

pub fn read_csv(text: &str, target: Option<&Campaign>, answers: &Answers) -> Result<(Campaign, FileContents)> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let rows = splitting::split(&text, delimiter(&text, target)?);
    read(Grid::of(rows, MAX_ROWS + 1, target)?, answers)
}

pub fn read_workbook(bytes: &[u8], target: Option<&Campaign>, answers: &Answers) -> Result<(Campaign, FileContents)> {
    let mut workbook = Workbook::open(bytes)?;
    let names = workbook.sheets();
    let pick = match &answers.sheet {
        Some(pick) => pick.clone(),
        None => match <[Choice; 1]>::try_from(sheets::candidates(&mut workbook, target)?) {
            Ok([only]) => only.pick,
            Err(several) => {
                let campaign = target.cloned().unwrap_or_else(|| Campaign::stand_in(System::LevelTable));
                return Ok((campaign, asking(Topic::Sheet, several, answers)));
            }
        },
    };
    let labels: Vec<String> = names.iter().map(|name| cells::excerpt(name)).collect();
    let position = pick.among(&labels)?;
    let grid = workbook.rows(&names[position]).and_then(|rows| Grid::of(rows, MAX_ROWS + 1, target));
    drop(workbook);
    let label = &labels[position];
    let (campaign, mut contents) =
        grid.and_then(|it| read(it, answers)).map_err(|why| why.on_sheets(vec![label.clone()]))?;
    contents.problems.sheet = Some(label.clone());
    if names.len() > 1 {
        contents.notes.insert(0, Note::Worksheet(label.clone()));
    }
    Ok((campaign, contents))
}

fn read(grid: Option<Grid>, answers: &Answers) -> Result<(Campaign, FileContents)> {
    let mut grid = grid.ok_or(Unreadable::NoHeader)?;
    if let Some(signs) = logs::signs(&grid.headings).filter(|_| answers.name.is_none()) {
        return Err(Unreadable::Log(signs));
    }
    if let Choosing::Unsure(choices) = choosing::name(&mut grid, answers.name.as_ref())? {
        return Ok(asking_about(grid, Topic::Name, choices, answers));
    }
    let aside = side_tables::set_aside(&mut grid);
    let electrum = coins::find_columns(&mut grid.headings);
    choosing::traits(&mut grid);
    if let Choosing::Unsure(choices) = choosing::xp(&mut grid, answers.xp.as_ref(), electrum)? {
        return Ok(asking_about(grid, Topic::Xp, choices, answers));
    }
    let header = Header::of(&grid, aside)?;
    let contents = table::read(&header, grid)?;
    Ok((header.campaign, contents))
}

fn asking_about(grid: Grid, topic: Topic, choices: Vec<Choice>, answers: &Answers) -> (Campaign, FileContents) {
    let mut contents = asking(topic, choices, answers);
    contents.problems.is_turned = grid.is_turned;
    (grid.headings.campaign, contents)
}

fn asking(topic: Topic, choices: Vec<Choice>, answers: &Answers) -> FileContents {
    let mut contents = FileContents::default();
    contents.problems.question = Some(Box::new(Question { topic, choices, answers: answers.clone() }));
    contents
}

/// The one that makes the most of a CSV's headings known.
fn delimiter(text: &str, target: Option<&Campaign>) -> Result<u8> {
    let mut found = Vec::new();
    let mut refusal = None;
    for delimiter in [b',', b';', b'\t'] {
        match Grid::of(splitting::split(text, delimiter), TOP, target) {
            Ok(Some(grid)) => found.push((delimiter, grid.headings.known(), grid.headings.cells.len())),
            Ok(None) => {}
            Err(why) => refusal = refusal.or(Some(why)),
        }
    }
    // Split at the wrong delimiter, a row is one cell. That is no reason to overlook a limit.
    let best = found.into_iter().rev().max_by_key(|&(_, known, width)| (known, width));
    match best.filter(|&(_, known, _)| refusal.is_none() || known > 1) {
        Some((delimiter, ..)) => Ok(delimiter),
        None => Err(refusal.unwrap_or(Unreadable::NoHeader)),
    }
}
