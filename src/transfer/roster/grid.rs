//! A sheet as headings and the rows under them, turned round if it has a column for each character.

use std::hash::{DefaultHasher, Hash, Hasher};

use itertools::Itertools;

use super::cells::excerpt;
use super::columns::Column;
use super::headings::Headings;
use super::row::{Row, column_letters};
use super::{MAX_COLUMNS, logs};
use crate::record::{Balance, Campaign};
use crate::transfer::{Choice, Flaw, Pick, Result, Unreadable};

/// How many rows that hold anything show how a sheet is laid out. One that is turned round has no more.
pub const TOP: usize = MAX_COLUMNS;
/// How many of a column's cells a question shows.
const SAMPLES: usize = 3;

pub struct Grid {
    pub headings: Headings,
    /// The rows above the headings.
    pub titles: Vec<Row>,
    /// The rows under the headings. None is blank.
    pub rows: Vec<Row>,
    /// Its rows are the sheet's columns.
    pub is_turned: bool,
}

impl Grid {
    /// Reads at most so many rows that hold anything. None if the sheet has no headings, and then only its top is read.
    pub fn of(rows: impl Iterator<Item = Result<Row>>, most: usize, target: Option<&Campaign>) -> Result<Option<Self>> {
        let mut rest = rows.filter_ok(|row| !row.is_blank()).take(most);
        let mut rows: Vec<Row> = rest.by_ref().take(TOP).try_collect()?;
        let upright = Headings::find(&rows, target);
        if !upright.as_ref().is_some_and(|it| it.has_name() && it.gives_progress()) {
            let columns = turned(&rows);
            if let Some(headings) = Headings::find(&columns, target).filter(|it| reads_better(it, upright.as_ref())) {
                if rest.next().is_some() || rows.last().is_some_and(|row| row.number > MAX_COLUMNS) {
                    return Err(Unreadable::TooManyTurnedRows);
                }
                check_alignment(&rows, &headings)?;
                return Ok(Some(Self::under(headings, columns, true)));
            }
        }
        let Some(headings) = upright else { return Ok(None) };
        for row in rest {
            rows.push(row?);
        }
        Ok(Some(Self::under(headings, rows, false)))
    }

    fn under(headings: Headings, mut titles: Vec<Row>, is_turned: bool) -> Self {
        let rows = titles.split_off(titles.partition_point(|row| row.number <= headings.row));
        titles.pop();
        Self { headings, titles, rows, is_turned }
    }

    /// How many columns it has, those with no heading included.
    pub fn width(&self) -> usize {
        self.rows.iter().map(Row::width).fold(self.headings.cells.len(), usize::max)
    }

    /// The cells of a column that hold anything.
    pub fn column(&self, position: usize) -> impl Iterator<Item = &str> {
        self.rows.iter().map(move |row| row.cell(position)).filter(|cell| !cell.is_empty())
    }

    /// Of columns that could stand for the same thing, those between which there is anything to choose: not the empty
    /// ones, nor one that repeats another. If all are empty, the first.
    pub fn rivals(&self, positions: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let positions = positions.into_iter().collect_vec();
        if positions.len() < 2 {
            return positions;
        }
        let content = |&position: &usize| {
            let mut hasher = DefaultHasher::new();
            for row in &self.rows {
                row.cell(position).hash(&mut hasher);
            }
            hasher.finish()
        };
        let filled = positions.iter().copied().filter(|&it| self.column(it).next().is_some());
        let rivals = filled.unique_by(content).collect_vec();
        if rivals.is_empty() { vec![positions[0]] } else { rivals }
    }

    /// What each column is called: its heading, and its place in the sheet if that does not tell it from the others.
    pub fn labels(&self) -> Vec<String> {
        let text = |position: usize| self.headings.cells.get(position).map_or("", |heading| heading.text.as_str());
        let counts = (0..self.width()).map(text).counts();
        let label = |position: usize| {
            let place = if self.is_turned { (position + 1).to_string() } else { column_letters(position) };
            match text(position) {
                "" => place,
                text if counts[text] > 1 => format!("{text} ({place})"),
                text => text.to_owned(),
            }
        };
        (0..self.width()).map(label).collect()
    }

    pub fn choices(&self, positions: impl IntoIterator<Item = usize>) -> Vec<Choice> {
        let labels = self.labels();
        let choice = |it: usize| Choice { pick: Pick::At(it), label: labels[it].clone(), samples: self.samples(it) };
        positions.into_iter().map(choice).collect()
    }

    pub fn samples(&self, position: usize) -> Vec<String> {
        self.column(position).take(SAMPLES).map(excerpt).collect()
    }
}

/// The sheet's columns as rows, each numbered by its place.
fn turned(rows: &[Row]) -> Vec<Row> {
    let column = |position: usize| {
        let mut column = Row::numbered(position + 1);
        for row in rows.iter().take_while(|row| row.number <= MAX_COLUMNS) {
            while column.width() + 1 < row.number {
                column.push("", Default::default());
            }
            column.push(row.cell(position), row.origin(position).turned());
        }
        column
    };
    let width = rows.iter().map(Row::width).max().unwrap_or(0);
    (0..width).map(column).filter(|column| !column.is_blank()).collect()
}

/// Whether the headings down a sheet's side are the real ones. A character may be called Link, so one more known
/// heading is enough only if it is no likely name.
fn reads_better(turned: &Headings, upright: Option<&Headings>) -> bool {
    let is_telling =
        turned.gives_progress() || turned.has(&Column::Amount(Balance::Gold)) || turned.has(&Column::Player);
    let margin = if turned.has_name() && turned.cells.iter().any(|heading| logs::is_one_session(&heading.word)) {
        0
    } else if is_telling {
        1
    } else {
        2
    };
    turned.known() >= upright.map_or(0, Headings::known) + margin
}

/// Refuses a CSV in which a stray comma or quotation mark has moved cells from one character to another.
fn check_alignment(rows: &[Row], turned: &Headings) -> Result<()> {
    let names = turned.positions(&Column::Name).next().and_then(|it| rows.iter().find(|row| row.number == it + 1));
    let width = names.or(rows.first()).map_or(0, Row::width);
    for row in rows.iter().filter(|row| row.from_text) {
        if row.unclosed {
            return Err(Unreadable::BadRow { row: row.number, flaw: Flaw::UnclosedQuote });
        }
        if row.filled().any(|(position, _)| position >= width) {
            return Err(Unreadable::BadRow { row: row.number, flaw: Flaw::ExtraCells });
        }
    }
    Ok(())
}
