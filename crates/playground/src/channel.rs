use std::sync::Arc;

use crate::Message;
use crate::server::Discord;
use crate::server::directory::{ChannelKind, ChannelRecord};

/// A text channel, a forum, a thread or a direct message.
#[derive(Clone)]
pub struct Channel {
    pub(crate) discord: Arc<Discord>,
    id: u64,
}

impl Channel {
    pub(crate) fn open(discord: &Arc<Discord>, guild: Option<u64>, parent: u64, name: &str, kind: ChannelKind) -> Self {
        let id = discord.lock().directory.open_channel(ChannelRecord { guild, parent, name: name.to_owned(), kind });
        Self { discord: discord.clone(), id }
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn name(&self) -> String {
        self.discord.lock().directory.channel(self.id).name.clone()
    }

    /// The thread of this name, or the post if this is a forum, made if it is new.
    pub fn thread(&self, name: &str) -> Channel {
        let guild = self.discord.lock().directory.channel(self.id).guild;
        Self::open(&self.discord, guild, self.id, name, ChannelKind::Thread)
    }

    /// What everyone in the channel can see, as it now stands, oldest first.
    pub fn messages(&self) -> Vec<Message> {
        let state = self.discord.lock();
        state.board.public_in(self.id).map(|post| Message::new(&self.discord, post)).collect()
    }

    /// The first public message that fits, waiting for one if there is none yet.
    pub async fn wait_for(&self, mut fits: impl FnMut(&Message) -> bool) -> Message {
        self.discord.wait("a message in the channel", || self.messages().into_iter().find(&mut fits)).await
    }
}
