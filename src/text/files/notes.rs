//! What a reader left out, or read in a particular way.

use super::problems::place;
use crate::limits;
use crate::text::{export_note, games, quoted, some_of, t, terms};
use crate::transfer::{Note, Remark};

pub fn note(note: &Note) -> String {
    let some = |texts: &[String]| some_of(texts.iter().map(|text| quoted(text)), 12);
    match note {
        Note::Worksheet(name) => t!(note_worksheet, name = quoted(name)),
        Note::UnusedColumns(headings) => t!(note_unused_columns, columns = some(headings)),
        Note::Rows(what, rows) => remark(*what, t!(roster_rows, count = rows.len(), rows = some_of(rows, 10))),
        Note::Turned => t!(note_turned),
        Note::UnusedRows(headings) => t!(note_unused_rows, rows = some(headings)),
        Note::Columns(what, columns) => {
            let letters = some_of(columns.iter().map(|&column| place(column, true)), 10);
            remark(*what, t!(roster_columns, count = columns.len(), columns = letters))
        }
        Note::Coins(headings) => t!(note_coins, columns = some(headings)),
        Note::Sums(labels) => t!(note_sums, labels = some(labels)),
        Note::People(names) => t!(note_people, names = some_of(names.iter().take(5).map(|it| quoted(it)), 5)),
        Note::Numbered(names) => t!(note_numbered, names = some(names)),

        Note::ForGmToGive { balance, amount } => t!(note_for_gm_to_give, amount = terms::amount(balance, *amount)),
        Note::ItemsForGmToGive(lots) => {
            t!(note_items_for_gm, items = crate::text::some_of(lots.iter().map(crate::text::word), 8))
        }
        Note::ForGmToMark => t!(note_for_gm_to_mark),
        Note::Export(note) => export_note(note),
        Note::Game(note) => games::file_note(note),
    }
}

/// Words a remark about the rows or columns that `rows` names.
fn remark(remark: Remark, rows: String) -> String {
    match remark {
        Remark::Nameless => t!(remark_nameless, rows),
        Remark::LoneName => t!(remark_lone_name, rows),
        Remark::Section => t!(remark_section, rows),
        Remark::OnlyAName => t!(remark_only_a_name, rows),
        Remark::NoXp => t!(remark_no_xp, rows),
        Remark::Unheaded => t!(remark_unheaded, rows),
        Remark::IdMayBeRounded => t!(remark_rounded_id, rows),
        Remark::BadAddress => t!(remark_bad_address, rows, most = limits::ADDRESS),
        Remark::ItemsAreANumber => t!(remark_items_are_a_number, rows),
        Remark::RoundedDown => t!(remark_rounded_down, rows),
        Remark::Fraction => t!(remark_fraction, rows),
        Remark::OtherLevel => t!(remark_other_level, rows),
        Remark::OtherTotal => t!(remark_other_total, rows),
    }
}
