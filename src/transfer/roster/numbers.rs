//! Numbers as people type them and spreadsheets format them.

use std::sync::LazyLock;

use regex::Regex;

use super::formulas::FORMULA_ERRORS;
use crate::record::Amount;
use crate::words::{narrow, whole_number};

const UNITS: [&str; 11] = ["exp", "xp", "gp", "gold", "g", "ガメル", "点", "points", "pts", "pt", "ep"];
/// In bytes, no number is longer.
const LONGEST: usize = 40;
const MULTIPLES: [(&str, i128); 2] = [("k", 1_000), ("万", 10_000)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Misread {
    /// Or it is below zero, or has a third decimal place.
    NoNumber,
    /// In `12.400`, the dot could mark thousands or decimals.
    TwoWays,
}

/// Reads an amount: `12,400`, `12 400`, `12'400`, `12400.00`, `12.400,50`, `1700 G`, `3.5k`, or a dash for zero.
pub fn amount(text: &str) -> Result<Amount, Misread> {
    if is_dash(text) {
        return Ok(Amount::ZERO);
    }
    let folded = narrow(text).to_lowercase().replace('’', "'");
    let bare = UNITS.iter().find_map(|unit| folded.strip_suffix(unit)).unwrap_or(&folded).trim();
    let multiple = MULTIPLES.iter().find_map(|&(sign, times)| Some((bare.strip_suffix(sign)?.trim_end(), times)));
    let (bare, times) = multiple.unwrap_or((bare, 1));
    let (whole, decimals) = split_decimals(bare, times > 1)?;
    if bare.starts_with(['-', '−']) || decimals.len() > 20 || !decimals.bytes().all(|it| it.is_ascii_digit()) {
        return Err(Misread::NoNumber);
    }
    let whole = whole_number(&whole.replace(['.', '\''], ",")).ok_or(Misread::NoNumber)?;
    let fraction = decimals.parse::<i128>().unwrap_or(0) * times * 100;
    let scale = 10_i128.pow(decimals.len() as u32);
    let hundredths = i64::try_from(i128::from(whole) * times * 100 + fraction / scale).ok();
    hundredths.filter(|_| fraction % scale == 0).map(Amount::from_hundredths).ok_or(Misread::NoNumber)
}

/// As [`amount`], and also `Lv. 5` or `5th`.
pub fn level(text: &str) -> Result<Amount, Misread> {
    const WORDS: [&str; 8] = ["level", "lvl", "lv", "レベル", "st", "nd", "rd", "th"];
    let folded = narrow(text).to_lowercase();
    let bare = WORDS.iter().fold(&*folded, |it, word| it.trim_start_matches(word).trim_end_matches(word).trim());
    amount(bare.trim_start_matches(['.', ' ']))
}

/// A number as a spreadsheet writes the result of a formula: digits, a dot, and at least so many `places`.
pub fn computed(text: &str, places: usize) -> Option<f64> {
    let (whole, decimals) = text.split_once('.')?;
    let is_plain = [whole, decimals].iter().all(|part| part.bytes().all(|it| it.is_ascii_digit()));
    (is_plain && decimals.len() >= places && amount(text) != Err(Misread::TwoWays)).then(|| text.parse().ok())?
}

/// Whether it is one number above zero, however that is written.
pub fn is_number(text: &str) -> bool {
    let read = amount(text);
    read.is_ok_and(Amount::is_positive)
        || read == Err(Misread::TwoWays)
        || text.parse::<f64>().is_ok_and(f64::is_normal)
}

/// Whether a cell is a number, zero included, and no word.
pub fn is_figure(text: &str) -> bool {
    text.len() <= LONGEST
        && text.contains(char::is_numeric)
        && (amount(text) != Err(Misread::NoNumber) || is_number(text))
}

/// Whether a cell is what a formula makes of empty ones: zero, or an error.
pub fn is_nothing(text: &str) -> bool {
    FORMULA_ERRORS.contains(&text) || (text.len() <= LONGEST && amount(text) == Ok(Amount::ZERO))
}

/// The number that a cell is, or that it starts with as `900/2700` does. A dot before three digits marks thousands.
pub fn leading(text: &str) -> Option<f64> {
    let first = text.split('/').next().filter(|first| first.len() <= LONGEST)?.trim();
    match amount(first) {
        Ok(amount) => Some(amount.to_f64()),
        Err(Misread::TwoWays) => first.replace('.', "").parse().ok(),
        Err(Misread::NoNumber) => first.parse().ok(),
    }
}

/// Whether a number above zero is among its words, as in `Fighter 5` and `900/2700`. Dates, times and addresses have
/// none.
pub fn has_number(text: &str) -> bool {
    const WORD: &str = r"(^|[^0-9A-Za-z_])0*[1-9１-９]|[A-Za-z][1-9][0-9]?($|[^0-9A-Za-z])";
    const OTHER: &str = r"(?ix) :// | www\. | @ | \#[0-9]{4} | [0-9]:[0-9]{2} | (utc|gmt) \x20? [-+−] | [0-9０-９][年月]
        | (^|[^0-9]) ([0-9]{4}|[0-9]{1,2}) [-/.] [0-9]{1,2} [-/.] ([0-9]{4}|[0-9]{1,2}) ($|[^0-9])
        | (^|[^a-z]) (jan|january|feb|february|mar|march|apr|april|may|june?|july?|aug|august|sept?|september
                      |oct|october|nov|november|dec|december) ($|[^a-z])";
    static PATTERNS: LazyLock<[Regex; 2]> =
        LazyLock::new(|| [WORD, OTHER].map(|pattern| Regex::new(pattern).expect("the pattern is valid")));
    let [word, other] = &*PATTERNS;
    word.is_match(text) && !other.is_match(text)
}

pub fn is_dash(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| matches!(c, '-' | '‐' | '–' | '—' | '―' | '−' | '－' | 'ー' | 'ｰ'))
}

/// What is before the decimal mark, and what is after it.
fn split_decimals(text: &str, is_multiple: bool) -> Result<(&str, &str), Misread> {
    let Some((whole, rest)) = text.rsplit_once(['.', ',']) else { return Ok((text, "")) };
    let (mark, other) = if text[whole.len()..].starts_with('.') { ('.', ',') } else { (',', '.') };
    let could_group = rest.len() == 3 && (1..=3).contains(&whole.len()) && whole != "0";
    match mark {
        _ if whole.contains(mark) && whole.contains(other) => Err(Misread::NoNumber),
        _ if whole.contains(mark) => Ok((text, "")),
        '.' if could_group && !is_multiple && whole_number(&[whole, rest].concat()).is_some() => Err(Misread::TwoWays),
        ',' if could_group => Ok((text, "")),
        _ => Ok((whole, rest)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_they_are_written() {
        let twelve_thousand =
            ["12,400", "12 400", "12'400", "12400.00", "12.400,00", "12,400.0", "１２４００", "12.4k"];
        assert_eq!(twelve_thousand.map(amount), [Ok(Amount::whole(12_400)); 8]);
        assert_eq!(["1.24万", "12,4 K", "12400 G", "12,400xp"].map(amount), [Ok(Amount::whole(12_400)); 4]);
        assert_eq!(["12.5", "12,50", "12.50 gp"].map(amount), [Ok(Amount::from_hundredths(1250)); 3]);
        assert_eq!(["1.234.567", "1,234,567"].map(amount), [Ok(Amount::whole(1_234_567)); 2]);
        assert_eq!(["-", "—", "0"].map(amount), [Ok(Amount::ZERO); 3]);
        assert_eq!(["5", "Lv.5", "level 5", "5th", "5th level", "５レベル"].map(level), [Ok(Amount::whole(5)); 6]);
    }

    #[test]
    fn a_number_is_found_among_words() {
        for text in ["Fighter 5", "Cleric 3 / Rogue 1", "900/2700", "0/300", "Lv5", "5th-level bard", "ファイター５"]
        {
            assert!(has_number(text), "{text}");
        }
        let dates = ["2026-01-02", "1/2/26", "2 Jan 2026", "March 3", "2026年1月2日", "19:30", "UTC+9"];
        let others = ["Fighter", "0.00", "https://example.org/5", "ann#1234", "ann1234", "ann5@example.org"];
        for text in dates.into_iter().chain(others) {
            assert!(!has_number(text), "{text}");
        }
    }

    #[test]
    fn what_is_no_one_number_is_refused() {
        assert_eq!(amount("12.400"), Err(Misread::TwoWays));
        let wrong =
            ["lots", "-1", "-0.5", "0.125", "1,2,3", "1.2.3", "1,234.567,890", "k", "3/4", "5 sp", "1e3", "Lv 5"];
        assert_eq!(wrong.map(amount), [Err(Misread::NoNumber); 12]);
    }
}
