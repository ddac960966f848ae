//! The bot's application: who it is, its commands, and the link that invites it.

use std::time::Duration;

use serde::Deserialize;
use serenity::all::{CommandVersionId, CreateCommand, InstallationContext, InteractionContext, Permissions};

use crate::actions::Failure;
use crate::clock::Clock;
use crate::discord::api::rest::{Patience, Rest, RestError};
use crate::discord::api::route::Route;
use crate::discord::call::Call;
use crate::discord::commands;
use crate::record::{Timestamp, UserId};

/// The commands that also work in a direct message to the bot.
const IN_DIRECT_MESSAGES: [&str; 1] = ["help"];
/// Registering every command is by far the largest call, and nobody is waiting for it.
const REGISTERING: Duration = Duration::from_secs(30);
/// The longest address that a button takes.
const ADDRESS: usize = 512;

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

/// A command, as Discord has registered it.
#[derive(Deserialize)]
struct Registered {
    version: CommandVersionId,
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
        self.flags.is_some_and(|flags| flags & (1 << 18 | 1 << 19) != 0)
    }

    pub fn privacy_policy(&self) -> Option<String> {
        self.privacy_policy_url.clone().filter(|it| it.starts_with("http") && it.len() <= ADDRESS)
    }

    /// The clock is told the commands' versions, which are the only ids with a time that come before any job runs.
    pub async fn register_commands(&self, rest: &Rest, clock: &Clock) -> Result<(), RestError> {
        let tree: Vec<_> = commands::all().into_iter().map(for_servers).filter_map(registration).collect();
        let route = Route::RegisterCommands { application: self.id };
        let answer = rest.send(Patience::ONCE, route, |request| request.timeout(REGISTERING).json(&tree)).await?;
        match answer.json::<Vec<Registered>>().await {
            Ok(commands) => commands.iter().for_each(|it| clock.hear_id(Timestamp::of_id(it.version.into()))),
            Err(error) => tracing::warn!("The commands are registered, but Discord's answer cannot be read: {error}"),
        }
        Ok(())
    }

    pub fn invite_link(&self) -> String {
        // Answering a command needs none of these. All but the last are for posting late, for seeing whether a post has
        // already arrived, and for counting people's posts.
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

/// poise leaves out the translated names of a command in the Apps menu.
fn registration(command: poise::Command<Call, Failure>) -> Option<CreateCommand> {
    let Some(in_menu) = command.create_as_context_menu_command() else { return command.create_as_slash_command() };
    Some(command.name_localizations.iter().fold(in_menu, |it, (locale, name)| it.name_localized(&**locale, &**name)))
}

/// By default Discord also offers a command in servers that never added the bot, to a user who installed it.
fn for_servers(command: poise::Command<Call, Failure>) -> poise::Command<Call, Failure> {
    let direct = IN_DIRECT_MESSAGES.contains(&&*command.name).then_some(InteractionContext::BotDm);
    poise::Command {
        install_context: Some(vec![InstallationContext::Guild]),
        interaction_context: Some([InteractionContext::Guild].into_iter().chain(direct).collect()),
        ..command
    }
}
