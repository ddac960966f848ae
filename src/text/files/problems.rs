//! What is wrong with a roster's rows.

use itertools::Itertools;

use crate::record::Invalid;
use crate::text::{any_of, invalid, quoted, some_of, t, terms};
use crate::transfer::{Flaw, Problem, Problems};

/// A line for each. Whole rows that follow each other and are wrong alike share one.
pub fn problems(problems: &Problems) -> Vec<String> {
    let maybe_xp = Some(&problems.maybe_xp).filter(|headings| !headings.is_empty()).map(|headings| {
        t!(roster_no_xp, count = headings.len(), columns = some_of(headings.iter().map(|it| quoted(it)), 20))
    });
    let alike =
        |one: &Problem, next: &Problem| one.heading.is_none() && next.heading.is_none() && one.flaw == next.flaw;
    let listed = problems.listed.chunk_by(alike).flat_map(|alike| alike.chunks(100)).map(|alike| {
        let (rows, why) = (some_of(alike.iter().map(|it| it.row), 100), flaw(&alike[0].flaw));
        match &alike[0].heading {
            Some(heading) => t!(roster_bad_cell, row = rows, heading, why),
            None => t!(roster_bad_rows, count = alike.len(), rows, why),
        }
    });
    let unlisted = (problems.unlisted > 0).then(|| t!(roster_more_problems, count = problems.unlisted));
    maybe_xp.into_iter().chain(listed).chain(unlisted).collect_vec()
}

fn flaw(flaw: &Flaw) -> String {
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
        Flaw::NearRace { typed, near } => {
            t!(flaw_near_race, typed = quoted(typed), near = any_of(near.iter().map(|it| terms::race(it))))
        }
        Flaw::NearFeat { typed, near } => {
            t!(flaw_near_feat, typed = quoted(typed), near = any_of(near.iter().map(|it| terms::feat(it))))
        }
        Flaw::Invalid(Invalid::LevelIsBought) => t!(flaw_level_is_bought),
        Flaw::Invalid(why) => invalid(why),
    }
}
