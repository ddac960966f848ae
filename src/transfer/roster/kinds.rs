//! What a row under the headings is: a character, or something of the spreadsheet's own.

use itertools::Itertools;

use super::arrivals::text_of;
use super::cells::excerpt;
use super::columns::{Column, is_name};
use super::header::Header;
use super::row::{Origin, Row};
use super::sums::labels_a_sum;
use super::{numbers, statuses, xpholder};
use crate::record::Status;

pub enum Kind {
    Character,
    /// A name and nothing else: a character in a list of names, and among numbers a title or a footnote.
    LoneName,
    Nameless,
    /// It adds up others, under this label.
    Sum(String),
    /// It gives the status of the rows below.
    Section(Status),
    /// The headings again, or a further row under a merged name.
    Repeat,
}

impl Kind {
    pub fn of(header: &Header, row: &Row, before: Option<&Row>) -> Self {
        if row.unclosed {
            return Self::Character;
        }
        // A formula that refers to an empty cell shows 0.
        let name = text_of(header, row, &Column::Name).filter(|&name| name != "0" && !numbers::is_dash(name));
        if xpholder::is_its(header) && name.is_some() {
            return Self::Character;
        }
        if let Some(status) = section(header, row, name) {
            return Self::Section(status);
        }
        if let Some(label) = label_of_sum(header, row, name) {
            return Self::Sum(excerpt(label));
        }
        let Some(name) = name else { return Self::Nameless };
        if repeats_headings(header, row, name) || before.is_some_and(|before| only_goes_on(header, row, before)) {
            Self::Repeat
        } else if said(header, row).count() <= 1 {
            Self::LoneName
        } else {
            Self::Character
        }
    }
}

/// The roster's own cells that say anything. A tick box that was left as it is says nothing.
fn said<'a>(header: &Header, row: &'a Row) -> impl Iterator<Item = (usize, &'a str)> {
    row.distinct().filter(|&(position, text)| header.owns(position) && !text.eq_ignore_ascii_case("false"))
}

/// A status word, with nothing beside it but what formulas make of an empty row.
fn section(header: &Header, row: &Row, name: Option<&str>) -> Option<Status> {
    let has_xp = header.xp_columns().any(|column| column != Column::Level);
    let is_from_a_formula = |position: usize, text: &str| match header.column_at(position) {
        None => numbers::is_figure(text) || numbers::is_nothing(text),
        Some(Column::Level) => has_xp,
        Some(column) => numbers::is_nothing(text) && !header.xp_columns().contains(column),
    };
    let cells = said(header, row).filter(|&(it, text)| row.origin(it) == Origin::Own && !is_from_a_formula(it, text));
    let (position, text) = match cells.at_most_one().ok()? {
        Some(only) => only,
        None => row.distinct().exactly_one().ok()?,
    };
    // With no name, a word under `Status` is a choice that waits for a character.
    let is_a_choice = name.is_none() && position > 0 && header.column_at(position) == Some(&Column::Status);
    statuses::section(text).filter(|_| !is_a_choice)
}

/// The label of a row that adds up others. Such a row has no other words, and may even have added up the ids.
fn label_of_sum<'a>(header: &Header, row: &'a Row, name: Option<&'a str>) -> Option<&'a str> {
    let label = name.or_else(|| row.filled().map(|(_, text)| text).next()).filter(|text| labels_a_sum(text))?;
    let is_word = |text: &str| {
        text != label && text.contains(|c: char| c.is_alphabetic() || c == '<') && text.parse::<f64>().is_err()
    };
    let wordy = header.columns.iter().flatten().filter(|column| column.holds_words());
    let has_words = wordy.filter_map(|column| text_of(header, row, column)).any(is_word);
    (!has_words).then_some(label)
}

fn repeats_headings(header: &Header, row: &Row, name: &str) -> bool {
    let known = || row.filled().filter(|&(position, _)| header.column_at(position).is_some());
    is_name(name)
        && known().count() > 1
        && known().all(|(position, text)| header.headings[position].contains(&excerpt(text)))
}

/// Whether the name is merged with the one above, and the row has nothing but items to add in a column that is used.
pub fn only_goes_on(header: &Header, row: &Row, before: &Row) -> bool {
    let is_merged = header
        .position(&Column::Name)
        .is_some_and(|name| matches!(row.origin(name), Origin::Above | Origin::AboveLeft));
    let is_new = |(position, text): (usize, &str)| {
        header.column_at(position).is_some_and(|it| *it != Column::Items)
            && (row.origin(position) == Origin::Own || text != before.cell(position))
    };
    is_merged && !row.filled().any(is_new)
}
