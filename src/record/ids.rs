//! Identifiers and time.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Timestamp;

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

/// A digest of a pool's holders, so that pools of the same characters are one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ShardPoolId(pub i64);

/// The default id is below all real ones.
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
