//! The messages and files that have been sent. The oldest are forgotten, so that a long run stays small.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::message::{Attachment, MessageRecord};
use super::recent::RecentMap;
use crate::plain::File;

const BOT_MESSAGES_KEPT: usize = 10_000;
const OTHER_MESSAGES_KEPT: usize = 100_000;

/// A channel, and a message in it.
type MessageKey = (u64, u64);

#[derive(Default)]
pub struct History {
    messages: BTreeMap<MessageKey, Arc<MessageRecord>>,
    /// The bot's messages, oldest first. There are two queues, so that a flood of posts does not push the bot's
    /// messages out.
    by_the_bot: VecDeque<MessageKey>,
    by_others: VecDeque<MessageKey>,
    nonces: HashMap<String, MessageKey>,
    files: RecentMap<File, 64>,
}

impl History {
    /// Keeps a new message, or a new version of one.
    pub fn keep(&mut self, message: &Arc<MessageRecord>) {
        let key = (message.channel, message.id);
        if self.messages.insert(key, message.clone()).is_some() {
            return;
        }
        if let Some(nonce) = &message.nonce {
            self.nonces.insert(nonce.clone(), key);
        }
        let (queue, kept) = if message.is_the_bots() {
            (&mut self.by_the_bot, BOT_MESSAGES_KEPT)
        } else {
            (&mut self.by_others, OTHER_MESSAGES_KEPT)
        };
        queue.push_back(key);
        if queue.len() > kept
            && let Some((channel, id)) = queue.pop_front()
        {
            self.forget(channel, id);
        }
    }

    pub fn forget(&mut self, channel: u64, id: u64) {
        if let Some(nonce) = self.messages.remove(&(channel, id)).and_then(|message| message.nonce.clone()) {
            self.nonces.remove(&nonce);
        }
    }

    pub fn get(&self, channel: u64, id: u64) -> Option<&Arc<MessageRecord>> {
        self.messages.get(&(channel, id))
    }

    /// The latest version of a message, as far as it is remembered.
    pub fn current(&self, message: &Arc<MessageRecord>) -> MessageRecord {
        MessageRecord::clone(self.get(message.channel, message.id).unwrap_or(message))
    }

    /// A channel's public messages within a range of ids, oldest first.
    pub fn public_in(
        &self,
        channel: u64,
        ids: RangeInclusive<u64>,
    ) -> impl DoubleEndedIterator<Item = &Arc<MessageRecord>> {
        let within = self.messages.range((channel, *ids.start())..=(channel, *ids.end()));
        within.map(|(_, message)| message).filter(|message| !message.private)
    }

    pub fn with_nonce(&self, nonce: &str) -> Option<&Arc<MessageRecord>> {
        self.messages.get(self.nonces.get(nonce)?)
    }

    /// Makes a file available for download.
    pub fn attach(&mut self, base_url: &str, id: u64, file: File) -> Attachment {
        let url = format!("{base_url}/attachments/{id}?hm=signature");
        let attachment = Attachment { id, name: file.name.clone(), size: file.bytes.len(), url };
        self.files.insert(id, file);
        attachment
    }

    pub fn file(&self, id: u64) -> Option<&File> {
        self.files.get(id)
    }
}
