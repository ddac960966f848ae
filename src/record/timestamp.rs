//! Moments, and the time in Discord's ids.

use std::ops::{Add, Sub};

use jiff::SignedDuration;
use serde::{Deserialize, Serialize};

/// The moment from which Discord's ids count milliseconds, above 22 other bits.
const DISCORD_EPOCH: i64 = 1_420_070_400;

/// A moment, in seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub i64);

/// A duration of so many days of 24 hours.
pub const fn days(count: i64) -> SignedDuration {
    SignedDuration::from_hours(24 * count)
}

impl Timestamp {
    /// When one of Discord's ids was made.
    pub fn of_id(id: i64) -> Self {
        Self((id >> 22) / 1000 + DISCORD_EPOCH)
    }

    /// The lowest id that Discord can make from this moment on.
    pub fn first_id(self) -> i64 {
        (self.0 - DISCORD_EPOCH).max(0).saturating_mul(1000 << 22)
    }
}

impl Add<SignedDuration> for Timestamp {
    type Output = Self;

    fn add(self, duration: SignedDuration) -> Self {
        Self(self.0.saturating_add(duration.as_secs()))
    }
}

impl Sub<SignedDuration> for Timestamp {
    type Output = Self;

    fn sub(self, duration: SignedDuration) -> Self {
        self + -duration
    }
}

impl Sub for Timestamp {
    type Output = SignedDuration;

    fn sub(self, earlier: Self) -> SignedDuration {
        SignedDuration::from_secs(self.0.saturating_sub(earlier.0))
    }
}
