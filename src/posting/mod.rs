//! People's posts: how long one is, whose it is, and what a day of them earns. Nothing here knows Discord's API, SQL or
//! the clock.

pub mod earnings;
mod measuring;
mod pairing;
mod personas;
mod sketch;
mod speakers;

pub use measuring::measure;
pub use pairing::{COPY_WINDOW, CopyOrigin, HeardCopy, Recent, Update};
pub use personas::{Candidate, PersonaName};
pub use sketch::Sketch;
pub use speakers::{Payee, Post, posts_of};

use crate::record::{ChannelId, Measure, MessageId, RoleId, Timestamp, UserId};

/// Something that happened in a channel.
#[derive(Clone, Debug)]
pub enum Activity {
    Posted(Heard),
    Edited(Heard),
    Deleted(MessageId),
    PlaceDeleted(ChannelId),
}

/// A message, without its text.
#[derive(Clone, Debug)]
pub struct Heard {
    pub id: MessageId,
    pub channel: ChannelId,
    pub author: Author,
    /// What is kept of its text, if that was read.
    pub text: Option<(Measure, Sketch)>,
    /// The roles of its author. A message that is read from a channel's history comes without them.
    pub roles: Option<Vec<RoleId>>,
    pub edited_at: Option<Timestamp>,
    /// Whether the message before it may never have been seen: it is from a channel's history, or the first after a
    /// downtime.
    pub follows_downtime: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Author {
    Person(UserId),
    /// An application's webhook, which may be posting a copy of a person's message.
    Persona {
        name: String,
        /// Whether it is Tupperbox or PluralKit, so there was an original even if none is seen.
        is_known_proxy: bool,
    },
}

impl Activity {
    /// The message that was posted or edited.
    pub fn message(&self) -> Option<&Heard> {
        match self {
            Self::Posted(heard) | Self::Edited(heard) => Some(heard),
            Self::Deleted(_) | Self::PlaceDeleted(_) => None,
        }
    }
}

impl Heard {
    /// The person who wrote it, unless it is a webhook's.
    pub fn person(&self) -> Option<UserId> {
        match self.author {
            Author::Person(person) => Some(person),
            Author::Persona { .. } => None,
        }
    }

    pub fn measure(&self) -> Option<Measure> {
        self.text.as_ref().map(|(measure, _)| *measure)
    }
}
