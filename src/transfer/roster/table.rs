//! The rows under a header: which are characters, and what is to be said of them all.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use itertools::Itertools;
use rules::names::key;

use super::cells::{FORMULA_ERRORS, excerpt};
use super::columns::Column;
use super::header::Header;
use super::numbers;
use super::row::{RowReader, misalignment, text_of};
use super::rows::Row;
use super::sums::{Totals, labels_a_sum};
use super::{MAX_TEXT, xpholder};
use crate::limits;
use crate::record::{Amount, Arrival, Campaign, Described, Status};
use crate::transfer::{Flaw, Note, Problems, Reading, Remark, Result, Unreadable};

/// How many labels or people's names a note keeps.
const NAMED: usize = 12;
/// In bytes. A longer cell is prose, whatever numbers it mentions.
const LONGEST_NUMBERS: usize = 80;

#[derive(Default)]
struct Table {
    arrivals: Vec<(usize, Arrival)>,
    problems: Problems,
    remarks: BTreeMap<Remark, Vec<usize>>,
    sums: Vec<String>,
    totals: Totals,
    people: Vec<String>,
    /// The positions of the unused columns that hold numbers.
    numeric: BTreeSet<usize>,
    /// Whether any row [does](gives_xp).
    gives_xp: bool,
    /// Rows that are meant as characters, readable or not.
    characters: usize,
    /// Bytes, towards [`MAX_TEXT`].
    text: usize,
}

pub fn read(header: Header, rows: impl Iterator<Item = Result<Row>>) -> Result<(Campaign, Reading)> {
    header.check()?;
    let mut table = Table::default();
    for row in rows {
        let row = row?;
        if row.number > header.row && row.filled().next().is_some() {
            table.add(&header, &xpholder::rejoined(&header, row))?;
        }
    }
    if table.characters == 0 {
        return Err(Unreadable::NoCharacters);
    }
    let reading = table.into_reading(&header);
    Ok((header.campaign, reading))
}

impl Table {
    fn add(&mut self, header: &Header, row: &Row) -> Result<()> {
        self.count_text(header, row)?;
        let misaligned = misalignment(header, row);
        if !row.unclosed && self.skips(header, row) {
            return Ok(());
        }
        self.totals.add(header, row);
        self.characters += 1;
        if self.characters > limits::CHARACTERS {
            return Err(Unreadable::TooManyCharacters);
        }
        if let Some(flaw) = misaligned {
            self.problems.add(row.number, None, flaw);
            return Ok(());
        }
        let mut reader = RowReader::new(header, row, &mut self.problems);
        let arrival = reader.arrival();
        let RowReader { mut remarks, person, .. } = reader;
        if header.headings.len() > 1 && row.filled().count() == 1 {
            remarks.push(Remark::OnlyAName);
        } else if header.xp_columns().next().is_some() && !gives_xp(header, row) {
            remarks.push(Remark::NoXp);
        }
        remarks.extend(row.filled().any(|(position, _)| header.is_unheaded(position)).then_some(Remark::Unheaded));
        for remark in remarks.into_iter().unique() {
            self.remarks.entry(remark).or_default().push(row.number);
        }
        self.people.extend(person);
        self.arrivals.extend(arrival.map(|arrival| (row.number, arrival)));
        self.look_for_xp(header, row);
        Ok(())
    }

    /// Some characters unfold to many times their length when names are compared, so the longer form counts.
    fn count_text(&mut self, header: &Header, row: &Row) -> Result<()> {
        for (position, text) in row.filled().filter(|(_, text)| text.len() <= limits::LIST.into()) {
            if !matches!(header.columns.get(position), None | Some(None | Some(Column::Sheet | Column::Portrait))) {
                self.text += if text.is_ascii() { text.len() } else { text.len().max(key(text).len()) };
            }
        }
        if self.text > MAX_TEXT { Err(Unreadable::TooMuchText) } else { Ok(()) }
    }

    /// Whether the row is the spreadsheet's own: a sum, the header again, or one with no name and only zeros.
    fn skips(&mut self, header: &Header, row: &Row) -> bool {
        let cell = |column| text_of(header, row, &column);
        let name = cell(Column::Name);
        let label = name.or_else(|| row.filled().map(|(_, text)| text).next()).filter(|text| labels_a_sum(text));
        // A sum has no words in it but its label. It may even have added up the ids.
        let is_word = |text: &str| Some(text) != label && text.contains(|c: char| c.is_alphabetic() || c == '<');
        let has_words = || {
            let is_person = |text: &str| is_word(text) && text.parse::<f64>().is_err();
            [Column::Status, Column::Race, Column::Classes].into_iter().filter_map(cell).any(is_word)
                || [Column::Player, Column::PlayerId].into_iter().filter_map(cell).any(is_person)
        };
        if let Some(label) = label.filter(|_| !has_words() && (name.is_none() || !xpholder::is_its(header))) {
            self.sums.push(excerpt(label));
            self.totals.start_group();
            return true;
        }
        if name.is_none() && !has_words() && self.totals.are_in(header, row) {
            self.remarks.entry(Remark::Sum).or_default().push(row.number);
            self.totals.start_group();
            return true;
        }
        let is_nothing = |text: &str| {
            FORMULA_ERRORS.contains(&text) || (text.len() < 30 && numbers::amount(text) == Ok(Amount::ZERO))
        };
        let is_blank = |column: &Column| match (column, text_of(header, row, column)) {
            (_, None) | (Column::Player | Column::PlayerId, _) => true,
            (Column::Level, Some("1")) => true,
            (_, Some(text)) => is_nothing(text),
        };
        if name.is_none() && header.columns.iter().flatten().all(is_blank) {
            self.remarks.entry(Remark::Nameless).or_default().push(row.number);
            return true;
        }
        let repeats =
            |column: &Column| text_of(header, row, column).map(excerpt).as_deref() == header.heading_of(column);
        header.known() > 1 && header.columns.iter().flatten().all(repeats)
    }

    fn look_for_xp(&mut self, header: &Header, row: &Row) {
        self.gives_xp |= gives_xp(header, row);
        if self.gives_xp {
            return;
        }
        // Classes give a level, so beside them a note such as `owes 5 G` is only a note.
        let may_be_level = |text: &str| !header.has_classes() || !text.contains(char::is_alphabetic);
        let unused =
            row.filled().filter(|&(position, text)| text.len() <= LONGEST_NUMBERS && !header.is_known(position));
        for (position, text) in unused.filter(|(_, text)| text.contains(char::is_numeric)) {
            let holds_number = || numbers::is_number(text) || (numbers::has_number(text) && may_be_level(text));
            if !self.numeric.contains(&position) && holds_number() {
                self.numeric.insert(position);
            }
        }
    }

    fn into_reading(mut self, header: &Header) -> Reading {
        let (names_repeat, mut names) = (xpholder::is_its(header), HashSet::new());
        for (row, arrival) in self.arrivals.iter().filter(|(_, it)| !names_repeat && it.status != Some(Status::Retired))
        {
            if !names.insert(key(&arrival.name)) {
                self.problems.add(*row, header.heading_of(&Column::Name), Flaw::Namesake(arrival.name.clone()));
            }
        }
        let few = |names: Vec<String>| names.into_iter().unique().take(NAMED).collect_vec();
        let lists: [(fn(_) -> _, _); 3] =
            [(Note::UnusedColumns, header.unused()), (Note::Sums, few(self.sums)), (Note::People, few(self.people))];
        let lists = lists.into_iter().filter(|(_, list)| !list.is_empty()).map(|(note, list)| note(list));
        let numeric = self.numeric.into_iter().filter(|_| !self.gives_xp);
        Reading {
            characters: self.arrivals.into_iter().map(|(row, arrival)| Described::Row(row, arrival)).collect(),
            notes: lists.chain(self.remarks.into_iter().map(|(remark, rows)| Note::Rows(remark, rows))).collect(),
            names_repeat,
            problems: self.problems,
            maybe_xp: numeric.map(|position| header.label(position)).collect(),
        }
    }
}

fn gives_xp(header: &Header, row: &Row) -> bool {
    header.xp_columns().any(|column| text_of(header, row, &column).is_some())
}
