//! When a campaign's days and weeks begin.

use jiff::SignedDuration;
use jiff::ToSpan;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;

use super::{Campaign, Settings, Timestamp};

impl Settings {
    /// The campaign's date at a moment.
    pub fn date_at(&self, at: Timestamp) -> Date {
        self.time_at(at).date()
    }

    /// The date and the time of day in the campaign's zone.
    pub fn time_at(&self, at: Timestamp) -> DateTime {
        self.zone().to_datetime(jiff::Timestamp::from_second(at.0).unwrap_or_default())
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

impl Campaign {
    /// A change of time zone moves the start of a day by less than this.
    pub const ZONES_APART: SignedDuration = SignedDuration::from_hours(27);

    /// Whether it is paid up to a Monday that has not begun in any time zone, which only a wrong clock brings about.
    pub fn is_paid_ahead(&self, now: Timestamp) -> bool {
        self.paid_up_to.is_some_and(|paid| self.settings.start_of(paid) > now + Self::ZONES_APART)
    }

    pub fn pays_weekly(&self) -> bool {
        self.currencies.values().any(|currency| currency.weekly.is_some())
    }

    /// When the next weekly pay falls due, if any currency has one.
    pub fn next_weekly_pay(&self) -> Option<Timestamp> {
        let paid = self.paid_up_to.filter(|_| self.pays_weekly())?;
        Some(self.settings.start_of(paid.saturating_add(1.week())))
    }
}
