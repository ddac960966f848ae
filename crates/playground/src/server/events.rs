//! The changes to messages and channels that a bot is told of, if its intents ask for them.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use super::gateway::{GUILD_MESSAGES, GUILDS, MESSAGE_CONTENT};
use super::message::{Author, MessageRecord};
use super::records::{Availability, ChannelKind, ChannelRecord};
use super::{BOT_ID, State, payload};
use crate::permissions::VIEW_CHANNEL;

impl State {
    pub fn add_message(&mut self, message: MessageRecord) -> Arc<MessageRecord> {
        self.announce_new(&message);
        let message = Arc::new(message);
        self.history.keep(&message);
        message
    }

    /// Does all that a new message sets off, without keeping it. It brings an archived thread back.
    pub fn announce_new(&mut self, message: &MessageRecord) {
        if message.private {
            return;
        }
        if self.directory.channel(message.channel).archived_at.is_some() {
            self.update_channel(message.channel, |thread| thread.archived_at = None);
        }
        self.directory.channel_mut(message.channel).last_message = Some(message.id);
        self.announce_message("MESSAGE_CREATE", message);
    }

    pub fn replace_message(&mut self, message: MessageRecord) -> Arc<MessageRecord> {
        self.announce_message("MESSAGE_UPDATE", &message);
        let message = Arc::new(message);
        self.history.keep(&message);
        message
    }

    pub fn delete_message(&mut self, message: &MessageRecord) {
        self.history.forget(message.channel, message.id);
        if !message.private {
            self.announce_in(message.channel, "MESSAGE_DELETE", |_, _| json!({ "id": message.id.to_string() }));
        }
    }

    /// Deletes several messages with one event, as a moderator's purge does.
    pub fn delete_messages(&mut self, channel: u64, ids: &[u64]) {
        for &id in ids {
            self.history.forget(channel, id);
        }
        let ids: Vec<_> = ids.iter().map(u64::to_string).collect();
        self.announce_in(channel, "MESSAGE_DELETE_BULK", |_, _| json!({ "ids": ids }));
    }

    /// Finds or makes the channel.
    pub fn open_channel(&mut self, channel: ChannelRecord) -> u64 {
        if let Some(id) = self.directory.find_channel(&channel) {
            return id;
        }
        let id = self.directory.add_channel(channel);
        self.announce_channel(id, "CREATE");
        id
    }

    pub fn update_channel(&mut self, id: u64, change: impl FnOnce(&mut ChannelRecord)) {
        change(self.directory.channel_mut(id));
        self.announce_channel(id, "UPDATE");
    }

    /// Deletes a channel. Its threads go with it, unannounced. A category's channels stay, and are then in none.
    pub fn delete_channel(&mut self, id: u64) {
        self.announce_channel(id, "DELETE");
        let children: Vec<_> = self.directory.children(id).collect();
        for child in children {
            match self.directory.channel(child).kind {
                ChannelKind::Thread => self.directory.remove_channel(child),
                _ => self.update_channel(child, |channel| channel.parent = None),
            }
        }
        self.directory.remove_channel(id);
    }

    pub fn set_availability(&mut self, guild: u64, availability: Availability) {
        let record = self.directory.guild_mut(guild);
        if record.availability == Availability::BotRemoved {
            // No two invitations are at one moment, however fast a test is.
            record.joined_at = self.calendar.now().max(record.joined_at + Duration::from_millis(1));
        }
        record.availability = availability;
        if availability == Availability::BotRemoved {
            self.commands.clear(guild);
        }
        let Some(session) = self.gateway.listener(guild, GUILDS) else { return };
        let id = guild.to_string();
        match availability {
            Availability::Available => {
                session.dispatch("GUILD_CREATE", payload::guild_with_channels(&self.directory, guild));
            }
            Availability::Outage => session.dispatch("GUILD_DELETE", json!({ "id": id, "unavailable": true })),
            Availability::BotRemoved => session.dispatch("GUILD_DELETE", json!({ "id": id })),
        }
    }

    fn announce_channel(&mut self, id: u64, change: &str) {
        let is_thread = self.directory.channel(id).kind == ChannelKind::Thread;
        if is_thread && !self.directory.may(id, BOT_ID, VIEW_CHANNEL) {
            return;
        }
        if let Some(guild) = self.available_guild_of(id)
            && let Some(session) = self.gateway.listener(guild, GUILDS)
        {
            let noun = if is_thread { "THREAD" } else { "CHANNEL" };
            session.dispatch(&format!("{noun}_{change}"), payload::on_gateway(&self.directory, id));
        }
    }

    fn announce_message(&mut self, event: &str, message: &MessageRecord) {
        if message.private {
            return;
        }
        self.announce_in(message.channel, event, |State { directory, .. }, may_read| {
            let mut data = payload::message_as_read(directory, message, may_read);
            data["channel_type"] = (directory.channel(message.channel).kind as u8).into();
            let user = match message.author {
                Author::TheBot => BOT_ID,
                Author::User(user) => user,
                Author::Persona(_) => return data,
            };
            if let Some(member) = directory.guild_of(message.channel).and_then(|guild| guild.member(user)) {
                data["member"] = payload::partial_member(member);
            }
            data
        });
    }

    /// Sends an event about messages. `data` is told whether the bot may read their content, and is not called at all
    /// if the bot is not listening.
    fn announce_in(&mut self, channel: u64, event: &str, data: impl FnOnce(&State, bool) -> Value) {
        let Some(guild) = self.available_guild_of(channel) else { return };
        let Some(session) = self.gateway.listener(guild, GUILD_MESSAGES) else { return };
        let may_read = session.has(MESSAGE_CONTENT);
        if self.directory.may(channel, BOT_ID, VIEW_CHANNEL) {
            let mut data = data(self, may_read);
            data["guild_id"] = guild.to_string().into();
            data["channel_id"] = channel.to_string().into();
            self.gateway.deliver(Some(guild), event, data);
        }
    }

    fn available_guild_of(&self, channel: u64) -> Option<u64> {
        self.directory.guild_of(channel).filter(|guild| guild.availability == Availability::Available).map(|it| it.id)
    }
}
