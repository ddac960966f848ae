use std::sync::Arc;

use crate::message::Message;
use crate::server::Discord;
use crate::server::message::MessageRecord;

/// A message that a person, a persona or another bot wrote. The bot's own can be made into one, for its Apps menu or
/// to delete it.
#[derive(Clone)]
pub struct Post {
    discord: Arc<Discord>,
    record: Arc<MessageRecord>,
}

/// The two messages that one post through a proxy bot makes.
pub struct Proxied {
    /// What the person typed, which has been deleted.
    pub original: Post,
    /// What everyone sees. Nothing in it names the person.
    pub copy: Post,
}

impl Post {
    pub(crate) fn send(discord: &Arc<Discord>, unsent: MessageRecord) -> Self {
        let record = discord.lock().add_message(unsent);
        Self { discord: discord.clone(), record }
    }

    pub fn id(&self) -> u64 {
        self.record.id
    }

    pub fn channel_id(&self) -> u64 {
        self.record.channel
    }

    /// Its text as it now stands.
    pub fn content(&self) -> String {
        self.current().content
    }

    pub fn edit(&self, text: &str) {
        let mut state = self.discord.lock();
        let content = state.directory.with_mentions(self.record.channel, text);
        let edited =
            MessageRecord { content, edited_at: Some(state.calendar.now()), ..state.history.current(&self.record) };
        state.replace_message(edited);
    }

    pub fn delete(&self) {
        self.discord.lock().delete_message(&self.record);
    }

    pub(crate) fn current(&self) -> MessageRecord {
        self.discord.lock().history.current(&self.record)
    }
}

impl From<&Message> for Post {
    fn from(message: &Message) -> Self {
        Self { discord: message.discord.clone(), record: message.record.clone() }
    }
}
