//! Checks of single values of an export, which need nothing else of the file.

use std::fmt::Display;
use std::hash::Hash;
use std::ops::RangeInclusive;

use itertools::Itertools;
use rules::names::key;

use super::Problem;
use crate::record::{
    Amount, Currency, Setting, Settings, StoredRulebook, checked_currency, checked_item, checked_name,
};
use crate::{limits, words};

pub type Checked<T = ()> = Result<T, Problem>;

pub fn currency(name: &str, terms: Option<&Currency>) -> Checked {
    text("currencies", name, limits::NAME)?;
    checked_currency(name)?;
    if let Some(terms) = terms {
        for it in [terms.weekly, terms.cap].into_iter().flatten() {
            amount(it, 0)?;
        }
        if let Some(filling) = &terms.fills {
            amount(filling.at, Amount::from_hundredths(1))?;
            at_most("into", filling.into.iter().count(), 2 * limits::CURRENCIES)?;
        }
    }
    Ok(())
}

/// Checks an item's name, and a count of it.
pub fn item(name: &str, count: i64, least: i64) -> Checked {
    text("items", name, limits::ITEM_NAME)?;
    checked_item(name)?;
    within(name, count, least..=limits::AMOUNT)
}

/// Checks the size of a rulebook. Its stored text can be longer than the file that it came from.
pub fn rulebook(rulebook: &StoredRulebook) -> Checked {
    at_most("rulebook", rulebook.text().len(), 2 * rules::rulebook::MAX_BYTES)
}

pub fn set(settings: &mut Settings, setting: Setting, value: &str) -> Checked {
    at_most(setting.name(), value.len(), limits::LIST.into())?;
    Ok(settings.set(setting, value)?)
}

/// Checks a name. Names from before invisible characters were ignored are still stored, so one that has any is let
/// through.
pub fn name(name: &str) -> Checked {
    text("name", name, limits::NAME)?;
    match checked_name(name) {
        Err(why) if stored_key(name).1.is_empty() => Err(why.into()),
        _ => Ok(()),
    }
}

/// What tells stored names apart: their key, and for the same reason each invisible character and its place.
pub fn stored_key(name: &str) -> (String, String) {
    let is_invisible = |c: char| !c.is_ascii() && key(c.encode_utf8(&mut [0; 4])).is_empty();
    let invisible = name.chars().enumerate().filter(|&(_, c)| is_invisible(c));
    (key(name), invisible.map(|(place, c)| format!("{place}{c}")).collect())
}

/// Checks that one command could have moved an amount.
pub fn amount(amount: impl Into<Amount>, least: impl Into<Amount>) -> Checked {
    within_amounts("amount", amount.into(), least.into()..=limits::AMOUNT.into())
}

pub fn reason(key: &'static str, reason: Option<&str>) -> Checked {
    reason.map_or(Ok(()), |it| text(key, it, limits::REASON))
}

pub fn text(key: &'static str, text: &str, most: u16) -> Checked {
    let fits = (1..=most.into()).contains(&text.chars().count()) && words::tidy(text) == text;
    ensure(fits, || Problem::NotALine { key, text: words::shorten(text, 100), most })
}

pub fn once<T: Clone + Display + Eq + Hash>(key: &'static str, items: impl Iterator<Item = T>) -> Checked {
    items.duplicates().next().map_or(Ok(()), |twin| Err(Problem::Twice { key, value: twin.to_string() }))
}

pub fn at_most(key: &'static str, count: usize, most: usize) -> Checked {
    ensure(count <= most, || Problem::TooMany { key, most })
}

/// Checks the values before and after a change.
pub fn both(key: &str, [from, to]: [impl Into<i64>; 2], range: RangeInclusive<i64>) -> Checked {
    within(key, from, range.clone())?;
    within(key, to, range)
}

/// Checks how many of something a deed has.
pub fn count(key: &str, count: u32, least: i64) -> Checked {
    within(key, count, least..=limits::COUNT)
}

/// Checks a value on a sheet against what the history adds up to.
pub fn is_the_sum(key: &str, value: Amount, sum: Amount) -> Checked {
    ensure(value == sum, || Problem::NotTheSum { key: key.to_owned(), value, sum })
}

pub fn within(key: &str, value: impl Into<i64>, range: RangeInclusive<i64>) -> Checked {
    within_amounts(key, Amount::whole(value.into()), Amount::whole(*range.start())..=Amount::whole(*range.end()))
}

pub fn within_amounts(key: &str, value: Amount, range: RangeInclusive<Amount>) -> Checked {
    let (least, most) = range.clone().into_inner();
    ensure(range.contains(&value), || Problem::OutOfRange { key: key.to_owned(), value, least, most })
}

pub fn ensure(holds: bool, problem: impl FnOnce() -> Problem) -> Checked {
    if holds { Ok(()) } else { Err(problem()) }
}
