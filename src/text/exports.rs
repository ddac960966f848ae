//! Why an export is refused, and what reading one notes.

use itertools::Itertools;

use super::{invalid, quoted, some_of, t};
use crate::transfer::export::{Fault, MAX_UNPACKED, Note, Problem};

/// The most names that a note lists.
const LISTED: usize = 5;

pub fn export_fault(fault: &Fault) -> String {
    match fault {
        Fault::TooLarge => t!(export_too_large_unpacked, mib = MAX_UNPACKED >> 20),
        Fault::Damaged(cause) => t!(export_damaged, cause),
        Fault::NotText => t!(export_not_text),
        Fault::Json { line, column, cause } => t!(export_bad_json, line, column, cause),
        Fault::ItemTooLarge { line } => t!(export_item_too_large, line),
        Fault::Newer(format) => t!(export_newer, format),
        Fault::At { place, problem: it } if place.is_empty() => t!(export_problem, problem = problem(it)),
        Fault::At { place, problem: it } => {
            t!(
                export_problem_at,
                place = place.iter().map(|step| crate::words::tidy(step)).join(" › "),
                problem = problem(it)
            )
        }
        Fault::NoCharacters => t!(export_no_characters),
        Fault::OtherSystem { found, wanted } => t!(export_other_system, found, wanted),
    }
}

fn problem(problem: &Problem) -> String {
    match problem {
        Problem::UnknownKey(key) => t!(export_unknown_key, key = quoted(key)),
        Problem::MissingKey(key) => t!(export_missing_key, key = quoted(key)),
        Problem::WrongType { key, cause } => t!(export_wrong_type, key, cause),
        Problem::OutOfRange { key, value, least, most } => t!(export_out_of_range, key, value, least, most),
        Problem::TooMany { key, most } => t!(export_too_many, key, most),
        Problem::NotALine { key, text, most } => t!(export_not_a_line, key, text = quoted(text), most),
        Problem::Invalid(why) => invalid(why),
        Problem::Twice { key, value } => t!(export_twice, key, value = quoted(value)),
        Problem::NotInFile { key, value } => t!(export_not_in_file, key, value = quoted(value)),
        Problem::OutOfOrder(key) => t!(export_out_of_order, key),
        Problem::Disagrees(key, other) => t!(export_disagrees, key, other),
        Problem::NotTheSum { key, value, sum } => t!(export_not_the_sum, key, value, sum),
        Problem::NotInSystem(key) => t!(export_not_in_system, key),
        Problem::Impossible(key) => t!(export_impossible, key),
    }
}

/// A sentence or a few, in plain text.
pub fn export_note(note: &Note) -> String {
    match note {
        Note::Reworked(names) => t!(export_note_reworked, names = some_of(names, LISTED)),
        Note::SharesLeftOut(names) => t!(export_note_shares_left_out, names = some_of(names, LISTED)),
        Note::TraitsLeft { name, traits, unsettled } => {
            let mut left = traits.clone();
            if *unsettled > 0 {
                left.push(t!(export_marks_and_rolls, count = unsettled));
            }
            t!(export_traits_left, name, left = super::some_of(left, 10))
        }
        Note::NoHistory => t!(export_note_no_history),
        Note::Unsettled { name, choices, failures, shards } => super::sentences(
            [
                (*choices > 0).then(|| t!(export_note_choices, name, count = choices)),
                (*failures > 0).then(|| t!(export_note_failures, name, count = failures)),
                (*shards > 0).then(|| t!(export_note_shards, name, count = shards)),
            ]
            .into_iter()
            .flatten(),
        ),
        Note::PostingXp { name, xp } => t!(import_posting_xp_left_out, name, xp),
        Note::NoCurrency { name, currency, amount } => t!(export_note_no_currency, name, currency, amount),
    }
}
