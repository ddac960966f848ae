//! The rows under a header: which are characters, and what is to be said of them all.

use std::collections::{BTreeMap, HashSet};

use itertools::Itertools;
use rules::names::key;

use super::arrivals::{RowReader, misalignment, text_of};
use super::columns::Column;
use super::grid::Grid;
use super::header::Header;
use super::kinds::{Kind, only_goes_on};
use super::row::Row;
use super::{MAX_TEXT, logs, statuses, xpholder};
use crate::limits;
use crate::record::{Arrival, Described, Status};
use crate::transfer::{FileContents, Flaw, Note, Problems, Remark, Result, Unreadable};

/// How many labels or people's names a note keeps.
const NAMED: usize = 12;

#[derive(Default)]
struct Table {
    arrivals: Vec<(usize, Arrival)>,
    problems: Problems,
    remarks: BTreeMap<Remark, Vec<usize>>,
    sums: Vec<String>,
    people: Vec<String>,
    /// The status that a row above has given to those below it.
    section: Option<Status>,
    /// Rows that are meant as characters, readable or not.
    characters: usize,
    /// Bytes, towards [`MAX_TEXT`].
    text: usize,
}

pub fn read(header: &Header, grid: Grid) -> Result<FileContents> {
    let mut table = Table::default();
    table.problems.is_turned = grid.is_turned;
    if let Some(title) = grid.titles.last()
        && let Ok((_, text)) = title.distinct().exactly_one()
        && let Some(status) = statuses::section(text)
    {
        table.begin_section(status, title);
    }
    let is_by_occasion = logs::is_by_occasion(&grid.headings);
    let mut rows = grid.rows.into_iter().map(|row| xpholder::rejoined(header, row)).collect_vec();
    xpholder::sort_by_slot(header, &mut rows);
    gather_items(header, &mut rows);
    let before = [None].into_iter().chain(rows.iter().map(Some));
    let kinds = rows.iter().zip(before).map(|(row, before)| Kind::of(header, row, before)).collect_vec();
    let characters = || rows.iter().zip(&kinds).filter(|(_, kind)| matches!(kind, Kind::Character)).map(|(row, _)| row);
    let is_among_numbers = characters().any(|row| has_numbers(header, row));
    for (row, kind) in rows.iter().zip(&kinds) {
        table.count_text(header, row)?;
        match kind {
            Kind::LoneName if is_among_numbers && misalignment(header, row).is_none() => {
                table.remark(Remark::LoneName, row);
            }
            Kind::Character | Kind::LoneName => table.add(header, row),
            Kind::Nameless => table.remark(Remark::Nameless, row),
            Kind::Sum(label) => table.sums.push(label.clone()),
            Kind::Section(status) => table.begin_section(*status, row),
            Kind::Repeat => {}
        }
        if table.characters > limits::CHARACTERS {
            break;
        }
    }
    let namesakes = table.add_namesakes(header);
    if logs::repeats_too_often(namesakes, table.characters, is_by_occasion) {
        return Err(Unreadable::Log(Vec::new()));
    }
    match table.characters {
        0 => Err(Unreadable::NoCharacters),
        1..=limits::CHARACTERS => Ok(table.into_contents(header)),
        _ => Err(Unreadable::TooManyCharacters),
    }
}

impl Table {
    fn add(&mut self, header: &Header, row: &Row) {
        self.characters += 1;
        if let Some(flaw) = misalignment(header, row) {
            self.problems.add(row.number, None, flaw);
            return;
        }
        let mut reader = RowReader::new(header, row, &mut self.problems);
        let arrival = reader.arrival(self.section);
        let RowReader { mut remarks, person, .. } = reader;
        if header.xp_columns().next().is_some() && !header.xp_columns().any(|it| text_of(header, row, &it).is_some()) {
            remarks.push(Remark::NoXp);
        }
        if row.distinct().any(|(position, _)| header.is_unheaded(position)) {
            remarks.push(Remark::Unheaded);
        }
        for remark in remarks.into_iter().unique() {
            self.remark(remark, row);
        }
        if let Some(person) = person {
            self.people.push(person);
        }
        if let Some(arrival) = arrival {
            self.arrivals.push((row.number, arrival));
        }
    }

    fn begin_section(&mut self, status: Status, row: &Row) {
        self.section = Some(status);
        self.remark(Remark::Section, row);
    }

    fn remark(&mut self, remark: Remark, row: &Row) {
        self.remarks.entry(remark).or_default().push(row.number);
    }

    /// Counts a row's text towards [`MAX_TEXT`]. Some characters unfold to many times their length when names are
    /// compared, so the longer form counts.
    fn count_text(&mut self, header: &Header, row: &Row) -> Result<()> {
        for (position, text) in row.filled().filter(|(_, text)| text.len() <= limits::LIST.into()) {
            if !matches!(header.column_at(position), None | Some(Column::Sheet | Column::Portrait)) {
                self.text += if text.is_ascii() { text.len() } else { text.len().max(key(text).len()) };
            }
        }
        if self.text > MAX_TEXT { Err(Unreadable::TooMuchText) } else { Ok(()) }
    }

    /// Adds a problem for each row that has the name of an earlier one, and says how many there are.
    fn add_namesakes(&mut self, header: &Header) -> usize {
        if xpholder::is_its(header) {
            return 0;
        }
        let mut names = HashSet::new();
        let mut count = 0;
        for (row, arrival) in &self.arrivals {
            if arrival.status != Some(Status::Retired) && !names.insert(key(&arrival.name)) {
                self.problems.add(*row, header.label_of(&Column::Name), Flaw::Namesake(arrival.name.clone()));
                count += 1;
            }
        }
        count
    }

    fn into_contents(self, header: &Header) -> FileContents {
        let is_turned = self.problems.is_turned;
        let few = |names: Vec<String>| names.into_iter().unique().take(NAMED).collect_vec();
        let lists: [(fn(_) -> _, _); 4] = [
            (if is_turned { Note::UnusedRows } else { Note::UnusedColumns }, header.unused()),
            (Note::Coins, header.coins()),
            (Note::Sums, few(self.sums)),
            (Note::People, few(self.people)),
        ];
        let mut notes = if is_turned { vec![Note::Turned] } else { Vec::new() };
        for (note, list) in lists {
            if !list.is_empty() {
                notes.push(note(list));
            }
        }
        let about = if is_turned { Note::Columns } else { Note::Rows };
        notes.extend(self.remarks.into_iter().map(|(remark, rows)| about(remark, rows)));
        FileContents {
            characters: self.arrivals.into_iter().map(|(row, arrival)| Described::Row(row, arrival)).collect(),
            notes,
            names_repeat: xpholder::is_its(header),
            problems: self.problems,
        }
    }
}

/// Moves the items that are listed row by row under a merged name into its first row.
fn gather_items(header: &Header, rows: &mut [Row]) {
    let Some(column) = header.position(&Column::Items) else { return };
    for of_one in rows.chunk_by_mut(|before, row| only_goes_on(header, row, before)) {
        if of_one[1..].iter().any(|row| row.has_own(column)) {
            let items = of_one.iter().filter(|row| row.has_own(column)).map(|row| row.cell(column)).join("\n");
            of_one[0] = of_one[0].with_cell(column, &items);
        }
    }
}

/// Whether a row has a number in a column that takes one.
fn has_numbers(header: &Header, row: &Row) -> bool {
    let takes_one =
        |column: &Column| matches!(column, Column::Amount(_) | Column::Coin(_)) || column.gives_level_or_score();
    row.filled()
        .any(|(position, text)| header.column_at(position).is_some_and(takes_one) && text.contains(char::is_numeric))
}
