//! Sending an interaction to the bot.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use super::directory::Directory;
use super::exchange::{Action, Exchange};
use super::records::Availability;
use super::{BOT_ID, State, payload};
use crate::error::{Error, refuse};
use crate::permissions::VIEW_CHANNEL;

const TOKEN_PREFIX: &str = "interaction-token-";

impl State {
    /// Sends an interaction with this `data`. Also returns the whole event, so that it can be sent again.
    pub fn begin(&mut self, action: Action, data: Value) -> Result<(Arc<Exchange>, Arc<str>), Error> {
        let exchange = Arc::new(Exchange::new(self.calendar.next_id(), action));
        let mut event = event(&self.directory, &exchange, data)?;
        if let Some(alter) = self.alter_next.take() {
            alter(&mut event);
        }
        let event: Arc<str> = event.to_string().into();
        self.deliver(&exchange, &event);
        if std::mem::take(&mut self.duplicate_next) {
            self.deliver(&exchange, &event);
        }
        Ok((exchange, event))
    }

    pub fn deliver(&mut self, exchange: &Arc<Exchange>, event: &str) {
        self.exchanges.insert(exchange.cause.id, exchange.clone());
        let guild = self.directory.channel(exchange.action.channel).guild;
        exchange.count_delivery(self.gateway.deliver(guild, "INTERACTION_CREATE", event));
    }

    /// Moves the calendar. The bot is not to blame for an answer that this overtakes.
    pub fn advance(&mut self, time: Duration) {
        self.calendar.ahead += time;
        for exchange in self.exchanges.values() {
            exchange.disturb();
        }
    }

    pub(super) fn exchange(&self, token: &str) -> Option<Arc<Exchange>> {
        self.exchanges.get(token.strip_prefix(TOKEN_PREFIX)?.parse().ok()?).cloned()
    }
}

/// Checks that a person has a channel in front of them, with a message box. Gives what posting there needs.
pub fn check_present(directory: &Directory, channel: u64, user: u64) -> Result<u64, Error> {
    let name = directory.user_name(user);
    let Some(record) = directory.live_channel(channel) else { refuse!("That channel has been deleted.") };
    let Some(to_post) = record.kind.permission_to_post() else {
        refuse!("A forum or a category has no message box: use one of its posts or channels.");
    };
    if directory.guild_of(channel).is_some_and(|guild| guild.member(user).is_none()) {
        refuse!("{name} is not in this server.");
    }
    if !directory.may(channel, user, VIEW_CHANNEL) {
        refuse!("{name} cannot see #{}.", record.name);
    }
    Ok(to_post)
}

fn event(directory: &Directory, Exchange { cause, action, .. }: &Exchange, data: Value) -> Result<Value, Error> {
    let &Action { channel, user, .. } = action;
    check_present(directory, channel, user)?;
    let mut event = json!({
        "id": cause.id.to_string(), "token": format!("{TOKEN_PREFIX}{}", cause.id), "type": cause.kind, "version": 1,
        "application_id": BOT_ID.to_string(), "locale": directory.users[&user].locale, "entitlements": [],
        "channel_id": channel.to_string(), "attachment_size_limit": directory.attachment_size_limit(channel),
        "app_permissions": directory.permissions(channel, BOT_ID).to_string(),
    });
    event["data"] = data;
    event["channel"] = payload::channel_for(directory, channel, user);
    event["authorizing_integration_owners"] = payload::installation(directory, channel);
    if let Some(source) = &action.source {
        event["message"] = payload::message(directory, source);
    }

    let Some(guild) = directory.guild_of(channel) else {
        event["context"] = 1.into();
        event["user"] = payload::user(directory, user);
        return Ok(event);
    };
    if guild.availability != Availability::Available {
        refuse!("The server is unavailable, or the bot is not in it.");
    }
    event["context"] = 0.into();
    event["guild_id"] = guild.id.to_string().into();
    event["guild_locale"] = guild.locale.as_str().into();
    event["member"] = payload::member(directory, user, &guild.members[&user]);
    event["member"]["permissions"] = directory.permissions(channel, user).to_string().into();
    Ok(event)
}
