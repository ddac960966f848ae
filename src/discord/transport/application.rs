//! The bot's application: who it is, its commands, and the link that invites it.

use reqwest::Method;
use serde::Deserialize;
use serenity::all::{InstallationContext, InteractionContext, Permissions};

use super::rest::{Patience, Rest, RestError};
use crate::actions::Failure;
use crate::discord::call::Call;
use crate::discord::commands;
use crate::record::UserId;

/// The commands that also work in a direct message to the bot.
const IN_DIRECT_MESSAGES: [&str; 1] = ["help"];
/// The longest address that a button takes.
const ADDRESS: usize = 512;

#[derive(Deserialize)]
pub struct Application {
    pub id: UserId,
    bot: Option<BotUser>,
    privacy_policy_url: Option<String>,
}

#[derive(Deserialize)]
struct BotUser {
    id: UserId,
}

impl Application {
    pub async fn fetch(rest: &Rest) -> Result<Self, RestError> {
        rest.get("/oauth2/applications/@me").await
    }

    pub fn user(&self) -> UserId {
        self.bot.as_ref().map_or(self.id, |bot| bot.id)
    }

    pub fn privacy_policy(&self) -> Option<String> {
        self.privacy_policy_url.clone().filter(|it| it.starts_with("http") && it.len() <= ADDRESS)
    }

    pub async fn register_commands(&self, rest: &Rest) -> Result<(), RestError> {
        let commands = commands::all().into_iter().map(for_servers).collect::<Vec<_>>();
        let tree = poise::builtins::create_application_commands(&commands);
        let path = format!("/applications/{}/commands", self.id);
        rest.send(Patience::BACKGROUND, || rest.request(Method::PUT, &path).json(&tree)).await.map(drop)
    }

    pub fn invite_link(&self) -> String {
        // Answering a command needs none of these. All but the last are for posting late, and for seeing whether a post
        // has already arrived.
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

/// By default Discord also offers a command in servers that never added the bot, to a user who installed it.
fn for_servers(command: poise::Command<Call, Failure>) -> poise::Command<Call, Failure> {
    let direct = IN_DIRECT_MESSAGES.contains(&&*command.name).then_some(InteractionContext::BotDm);
    poise::Command {
        install_context: Some(vec![InstallationContext::Guild]),
        interaction_context: Some([InteractionContext::Guild].into_iter().chain(direct).collect()),
        ..command
    }
}
