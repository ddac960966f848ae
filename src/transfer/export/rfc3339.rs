//! An entry's time, as RFC 3339 has it. jiff's own parser takes all of ISO 8601, which is more than the format allows.

use std::sync::LazyLock;

use jiff::SignedDuration;
use jiff::civil::{DateTime, Time, date};
use regex::Regex;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use crate::record::Timestamp;

const EPOCH: DateTime = date(1970, 1, 1).at(0, 0, 0, 0);

/// Writes a time in UTC, as in `2026-03-08T19:30:00Z`.
pub fn write(at: Timestamp) -> String {
    jiff::Timestamp::from_second(at.0).unwrap_or(jiff::Timestamp::UNIX_EPOCH).to_string()
}

pub fn serialize<S: Serializer>(at: &Timestamp, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&write(*at))
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Timestamp, D::Error> {
    read(&String::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("expected an RFC 3339 time"))
}

/// Reads a time, without any fraction of a second. A leap second counts as the second before it.
fn read(text: &str) -> Option<Timestamp> {
    static PATTERN: LazyLock<Regex> = LazyLock::new(|| {
        let pattern = r"(?-u)^\d{4}-\d\d-\d\d[\x00-\x7f]\d\d:\d\d:\d\d(\.\d+)?([Zz]|[+-]([01]\d|2[0-3]):[0-5]\d)$";
        Regex::new(pattern).expect("the pattern is valid")
    });
    if !PATTERN.is_match(text) {
        return None;
    }
    let two_digits = |start: usize| text[start..start + 2].parse::<i8>().ok();
    let is_leap = two_digits(17)? == 60;
    let second = if is_leap { 59 } else { two_digits(17)? };
    let year = text[..4].parse().ok()?;
    let local =
        DateTime::new(year, two_digits(5)?, two_digits(8)?, two_digits(11)?, two_digits(14)?, second, 0).ok()?;
    let mut at = local.duration_since(EPOCH).as_secs();
    if !text.ends_with(['Z', 'z']) {
        let sign = text.len() - "+00:00".len();
        let offset = 3600 * i64::from(two_digits(sign + 1)?) + 60 * i64::from(two_digits(sign + 4)?);
        at += if text[sign..].starts_with('-') { offset } else { -offset };
    }
    if is_leap && !begins_a_month(at + 1) {
        return None;
    }
    Some(Timestamp(at))
}

fn begins_a_month(at: i64) -> bool {
    EPOCH.checked_add(SignedDuration::from_secs(at)).is_ok_and(|it| it.day() == 1 && it.time() == Time::midnight())
}

#[cfg(test)]
mod tests {
    use super::{read, write};

    #[test]
    fn every_spelling_of_the_standard_is_read() {
        let spellings = [
            "2016-12-31T23:59:59Z",
            "2016-12-31t23:59:59z",
            "2016-12-31 23:59:59.999999999999Z",
            "2017-01-01T08:59:59+09:00",
            "2016-12-31T20:29:59-03:30",
            "2016-12-31T23:59:60Z",
            "2017-01-01T08:59:60+09:00",
        ];
        for text in spellings {
            assert_eq!(read(text).map(write).as_deref(), Some(spellings[0]), "{text}");
        }
    }

    #[test]
    fn nothing_else_is_read() {
        let others = [
            "2016-12-31",
            "2016-12-31T23:59Z",
            "2016-12-31T23:59:59",
            "20161231T235959Z",
            "2016-12-31T23:59:59+09",
            "2016-12-31T23:59:59+24:00",
            "2016-12-31T23:59:59,5Z",
            "2016-12-31T23:59:59Z[UTC]",
            "2016-02-30T00:00:00Z",
            "2016-12-30T23:59:60Z",
            "２016-12-31T23:59:59Z",
        ];
        for text in others {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
