//! A server's channels and open threads. A message does not say what its channel is in.

use crate::discord::wire;
use crate::record::{ChannelId, MessageId};

/// A server's channels, sorted by id.
#[derive(Clone, Default)]
pub struct Channels(Vec<Channel>);

#[derive(Clone, Copy)]
pub struct Channel {
    pub id: ChannelId,
    pub parent: Option<ChannelId>,
    pub last_message: MessageId,
    pub takes_messages: bool,
    pub takes_threads: bool,
    /// Whether it is archived or deleted.
    pub is_closed: bool,
    pub is_category: bool,
    /// Whether the bot may not view it. Nothing is then asked of it.
    pub is_hidden: bool,
}

impl Channel {
    pub fn of(channel: &wire::Channel) -> Self {
        Self {
            id: channel.id,
            parent: channel.parent_id,
            last_message: channel.last_message_id.unwrap_or_default(),
            takes_messages: channel.takes_messages(),
            takes_threads: channel.takes_threads(),
            is_closed: channel.thread_metadata.as_ref().is_some_and(|it| it.archived),
            is_category: channel.is_category(),
            is_hidden: channel.is_hidden(),
        }
    }

    /// A channel that Discord will not tell of.
    pub fn hidden(id: ChannelId) -> Self {
        Self {
            id,
            parent: None,
            last_message: MessageId(0),
            takes_messages: false,
            takes_threads: false,
            is_closed: false,
            is_category: false,
            is_hidden: true,
        }
    }
}

impl Channels {
    pub fn put(&mut self, channel: Channel) {
        match self.position(channel.id) {
            Ok(at) => {
                self.0[at] = Channel { last_message: channel.last_message.max(self.0[at].last_message), ..channel }
            }
            Err(at) => self.0.insert(at, channel),
        }
    }

    pub fn has(&self, id: ChannelId) -> bool {
        self.position(id).is_ok()
    }

    pub fn get(&self, id: ChannelId) -> Option<Channel> {
        self.position(id).ok().map(|at| self.0[at])
    }

    /// The first of a channel and those above it of which nothing is known.
    pub fn first_unknown(&self, id: ChannelId) -> Option<ChannelId> {
        self.lineage(id).into_iter().find(|&id| !self.has(id))
    }

    /// Whether the bot may not view a channel, or the channel that a thread is in.
    pub fn is_hidden(&self, id: ChannelId) -> bool {
        self.lineage(id).into_iter().filter_map(|id| self.get(id)).any(|it| it.is_hidden && !it.is_category)
    }

    pub fn get_mut(&mut self, id: ChannelId) -> Option<&mut Channel> {
        self.position(id).ok().map(|at| &mut self.0[at])
    }

    pub fn iter(&self) -> impl Iterator<Item = Channel> {
        self.0.iter().copied()
    }

    /// A channel and all above it: at most a thread, its channel and that one's category.
    pub fn lineage(&self, id: ChannelId) -> Vec<ChannelId> {
        std::iter::successors(Some(id), |&id| self.0[self.position(id).ok()?].parent).take(3).collect()
    }

    /// Forgets what is hidden of a channel and its parent, so that it is looked up again.
    pub fn forget_hidden(&mut self, id: ChannelId) {
        let lineage = self.lineage(id);
        self.0.retain(|it| !it.is_hidden || it.is_category || !lineage.contains(&it.id));
    }

    pub fn forget_closed(&mut self) {
        self.0.retain(|channel| !channel.is_closed);
        self.0.shrink_to_fit();
    }

    fn position(&self, id: ChannelId) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, |channel| channel.id)
    }
}
