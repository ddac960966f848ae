//! A server's channels and open threads. A message does not say what its channel is in.

use serenity::all::{ChannelType, GuildChannel};

use crate::record::{ChannelId, MessageId};

/// By id.
#[derive(Clone, Default)]
pub struct Channels(Vec<Channel>);

#[derive(Clone, Copy)]
pub struct Channel {
    pub id: ChannelId,
    pub parent: Option<ChannelId>,
    pub last_message: MessageId,
    pub takes_messages: bool,
    pub takes_threads: bool,
    /// Archived or deleted.
    pub is_closed: bool,
}

impl Channel {
    pub fn of(channel: &GuildChannel) -> Self {
        const MEDIA: ChannelType = ChannelType::Unknown(16);
        let is_forum = matches!(channel.kind, ChannelType::Forum | MEDIA);
        Self {
            id: ChannelId(channel.id.into()),
            parent: channel.parent_id.map(|id| ChannelId(id.into())),
            last_message: MessageId(channel.last_message_id.map_or(0, i64::from)),
            takes_messages: !is_forum && channel.kind != ChannelType::Category,
            takes_threads: is_forum || matches!(channel.kind, ChannelType::Text | ChannelType::News),
            is_closed: channel.thread_metadata.is_some_and(|it| it.archived),
        }
    }

    /// One that Discord will not tell of.
    pub fn hidden(id: ChannelId) -> Self {
        Self {
            id,
            parent: None,
            last_message: MessageId(0),
            takes_messages: false,
            takes_threads: false,
            is_closed: false,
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

    pub fn forget_closed(&mut self) {
        self.0.retain(|channel| !channel.is_closed);
        self.0.shrink_to_fit();
    }

    fn position(&self, id: ChannelId) -> Result<usize, usize> {
        self.0.binary_search_by_key(&id, |channel| channel.id)
    }
}
