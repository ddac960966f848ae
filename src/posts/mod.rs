//! People's posts: how long one is, which messages are one post, and what a day of them earns. Nothing here knows
//! Discord's API, SQL or the clock.

pub mod earnings;
mod measuring;
mod pairing;
mod personas;
mod sketch;

pub use measuring::measure;
pub use pairing::{Recent, Update, Whole};
pub use personas::named_by;
pub use sketch::Sketch;

use crate::record::{ChannelId, Measure, MessageId, UserId};

/// Something that happened in a channel.
#[derive(Clone, Debug)]
pub enum News {
    Posted(Heard),
    Edited(MessageId, Measure),
    Deleted(MessageId),
    PlaceDeleted(ChannelId),
}

/// A message, without its text.
#[derive(Clone, Debug)]
pub struct Heard {
    pub id: MessageId,
    pub channel: ChannelId,
    pub author: Author,
    /// None if the text was not read.
    pub text: Option<(Measure, Sketch)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Author {
    Person(UserId),
    /// An application's webhook, which may be posting a copy of a person's message.
    Persona {
        name: String,
        /// It is Tupperbox or PluralKit, so there was an original even if none is seen.
        is_known_proxy: bool,
    },
}

impl News {
    pub fn channel(&self) -> Option<ChannelId> {
        if let Self::Posted(heard) = self { Some(heard.channel) } else { None }
    }
}

/// How messages reach the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    Live,
    /// From a channel's history, which lacks what was deleted, and may hold what has been counted.
    Late,
}
