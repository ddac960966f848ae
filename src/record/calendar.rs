//! When a campaign's days and weeks begin.

use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::{Settings, Timestamp};

impl Settings {
    /// The campaign's date at a moment.
    pub fn date_at(&self, at: Timestamp) -> Date {
        self.zone().to_datetime(jiff::Timestamp::from_second(at.0).unwrap_or_default()).date()
    }

    /// The Monday with which that date's week began.
    pub fn monday_at(&self, at: Timestamp) -> Date {
        let date = self.date_at(at);
        date.saturating_sub(date.weekday().to_monday_zero_offset().days())
    }

    /// The first moment of a day.
    pub fn start_of(&self, day: Date) -> Timestamp {
        Timestamp(day.to_zoned_datetime(self.zone()).map_or(i64::MAX, |start| start.timestamp().as_second()))
    }

    /// The first moment of the next day.
    pub fn end_of_day(&self, at: Timestamp) -> Timestamp {
        self.start_of(self.date_at(at).saturating_add(1.day()))
    }

    fn zone(&self) -> TimeZone {
        self.time_zone.as_deref().and_then(|name| TimeZone::get(name).ok()).unwrap_or(TimeZone::UTC)
    }
}
