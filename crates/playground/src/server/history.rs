//! The messages and files that have been sent. The oldest are forgotten, so that a long run stays small.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::message::{Attachment, MessageRecord};
use super::recent::Recent;
use crate::plain::File;

const BOT_MESSAGES_KEPT: usize = 10_000;
const OTHER_MESSAGES_KEPT: usize = 100_000;

/// A channel, and a message in it.
type Place = (u64, u64);

#[derive(Default)]
pub struct History {
    messages: BTreeMap<Place, Arc<MessageRecord>>,
    /// Oldest first. There are two queues, so that a flood of posts does not push the bot's messages out.
    by_the_bot: VecDeque<Place>,
    by_others: VecDeque<Place>,
    nonces: HashMap<String, Place>,
    files: Recent<File, 64>,
}

impl History {
    /// Keeps a new message, or a new version of one.
    pub fn keep(&mut self, message: &Arc<MessageRecord>) {
        let place = (message.channel, message.id);
        if self.messages.insert(place, message.clone()).is_some() {
            return;
        }
        self.nonces.extend(message.nonce.clone().map(|nonce| (nonce, place)));
        let (queue, kept) = match message.is_the_bots() {
            true => (&mut self.by_the_bot, BOT_MESSAGES_KEPT),
            false => (&mut self.by_others, OTHER_MESSAGES_KEPT),
        };
        queue.push_back(place);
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

    /// Oldest first.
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
