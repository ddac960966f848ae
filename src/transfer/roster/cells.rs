//! Reading single cells. A cell is read rightly or refused by name; nothing silently becomes 0.

use std::ops::RangeInclusive;

use rules::names::key;

use super::numbers::{self, Misread};
use crate::record::{Amount, UserId};
use crate::transfer::Flaw;
use crate::words::{shorten, tidy};

/// As much of a cell as a message quotes.
pub fn excerpt(text: &str) -> String {
    let text = text.trim();
    shorten(&tidy(&text[..text.floor_char_boundary(400)]), 70)
}

pub fn amount(text: &str, within: RangeInclusive<i64>, decimals: bool) -> Result<Amount, Flaw> {
    bounded(text, numbers::amount(text), within, decimals)
}

pub fn level(text: &str, most: i64) -> Result<u32, Flaw> {
    Ok(bounded(text, numbers::level(text), 0..=most, false)?.units() as u32)
}

fn bounded(
    text: &str,
    read: Result<Amount, Misread>,
    within: RangeInclusive<i64>,
    decimals: bool,
) -> Result<Amount, Flaw> {
    let (least, most) = within.into_inner();
    match read {
        Ok(it) if (least.into()..=most.into()).contains(&it) && (decimals || it.is_whole()) => Ok(it),
        Err(Misread::TwoWays) => Err(Flaw::TwoWays(excerpt(text))),
        _ => Err(Flaw::NotANumber { typed: excerpt(text), least, most, decimals }),
    }
}

/// A Discord id, bare or in one of the wrappings that keep a spreadsheet from rounding it. None for a person's name.
pub fn player(text: &str) -> Result<Option<UserId>, Flaw> {
    let folded = key(text);
    let bare = folded.trim_start_matches(['<', '@', '!', '=', '"', '\'']).trim_end_matches(['>', '"']);
    if bare.contains('e') && bare.replace(',', ".").parse::<f64>().is_ok() {
        return Err(Flaw::RoundedId(excerpt(text)));
    }
    let digits = bare.trim_end_matches(".0").replace(',', "");
    let is_meant_as_id = folded.starts_with("<@") || digits.bytes().filter(u8::is_ascii_digit).count() > 8;
    match digits.parse().ok().filter(|&id| UserId::is_plausible(id)) {
        None if is_meant_as_id || digits.bytes().all(|it| it.is_ascii_digit()) => Err(Flaw::NotAnId(excerpt(text))),
        id => Ok(id),
    }
}

/// Whether an id ends in zeros after the 15 digits that a spreadsheet keeps. One real id in a thousand does too.
pub fn looks_rounded(id: UserId) -> bool {
    id.to_string().get(15..).is_some_and(|tail| tail.len() >= 2 && tail.bytes().all(|digit| digit == b'0'))
}

/// Reads a trait's rating: a whole number, a percentage, or dots.
pub fn rating(text: &str) -> Result<i32, Flaw> {
    const FILLED: [char; 3] = ['●', '•', '⚫'];
    if text.chars().all(|c| FILLED.contains(&c) || "○◦⚪ ".contains(c)) {
        return Ok(text.matches(FILLED).count() as i32);
    }
    let most = i64::from(rules::rulebook::MAX_RATING);
    let number =
        crate::words::whole_number(text.trim_end_matches(['%', '％'])).filter(|it| (-most..=most).contains(it));
    Ok(number.map_or_else(|| amount(text, 0..=most, false).map(Amount::units), Ok)? as i32)
}

/// Whether a cell for items says that there are none.
pub fn means_no_items(text: &str) -> bool {
    text.len() <= 12 && (numbers::is_dash(text) || matches!(&*key(text), "0" | "none" | "n/a" | "なし" | "無し"))
}
