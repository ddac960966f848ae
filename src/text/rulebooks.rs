//! What is wrong with a rulebook, or with one of its formulas, in plain text.

use rules::formula::{self, FormulaError};
use rules::rulebook::{MAX_NAME, Why};

use super::refusals::or_did_you_mean;
use super::terms::slug;
use super::{any_of, invalid, quoted, refusal, sentences, t};
use crate::record::{FormulaFailure, RulebookFault, WhyNot};
use crate::refusal::Refusal;
use crate::words::shorten;

pub fn fault_on_line(fault: &RulebookFault) -> String {
    t!(fault_on_line, line = fault.line.to_string(), fault = self::fault(fault))
}

pub fn fault(RulebookFault { key, why, .. }: &RulebookFault) -> String {
    let why = match why {
        WhyNot::Rulebook(why) => of_rulebook(why),
        WhyNot::Setting(why) => invalid(why),
    };
    if key.is_empty() { why } else { t!(explained, text = shorten(key, 100), explanation = why) }
}

/// Why a command cannot change what the rulebook rests on.
pub fn in_the_way(faults: &[RulebookFault]) -> String {
    const SHOWN: usize = 3;
    let said = |fault: &RulebookFault| match &fault.why {
        // The name is spelt rightly. It is what the command would take away.
        WhyNot::Rulebook(Why::Unknown { typed, .. }) => {
            t!(fault_rests_on, key = shorten(&fault.key, 100), name = quoted(typed))
        }
        _ => self::fault(fault),
    };
    t!(refuse_rulebook_in_the_way, faults = sentences(faults.iter().take(SHOWN).map(said)))
}

pub fn formula_failure(FormulaFailure { formula, character, why }: &FormulaFailure) -> String {
    t!(refuse_formula, formula = quoted(formula), name = character, why = t!(formula_fails, why = slug(*why)))
}

fn of_rulebook(why: &Why) -> String {
    match why {
        Why::Syntax { cause, text } => t!(fault_syntax, text = quoted(text), cause = shorten(cause, 120)),
        Why::CurlyQuotes => t!(fault_curly_quotes),
        Why::Unknown { typed, near } => unknown(typed, near),
        Why::BelongsAtTop => t!(fault_belongs_at_top),
        Why::Expected(what) => t!(fault_expected, what = slug(*what)),
        Why::OneOf(values) => t!(fault_one_of, values = any_of(values)),
        Why::OutOfRange { least, most } => t!(fault_out_of_range, least, most),
        Why::TooFine => t!(fault_too_fine),
        Why::TooMany(most) => t!(fault_too_many, most),
        Why::Formula(error) => of_formula(error),
        Why::Roll(error) => refusal(&Refusal::Notation(error.clone())),
        Why::BadName => t!(fault_bad_name, most = MAX_NAME),
        Why::BadTableName => t!(fault_bad_table_name),
        Why::Taken(name) => t!(fault_taken, name = quoted(name)),
        Why::Needs(key) => t!(fault_needs, key),
        Why::Excludes(key) => t!(fault_excludes, key),
        Why::NeedsLevels => t!(fault_needs_levels),
        Why::NotInThisGame => t!(fault_not_in_this_game),
        Why::FillsItself => t!(fault_fills_itself),
        Why::GrantsXp => t!(fault_grants_xp),
    }
}

fn of_formula(error: &FormulaError) -> String {
    match error {
        FormulaError::TooLong => t!(fault_formula_too_long, most = formula::MAX_LENGTH),
        FormulaError::TooDeep => t!(fault_formula_too_deep, most = rules::dice::MAX_DEPTH),
        FormulaError::Unfinished => t!(fault_formula_unfinished),
        FormulaError::Malformed(rest) => t!(fault_formula_malformed, rest = quoted(rest)),
        FormulaError::CommaInNumber => t!(fault_formula_comma_in_number),
        FormulaError::UnknownName { typed, near } => unknown(typed, near),
        FormulaError::NotHere(typed) => t!(fault_not_here, typed = quoted(typed)),
        FormulaError::NeedsComparison => t!(fault_needs_comparison),
        FormulaError::Fails(why) => t!(formula_fails, why = slug(*why)),
    }
}

fn unknown(typed: &str, near: &[String]) -> String {
    or_did_you_mean(t!(fault_unknown, typed = quoted(typed)), near, t!(fault_unknown_hint))
}
