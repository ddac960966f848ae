//! The date, which a test can move forward, and the ids that carry it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, SystemTime};

use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimePrinter;

/// The first moment of 2015, from which a snowflake counts.
const DISCORD_EPOCH: Duration = Duration::from_secs(1_420_070_400);
/// A snowflake's milliseconds stand above this many other bits.
const TIME_SHIFT: u32 = 22;

#[derive(Clone, Copy, Default)]
pub struct Calendar {
    /// How far it is ahead of the machine's clock.
    pub ahead: Duration,
}

impl Calendar {
    pub fn now(self) -> SystemTime {
        SystemTime::now() + self.ahead
    }

    /// A snowflake of the present moment. A bot that stores these never meets one again from a later playground.
    pub fn next_id(self) -> u64 {
        static LAST: AtomicU64 = AtomicU64::new(0);

        let as_id = |time: Duration| (time.as_millis() as u64) << TIME_SHIFT;
        let since_epoch = (SystemTime::UNIX_EPOCH + DISCORD_EPOCH).elapsed().unwrap_or_default();
        LAST.fetch_max(as_id(since_epoch), Ordering::Relaxed);
        LAST.fetch_add(1, Ordering::Relaxed) + 1 + as_id(self.ahead)
    }

    /// How long ago a snowflake was made.
    pub fn age_of(self, id: u64) -> Duration {
        self.now().duration_since(time_of(id)).unwrap_or_default()
    }

    /// How long it is until a moment, unless that has passed.
    pub fn until(self, moment: SystemTime) -> Option<Duration> {
        moment.duration_since(self.now()).ok()
    }
}

pub fn time_of(id: u64) -> SystemTime {
    SystemTime::UNIX_EPOCH + DISCORD_EPOCH + Duration::from_millis(id >> TIME_SHIFT)
}

/// A moment as Discord writes it.
pub fn timestamp(moment: SystemTime) -> String {
    Timestamp::try_from(moment).expect("the year has four digits").to_string()
}

/// A moment as HTTP's `Date` header has it.
pub fn http_date(moment: SystemTime) -> String {
    let moment = Timestamp::try_from(moment).expect("the year has four digits");
    DateTimePrinter::new().timestamp_to_rfc9110_string(&moment).expect("the year is not negative")
}
