//! Identifiers and time.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// One of Discord's ids. In JSON it is a string, since many readers round numbers this large.
macro_rules! snowflakes {
    ($($name:ident),*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(into = "String", try_from = "String")]
        pub struct $name(pub i64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = &'static str;

            fn from_str(text: &str) -> Result<Self, &'static str> {
                text.parse().ok().filter(|&id| id > 0).map(Self).ok_or("not a Discord id")
            }
}

        impl From<$name> for String {
            fn from(id: $name) -> String {
                id.to_string()
            }
        }

        impl TryFrom<String> for $name {
            type Error = &'static str;

            fn try_from(text: String) -> Result<Self, &'static str> {
                text.parse()
            }
        }
)*};
}

snowflakes!(GuildId, ChannelId, UserId, RoleId, InteractionId, MessageId);

impl UserId {
    /// Whether it is as long as an account's id. Even the oldest have 15 digits.
    pub fn is_plausible(self) -> bool {
        self.0 >= 100_000_000_000_000
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CampaignId(pub i64);

/// The number of a history entry. A session, a tally line and a growth roll go by the entry that made them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct EntryNo(pub i64);

impl fmt::Display for EntryNo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{}", self.0)
    }
}

/// A digest of a holding's holders, so that holdings of the same characters are one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct HoldingId(pub i64);

/// Seconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Timestamp(pub i64);

/// The moment from which Discord's ids count milliseconds, above 22 other bits.
const DISCORD_EPOCH: i64 = 1_420_070_400;

/// One that is below all others.
impl Default for MessageId {
    fn default() -> Self {
        Self(0)
    }
}

impl MessageId {
    pub fn first_at(at: Timestamp) -> Self {
        Self(at.first_id())
    }

    pub fn time(self) -> Timestamp {
        Timestamp::of_id(self.0)
    }
}

impl Timestamp {
    /// When one of Discord's ids was made.
    pub fn of_id(id: i64) -> Self {
        Self((id >> 22) / 1000 + DISCORD_EPOCH)
    }

    pub fn plus_hours(self, hours: i64) -> Self {
        Self(self.0 + hours * 60 * 60)
    }

    pub fn plus_days(self, days: i64) -> Self {
        self.plus_hours(days * 24)
    }

    /// Discord's ids begin with their time, and none that is made from this moment on is below this one.
    pub fn first_id(self) -> i64 {
        (self.0 - DISCORD_EPOCH).max(0).saturating_mul(1000 << 22)
    }
}

/// 63 bits of a hash of the value's JSON: the same on every machine and in every release.
pub fn digest(value: &impl Serialize) -> i64 {
    let mut hasher = Sha256::new();
    serde_json::to_writer(&mut hasher, value).expect("the record's types all have a JSON form");
    hasher.finalize()[..8].iter().fold(0, |bits, &byte| bits << 8 | i64::from(byte)) & i64::MAX
}
