//! What a reader left out, or read in a particular way.

use itertools::Itertools;

use super::problems::place;
use crate::limits;
use crate::text::games::sword_world::{feat_name, lesson_name};
use crate::text::terms::{self, slug};
use crate::text::{commas, export_note, quoted, signed, some_of, t, word};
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

        Note::OtherEdition(edition) => t!(note_other_edition, edition, campaign = edition.other()),
        Note::UnknownRace(race) => t!(note_unknown_race, race = quoted(race)),
        Note::UnknownClass { key, level } => t!(note_unknown_class, key, level),
        Note::UnknownFeat(feat) => t!(note_unknown_feat, feat = quoted(feat)),
        Note::SlotNotOpen(name) => t!(note_slot_not_open, name = quoted(&lesson_name(&feat_name(name)))),
        Note::HpBonus { sheet, rules } => t!(note_hp_bonus, sheet, rules, bonus = signed(sheet - rules)),
        Note::MpBonus { sheet, rules } => t!(note_mp_bonus, sheet, rules, bonus = signed(sheet - rules)),
        Note::NoMp => t!(note_no_mp),
        Note::ReputationOverspent(points) => t!(note_reputation_overspent, points),
        Note::Shortened(text) => t!(note_shortened, text = quoted(text), most = limits::NAME),
        Note::RoundedDown { balance, to } => t!(note_rounded_down, amount = terms::amount(balance, *to)),
        Note::BelowZero { balance, amount } => t!(note_below_zero, amount = terms::amount(balance, *amount)),
        Note::Prose { balance, typed, used } => {
            t!(note_prose, typed = quoted(typed), used = terms::amount(balance, *used))
        }
        Note::LeftOut(extra, value) => t!(note_left_out, what = slug(*extra), value),
        Note::LeftOutFor(extra, classes) => {
            let each = classes.iter().map(|(class, bonus)| [word(class)].into_iter().chain(bonus.clone()).join(" "));
            t!(note_left_out, what = slug(*extra), value = commas(each))
        }

        Note::ForGmToGive { balance, amount } => t!(note_for_gm_to_give, amount = terms::amount(balance, *amount)),
        Note::ForGmToMark => t!(note_for_gm_to_mark),
        Note::Export(note) => export_note(note),
    }
}

/// `rows` says which rows or columns it is about.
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
        Remark::RoundedDown => t!(remark_rounded_down, rows),
        Remark::Fraction => t!(remark_fraction, rows),
        Remark::OtherLevel => t!(remark_other_level, rows),
        Remark::OtherTotal => t!(remark_other_total, rows),
    }
}
