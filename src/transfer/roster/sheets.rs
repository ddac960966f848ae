//! Which of a workbook's sheets is the roster.

use itertools::Itertools;

use super::cells::excerpt;
use super::columns::{Column, is_plain_name};
use super::grid::{Grid, TOP};
use super::workbook::Workbook;
use super::{choosing, logs};
use crate::record::Campaign;
use crate::transfer::{Choice, Pick, Result, Unreadable};

/// What the top of a sheet shows. Later kinds are more like a roster.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Look {
    Other,
    /// Headings with nothing under them, or a log with no names. Reading it says what is wrong.
    Unfit,
    /// Plain names and no numbers, as a list of players has.
    Names,
    Roster,
}

/// The sheets that could be the roster: one if it is sure, and never none.
pub fn candidates(workbook: &mut Workbook, target: Option<&Campaign>) -> Result<Vec<Choice>> {
    let names = workbook.sheets();
    let choice =
        |position: usize, samples| Choice { pick: Pick::At(position), label: excerpt(&names[position]), samples };
    if names.len() == 1 {
        return Ok(vec![choice(0, Vec::new())]);
    }
    let mut seen = Vec::new();
    for (position, name) in names.iter().enumerate() {
        let (look, samples) = match workbook.unmerged_rows(name).and_then(|rows| Grid::of(rows, TOP, target)) {
            Ok(Some(grid)) => look_at(&grid),
            Ok(None) => (Look::Other, Vec::new()),
            Err(Unreadable::WorkbookTooLarge) => return Err(Unreadable::WorkbookTooLarge),
            // The sheet that cannot be read may be the roster.
            Err(_) => (Look::Roster, Vec::new()),
        };
        seen.push((look, choice(position, samples)));
    }
    let best = seen.iter().map(|&(look, _)| look).max().unwrap_or(Look::Other);
    let alike = seen.into_iter().filter(|&(look, _)| look == best).map(|(_, choice)| choice);
    match best {
        Look::Other if names.is_empty() => Err(Unreadable::NoHeader),
        Look::Other => Err(Unreadable::NoHeader.on_sheets(alike.map(|choice| choice.label).collect())),
        Look::Unfit => Ok(alike.take(1).collect()),
        Look::Names | Look::Roster => Ok(alike.collect()),
    }
}

/// How much like a roster a sheet is, and the first few of its names.
fn look_at(grid: &Grid) -> (Look, Vec<String>) {
    let headings = &grid.headings;
    let mut names = headings.positions(&Column::Name).collect_vec();
    if names.is_empty() {
        if logs::signs(headings).is_some() {
            return (Look::Unfit, Vec::new());
        }
        names = choosing::unheaded_names(grid);
    }
    let is_plain = |position: usize| headings.cells.get(position).is_some_and(|it| is_plain_name(&it.word));
    let Some(&name) = names.iter().min_by_key(|&&position| is_plain(position)) else {
        return (Look::Other, Vec::new());
    };
    let has_amounts = headings.cells.iter().any(|heading| matches!(heading.column(), Some(Column::Amount(_))));
    let has_numbers = || headings.gives_progress() || has_amounts || !choosing::unused_numbers(grid).is_empty();
    let samples = grid.samples(name);
    if samples.is_empty() {
        (Look::Unfit, samples)
    } else if is_plain(name) && !has_numbers() {
        (Look::Names, samples)
    } else {
        (Look::Roster, samples)
    }
}
