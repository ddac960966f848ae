//! The horizontal axis: dates, or times of day when the span is short. All are in UTC.

use std::ops::RangeInclusive;

use anyhow::Result;
use time::macros::datetime;
use time::{Date, Month, OffsetDateTime};

use super::Scale;
use crate::text::t;

const MINUTE: i64 = 60;
const HOUR: i64 = 60 * MINUTE;
const DAY: i64 = 24 * HOUR;
/// On average.
const MONTH: i64 = DAY * 3_044 / 100;
/// The steps between ticks that people count in: in seconds, and past those in months.
const SECONDS: [i64; 14] = [
    MINUTE,
    2 * MINUTE,
    5 * MINUTE,
    10 * MINUTE,
    30 * MINUTE,
    HOUR,
    2 * HOUR,
    3 * HOUR,
    6 * HOUR,
    12 * HOUR,
    DAY,
    2 * DAY,
    7 * DAY,
    14 * DAY,
];
const MONTHS: [i64; 10] = [1, 2, 3, 4, 6, 12, 24, 36, 60, 120];
const MAX_STEPS: i64 = 4;
/// Moments are kept between 1970 and this, so that each has a date.
const LATEST: i64 = datetime!(9999-01-01 0:00 UTC).unix_timestamp();

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Clock,
    Day,
    Month,
    Year,
    Date,
}

pub struct TimeAxis {
    pub scale: Scale,
    /// From left to right: where, and the label.
    pub ticks: Vec<(i32, String)>,
    /// The first and last dates in full, since the ticks leave part of them out.
    pub caption: String,
}

impl TimeAxis {
    pub fn new(moments: RangeInclusive<i64>, left: i32, right: i32) -> Result<Self> {
        let [first, last] = [moments.start(), moments.end()].map(|&moment| moment.clamp(0, LATEST));
        let scale = Scale { values: first..=last, from: left, to: right };
        let (moments, format) = ticks(first, last)?;
        let ticks = moments.into_iter().map(|moment| Ok((scale.pixel(moment), written(moment, format)?)));

        let (from, to) = (written(first, Format::Date)?, written(last, Format::Date)?);
        let dates = if from == to { from } else { t!(picture_dates, from, to) };
        let caption = if format == Format::Clock { t!(picture_in_utc, dates) } else { dates };
        Ok(Self { ticks: ticks.collect::<Result<_>>()?, scale, caption })
    }
}

/// A few round moments from `first` to `last`, and how to write them.
fn ticks(first: i64, last: i64) -> Result<(Vec<i64>, Format)> {
    let span = last - first;
    if span < MINUTE {
        return Ok((vec![first], Format::Clock));
    }
    let within = |moment: &i64| (first..=last).contains(moment);
    if let Some(step) = SECONDS.into_iter().find(|step| span <= step * MAX_STEPS) {
        let moments = (first / step..=last / step).map(|count| count * step).filter(within).collect();
        return Ok((moments, if step < DAY { Format::Clock } else { Format::Day }));
    }

    let step = MONTHS.into_iter().find(|step| span <= step * MONTH * MAX_STEPS).unwrap_or(12_000);
    let counts = month_of(first)? / step..=month_of(last)? / step;
    let mut moments = counts.map(|count| start_of(count * step)).collect::<Result<Vec<_>>>()?;
    moments.retain(within);
    Ok((moments, if step < 12 { Format::Month } else { Format::Year }))
}

/// The month of a moment, counted from January of the year 0.
fn month_of(moment: i64) -> Result<i64> {
    let date = OffsetDateTime::from_unix_timestamp(moment)?;
    Ok(12 * i64::from(date.year()) + i64::from(u8::from(date.month())) - 1)
}

/// The first moment of a month so counted.
fn start_of(month: i64) -> Result<i64> {
    let date = Date::from_calendar_date((month / 12).try_into()?, Month::January.nth_next((month % 12) as u8), 1)?;
    Ok(date.midnight().assume_utc().unix_timestamp())
}

fn written(moment: i64, format: Format) -> Result<String> {
    let at = OffsetDateTime::from_unix_timestamp(moment)?;
    // A year goes as text, which is not grouped in thousands.
    let (day, month, year) = (at.day(), t!(picture_month, number = u8::from(at.month())), at.year().to_string());
    Ok(match format {
        Format::Clock => format!("{:02}:{:02}", at.hour(), at.minute()),
        Format::Day => t!(picture_day, day, month),
        Format::Month => t!(picture_month_of_year, month, short_year = &year[2..]),
        Format::Year => t!(picture_year, year),
        Format::Date => t!(picture_date, day, month, year),
    })
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn ticks_suit_the_span() {
        let first = datetime!(2026-03-03 14:07:30 UTC).unix_timestamp();
        for (span, labels) in [
            (0, "14:07"),
            (3 * HOUR, "15:00, 16:00, 17:00"),
            (3 * DAY, "4 Mar, 5 Mar, 6 Mar"),
            (40 * DAY, "12 Mar, 26 Mar, 9 Apr"),
            (11 * MONTH, "Apr ’26, Jul ’26, Oct ’26, Jan ’27"),
            (120 * MONTH, "2028, 2031, 2034"),
        ] {
            let axis = TimeAxis::new(first..=first + span, 0, 800).unwrap();
            assert_eq!(axis.ticks.iter().map(|(_, label)| label).join(", "), labels);
        }
    }

    #[test]
    fn dates_are_written_as_the_language_does() {
        let first = datetime!(2026-03-03 14:07:30 UTC).unix_timestamp();
        let japanese = crate::language::Language::of_locale("ja");
        let axis = japanese.speak(|| TimeAxis::new(first..=first + 3 * DAY, 0, 800)).unwrap();
        assert_eq!((&*axis.caption, &*axis.ticks[0].1), ("2026年3月3日～2026年3月6日", "3月4日"));
    }
}
