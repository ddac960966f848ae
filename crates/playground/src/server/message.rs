//! What Discord keeps of a message, whoever wrote it.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::SystemTime;

use super::body::{ActionRow, Embed};

pub const EPHEMERAL: u64 = 1 << 6;
const LOADING: u64 = 1 << 7;

/// One version of a message. An edit makes another with the same id.
#[derive(Clone, Debug, Default)]
pub struct MessageRecord {
    pub id: u64,
    pub channel: u64,
    pub author: Author,
    /// The interaction that it answers.
    pub cause: Option<Arc<InteractionMetadata>>,
    /// The message that it replies to.
    pub reply_to: Option<u64>,
    pub private: bool,
    pub stage: MessageStage,
    pub edited_at: Option<SystemTime>,
    pub content: String,
    pub embeds: Vec<Embed>,
    pub rows: Vec<ActionRow>,
    pub attachments: Vec<Attachment>,
    pub pinged: BTreeSet<String>,
    pub nonce: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Author {
    /// The bot that is connected.
    #[default]
    TheBot,
    /// A person, or another bot.
    User(u64),
    /// A proxy bot's webhook, under a persona's name.
    Persona(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MessageStage {
    #[default]
    Unsent,
    /// Shown as "thinking", after a deferral.
    Loading,
    Written,
}

/// What a message tells of the interaction that it answers.
#[derive(Debug)]
pub struct InteractionMetadata {
    pub id: u64,
    /// Discord's number for the kind of interaction.
    pub kind: u8,
    pub user: u64,
    /// The message whose component was used.
    pub source: Option<u64>,
    /// For a submitted form, the interaction that opened it.
    pub opener: Option<Arc<InteractionMetadata>>,
}

#[derive(Clone, Debug)]
pub struct Attachment {
    pub id: u64,
    pub name: String,
    pub size: usize,
    pub url: String,
}

impl MessageRecord {
    /// The person whose interaction it answers.
    pub fn invoker(&self) -> Option<u64> {
        self.cause.as_ref().map(|cause| cause.user)
    }

    pub fn is_the_bots(&self) -> bool {
        self.author == Author::TheBot
    }

    pub fn flags(&self) -> u64 {
        let mut flags = 0;
        if self.private {
            flags |= EPHEMERAL;
        }
        if self.stage == MessageStage::Loading {
            flags |= LOADING;
        }
        flags
    }
}
