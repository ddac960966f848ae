use std::sync::Arc;

use serde_json::Value;

use crate::component::{Button, ComponentOrigin, MenuOption};
use crate::message::Message;
use crate::post::Post;
use crate::server::message::{MessageRecord, MessageStage};
use crate::server::records::{ChannelKind, ChannelRecord};
use crate::server::{BOT_ID, Discord};

/// A category, a text channel, a forum, a thread or a direct message.
#[derive(Clone)]
pub struct Channel {
    discord: Arc<Discord>,
    id: u64,
}

impl Channel {
    pub(crate) fn open(discord: &Arc<Discord>, record: ChannelRecord) -> Self {
        let id = discord.lock().open_channel(record);
        Self { discord: discord.clone(), id }
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn name(&self) -> String {
        self.discord.lock().directory.channel(self.id).name.clone()
    }

    /// The channel as it is written in a message: `<#id>`.
    pub fn mention(&self) -> String {
        format!("<#{}>", self.id)
    }

    /// The thread of this name, or the post if this is a forum, made if it is new.
    pub fn thread(&self, name: &str) -> Channel {
        self.child(name, ChannelKind::Thread)
    }

    /// The guild's text channel of this name, made in this category if it is new.
    pub fn channel(&self, name: &str) -> Channel {
        self.child(name, ChannelKind::Text)
    }

    /// Moves a channel or a forum into a category, or out of any. Returns it, for chaining.
    pub fn move_to(&self, category: Option<&Channel>) -> Self {
        self.update(|channel| channel.parent = category.map(Channel::id))
    }

    /// Takes permissions from the bot, here and in everything below. Returns the channel, for chaining.
    pub fn deny_bot(&self, permissions: u64) -> Self {
        self.change_denied(BOT_ID, |denied| denied | permissions)
    }

    /// Undoes [`deny_bot`](Self::deny_bot).
    pub fn allow_bot(&self, permissions: u64) -> Self {
        self.change_denied(BOT_ID, |denied| denied & !permissions)
    }

    /// Has Discord send these fields beside its usual ones, or in their place.
    pub fn add_fields(&self, fields: Value) -> Self {
        self.update(|channel| channel.more_fields.extend(fields.as_object().cloned().unwrap_or_default()))
    }

    /// Archives a thread. Its messages cannot be edited, and it is not listed as active, until someone posts there.
    pub fn archive(&self) -> Self {
        let now = self.discord.lock().calendar.now();
        self.update(|thread| thread.archived_at = Some(now))
    }

    /// Locks a thread. An interaction can still come from there, but no message can answer it.
    pub fn lock(&self) -> Self {
        self.update(|thread| thread.locked = true)
    }

    pub fn unlock(&self) -> Self {
        self.update(|thread| thread.locked = false)
    }

    /// Deletes it, with its threads. A category's channels stay.
    pub fn delete(&self) {
        self.discord.lock().delete_channel(self.id);
    }

    /// Deletes some of its posts with one event, as a moderator's purge does.
    pub fn bulk_delete<'a>(&self, posts: impl IntoIterator<Item = &'a Post>) {
        let ids: Vec<_> = posts.into_iter().map(Post::id).collect();
        self.discord.lock().delete_messages(self.id, &ids);
    }

    /// The bot's messages that everyone in the channel can see, as they now stand, oldest first.
    pub fn messages(&self) -> Vec<Message> {
        let state = self.discord.lock();
        let public = state.history.public_in(self.id, 0..=u64::MAX);
        let written = public.filter(|message| message.is_the_bots() && message.stage == MessageStage::Written);
        written.map(|message| Message::new(&self.discord, message)).collect()
    }

    /// The first of its [`messages`](Self::messages) that fits, waiting for one if there is none yet.
    pub async fn wait_for(&self, mut fits: impl FnMut(&Message) -> bool) -> Message {
        self.discord.wait("a message in the channel", || self.messages().into_iter().find(&mut fits)).await
    }

    pub(crate) fn change_denied(&self, user: u64, change: impl FnOnce(u64) -> u64) -> Self {
        self.update(|channel| {
            let denied = channel.denied.entry(user).or_default();
            *denied = change(*denied);
        });
        // A category's channels follow it.
        let mut state = self.discord.lock();
        let children: Vec<_> = state.directory.children(self.id).collect();
        for child in children {
            if state.directory.channel(child).kind != ChannelKind::Thread {
                state.update_channel(child, |_| ());
            }
        }
        self.clone()
    }

    fn child(&self, name: &str, kind: ChannelKind) -> Channel {
        let guild = self.discord.lock().directory.channel(self.id).guild;
        Self::open(&self.discord, ChannelRecord::new(guild, Some(self.id), name, kind))
    }

    fn update(&self, change: impl FnOnce(&mut ChannelRecord)) -> Self {
        self.discord.lock().update_channel(self.id, change);
        self.clone()
    }

    /// A component's message, copied here.
    fn copy(&self, origin: &ComponentOrigin) -> ComponentOrigin {
        let id = self.discord.lock().calendar.next_id();
        let message = MessageRecord { id, channel: self.id, cause: None, ..MessageRecord::clone(&origin.message) };
        ComponentOrigin { message: Arc::new(message), disabled: origin.disabled }
    }
}

impl Button {
    /// The same button on a copy of its message, in any channel of any guild. Anyone there can press it, even if the
    /// message is private.
    pub fn moved_to(&self, channel: &Channel) -> Self {
        Self { origin: channel.copy(&self.origin), ..self.clone() }
    }
}

impl MenuOption {
    /// The same option on a copy of its message, as [`Button::moved_to`] gives for a button.
    pub fn moved_to(&self, channel: &Channel) -> Self {
        Self { origin: channel.copy(&self.origin), ..self.clone() }
    }
}
