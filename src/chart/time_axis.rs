//! The horizontal axis: dates, or times of day when the span is short. All are in UTC.

use std::ops::RangeInclusive;

use anyhow::Result;
use jiff::civil::{Date, DateTime};
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};

use super::Scale;
use crate::record::days;
use crate::text::t;

/// The length of an average month, 30.44 days.
const MONTH: SignedDuration = SignedDuration::from_secs(days(3_044).as_secs() / 100);
/// The steps between ticks that people count in, below a month.
const SHORT_STEPS: [SignedDuration; 14] = [
    SignedDuration::from_mins(1),
    SignedDuration::from_mins(2),
    SignedDuration::from_mins(5),
    SignedDuration::from_mins(10),
    SignedDuration::from_mins(30),
    SignedDuration::from_hours(1),
    SignedDuration::from_hours(2),
    SignedDuration::from_hours(3),
    SignedDuration::from_hours(6),
    SignedDuration::from_hours(12),
    days(1),
    days(2),
    days(7),
    days(14),
];
/// The longer steps between ticks, in calendar months.
const MONTH_STEPS: [i32; 10] = [1, 2, 3, 4, 6, 12, 24, 36, 60, 120];
const MAX_STEPS: i32 = 4;
/// The start of the year 9999, in Unix seconds. Moments are kept between 1970 and this, so that each has a date.
const LATEST: i64 = 253_370_764_800;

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
    /// Each tick's place and label, from left to right.
    pub ticks: Vec<(i32, String)>,
    /// The first and last dates in full, since the ticks leave part of them out.
    pub caption: String,
}

impl TimeAxis {
    pub fn new(moments: RangeInclusive<i64>, left: i32, right: i32) -> Result<Self> {
        let first = (*moments.start()).clamp(0, LATEST);
        let last = (*moments.end()).clamp(0, LATEST);
        let scale = Scale { values: first..=last, from: left, to: right };
        let (moments, format) = ticks(first, last)?;
        let ticks = moments.into_iter().map(|moment| Ok((scale.pixel(moment), written(moment, format)?)));

        let from = written(first, Format::Date)?;
        let to = written(last, Format::Date)?;
        let dates = if from == to { from } else { t!(picture_dates, from, to) };
        let caption = if format == Format::Clock { t!(picture_in_utc, dates) } else { dates };
        Ok(Self { ticks: ticks.collect::<Result<_>>()?, scale, caption })
    }
}

/// A few round moments from `first` to `last`, and how to write them.
fn ticks(first: i64, last: i64) -> Result<(Vec<i64>, Format)> {
    let span = SignedDuration::from_secs(last - first);
    if span < SHORT_STEPS[0] {
        return Ok((vec![first], Format::Clock));
    }
    let within = |moment: &i64| (first..=last).contains(moment);
    if let Some(step) = SHORT_STEPS.into_iter().find(|&step| span <= step * MAX_STEPS) {
        let seconds = step.as_secs();
        let moments = (first / seconds..=last / seconds).map(|count| count * seconds).filter(within).collect();
        return Ok((moments, if step < days(1) { Format::Clock } else { Format::Day }));
    }

    let step = MONTH_STEPS.into_iter().find(|&step| span <= MONTH * step * MAX_STEPS).unwrap_or(12_000);
    let counts = month_of(first)? / step..=month_of(last)? / step;
    let mut moments = counts.map(|count| start_of(count * step)).collect::<Result<Vec<_>>>()?;
    moments.retain(within);
    Ok((moments, if step < 12 { Format::Month } else { Format::Year }))
}

/// The month of a moment, counted from January of the year 0.
fn month_of(moment: i64) -> Result<i32> {
    let at = in_utc(moment)?;
    Ok(12 * i32::from(at.year()) + i32::from(at.month()) - 1)
}

/// The first moment of a month, which is counted from January of the year 0.
fn start_of(month: i32) -> Result<i64> {
    let date = Date::new((month / 12).try_into()?, (month % 12 + 1).try_into()?, 1)?;
    Ok(Offset::UTC.to_timestamp(date.into())?.as_second())
}

fn in_utc(moment: i64) -> Result<DateTime> {
    Ok(Offset::UTC.to_datetime(Timestamp::from_second(moment)?))
}

fn written(moment: i64, format: Format) -> Result<String> {
    let at = in_utc(moment)?;
    let day = at.day().unsigned_abs();
    let month = t!(picture_month, number = at.month().unsigned_abs());
    // A year goes as text, which is not grouped in thousands.
    let year = at.year().to_string();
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

    /// The axis for a span from 3 March 2026.
    fn axis_over(span: SignedDuration) -> TimeAxis {
        let first: Timestamp = "2026-03-03T14:07:30Z".parse().unwrap();
        TimeAxis::new(first.as_second()..=(first + span).as_second(), 0, 800).unwrap()
    }

    #[test]
    fn ticks_suit_the_span() {
        for (span, labels) in [
            (SignedDuration::ZERO, "14:07"),
            (SignedDuration::from_hours(3), "15:00, 16:00, 17:00"),
            (days(3), "4 Mar, 5 Mar, 6 Mar"),
            (days(40), "12 Mar, 26 Mar, 9 Apr"),
            (MONTH * 11, "Apr ’26, Jul ’26, Oct ’26, Jan ’27"),
            (MONTH * 120, "2028, 2031, 2034"),
        ] {
            let axis = axis_over(span);
            assert_eq!(axis.ticks.iter().map(|(_, label)| label).join(", "), labels);
        }
    }

    #[test]
    fn dates_are_written_as_the_language_does() {
        let japanese = crate::language::Language::of_locale("ja");
        let axis = japanese.speak(|| axis_over(days(3)));
        assert_eq!((&*axis.caption, &*axis.ticks[0].1), ("2026年3月3日～2026年3月6日", "3月4日"));
    }
}
