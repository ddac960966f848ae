//! The bot's application: who it is, its commands, and the link that invites it.

use serde::Deserialize;
use serenity::all::Permissions;

use crate::clock::Clock;
use crate::discord::api::rest::{Patience, Rest, RestError};
use crate::discord::api::route::Route;
use crate::discord::offered::{CommandIds, CommandSet};
use crate::record::{Timestamp, UserId};

/// The longest address that a button takes.
const ADDRESS: usize = 512;
/// The flags of an application whose Message Content intent is approved, or switched on by its host.
const MESSAGE_CONTENT_FLAGS: u64 = 1 << 18 | 1 << 19;

#[derive(Deserialize)]
pub struct Application {
    pub id: UserId,
    bot: Option<BotUser>,
    privacy_policy_url: Option<String>,
    flags: Option<u64>,
}

#[derive(Deserialize)]
struct BotUser {
    id: UserId,
}

impl Application {
    pub async fn fetch(rest: &Rest) -> Result<Self, RestError> {
        rest.get(Route::OwnApplication).await
    }

    pub fn user(&self) -> UserId {
        self.bot.as_ref().map_or(self.id, |bot| bot.id)
    }

    /// Whether Discord has approved the Message Content intent, or the host has switched it on.
    pub fn may_read_text(&self) -> bool {
        self.flags.is_some_and(|flags| flags & MESSAGE_CONTENT_FLAGS != 0)
    }

    /// Tells the host whether Message Content is on, and what follows from that.
    pub fn what_is_read(&self, reads_posts: bool) -> &'static str {
        if !reads_posts {
            "Message Content is not used, and posts earn no XP, since read_posts is false"
        } else if self.may_read_text() {
            "Message Content is on, so XP for a post can go by what it says"
        } else {
            "Message Content is off, so each post earns the same XP, whatever it says. \
             To change that, turn on Message Content Intent on the application's Bot page, and start the bot again"
        }
    }

    pub fn privacy_policy(&self) -> Option<String> {
        self.privacy_policy_url.clone().filter(|it| it.starts_with("http") && it.len() <= ADDRESS)
    }

    /// Registers the global commands. The clock is told their versions, which are the only ids with a time that come
    /// before any job runs.
    pub async fn register_commands(&self, rest: &Rest, clock: &Clock) -> Result<CommandIds, RestError> {
        let mut ids = CommandIds::new();
        for command in CommandSet::global().send(rest, Patience::ONCE, self.id, None).await? {
            clock.hear_id(Timestamp::of_id(command.version.into()));
            ids.insert(command.name, command.id.get());
        }
        Ok(ids)
    }

    pub fn invite_link(&self) -> String {
        // Answering a command needs none of these. All but the last are for announcing late, for seeing whether an
        // announcement has already arrived, and for counting people's posts.
        let permissions = Permissions::VIEW_CHANNEL
            | Permissions::SEND_MESSAGES
            | Permissions::SEND_MESSAGES_IN_THREADS
            | Permissions::EMBED_LINKS
            | Permissions::ATTACH_FILES
            | Permissions::READ_MESSAGE_HISTORY
            | Permissions::MANAGE_ROLES;
        let query = format!("client_id={}&scope=bot+applications.commands&permissions={}", self.id, permissions.bits());
        format!("https://discord.com/oauth2/authorize?{query}")
    }
}
