//! What is wrong with a roster's rows.

use itertools::Itertools;

use crate::limits;
use crate::record::Invalid;
use crate::text::{games, invalid, quoted, sentences, some_of, t};
use crate::transfer::roster::column_letters;
use crate::transfer::{Flaw, Pick, Problem, Problems, Question, Topic};

/// A line for each, or the question that comes first. Whole rows that follow each other and are wrong alike share one.
pub fn problems(problems: &Problems) -> Vec<String> {
    let is_turned = problems.is_turned;
    let alike =
        |one: &Problem, next: &Problem| one.heading.is_none() && next.heading.is_none() && one.flaw == next.flaw;
    let listed = problems.listed.chunk_by(alike).flat_map(|alike| alike.chunks(100)).map(|alike| {
        let rows = some_of(alike.iter().map(|it| place(it.row, is_turned)), 100);
        let why = flaw(&alike[0].flaw);
        match (&alike[0].heading, is_turned) {
            (Some(heading), false) => t!(roster_bad_cell, row = rows, heading, why),
            (Some(heading), true) => t!(roster_bad_turned_cell, column = rows, heading, why),
            (None, false) => t!(roster_bad_rows, count = alike.len(), rows, why),
            (None, true) => t!(roster_bad_columns, count = alike.len(), columns = rows, why),
        }
    });
    let mut lines = problems.question.iter().map(|it| question(it, is_turned)).chain(listed).collect_vec();
    if let (Some(sheet), Some(first)) = (&problems.sheet, lines.first_mut()) {
        *first = sentences([sheets_read(&[sheet]), first.clone()]);
    }
    if problems.unlisted > 0 {
        lines.push(t!(roster_more_problems, count = problems.unlisted));
    }
    lines
}

pub(super) fn sheets_read(sheets: &[impl AsRef<str>]) -> String {
    t!(roster_sheets_read, count = sheets.len(), sheets = some_of(sheets.iter().map(|it| quoted(it.as_ref())), 6))
}

/// A row's number, or in a sheet that was turned round the letters of the column that it was.
pub(super) fn place(row: usize, is_turned: bool) -> String {
    if is_turned { column_letters(row - 1) } else { row.to_string() }
}

fn question(Question { topic, choices, .. }: &Question, is_turned: bool) -> String {
    let named = choices.iter().filter(|choice| choice.pick != Pick::Nothing).collect_vec();
    let count = named.len();
    let labels = some_of(named.iter().map(|choice| quoted(&choice.label)), 6);
    let asked = match topic {
        Topic::Sheet => t!(question_sheet, sheets = labels),
        Topic::Name => t!(question_name, count, columns = labels),
        Topic::Xp if count < choices.len() => t!(question_unheaded_xp, count, columns = labels),
        Topic::Xp => t!(question_xp, columns = labels),
    };
    if is_turned { sentences([t!(question_turned), asked]) } else { asked }
}

pub(super) fn flaw(flaw: &Flaw) -> String {
    match flaw {
        Flaw::UnclosedQuote => t!(flaw_unclosed_quote),
        Flaw::ExtraCells => t!(flaw_extra_cells),
        Flaw::SplitNumber => t!(flaw_split_number),
        Flaw::CutShort => t!(flaw_cut_short),
        Flaw::NoName => t!(flaw_no_name),
        Flaw::Namesake(name) => t!(flaw_namesake, name = quoted(name)),
        Flaw::TooLong => t!(flaw_too_long),
        Flaw::Formula => t!(flaw_formula),
        Flaw::NotANumber { typed, least, most, decimals } => {
            t!(flaw_number, typed = quoted(typed), least, most, decimals)
        }
        Flaw::TwoWays(typed) => t!(flaw_two_ways, typed = quoted(typed)),
        Flaw::NotAnId(typed) => t!(flaw_id, typed = quoted(typed)),
        Flaw::RoundedId(typed) => t!(flaw_rounded_id, typed = quoted(typed)),
        Flaw::NotAStatus(typed) => t!(flaw_status, typed = quoted(typed)),
        Flaw::NotATick(typed) => t!(flaw_tick, typed = quoted(typed)),
        Flaw::TwoStatuses => t!(flaw_two_statuses),
        Flaw::PartOfACopper(typed) => t!(flaw_part_of_a_copper, typed = quoted(typed)),
        Flaw::PastLargestAmount => t!(flaw_past_largest_amount, most = limits::AMOUNT),
        Flaw::Game(flaw) => games::flaw(flaw),
        Flaw::Invalid(Invalid::LevelIsBought) => t!(flaw_level_is_bought),
        Flaw::Invalid(why) => invalid(why),
    }
}
