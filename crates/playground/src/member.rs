use std::sync::Arc;

use serde_json::{Value, json};

use crate::client::{self, Completion, Offer, Purpose};
use crate::component::Origin;
use crate::error::refuse;
use crate::server::Discord;
use crate::server::directory::{ChannelKind, Membership};
use crate::server::interactions::{self, Action, Kind};
use crate::{Button, Channel, Choice, Error, File, MenuOption, Reply, Role};

/// A person in one guild, with Discord's app in front of them.
#[derive(Clone)]
pub struct Member {
    pub(crate) discord: Arc<Discord>,
    pub(crate) guild: u64,
    pub(crate) id: u64,
}

impl Member {
    /// Types a command, such as `/award xp party:Wolf, Mira amount:100`, and waits for the reply.
    ///
    /// A value runs until the next `name:` that is an option of the command and has not been given yet, so it may
    /// hold spaces, commas and colons. `@Name` picks a member or a role; within text, it mentions a member.
    pub async fn run(&self, channel: &Channel, line: &str) -> Result<Reply, Error> {
        self.type_in(channel, line, Purpose::Run(None)).await
    }

    /// Like [`run`](Self::run), with a file for the command's attachment option, which the line need not name.
    pub async fn run_with(&self, channel: &Channel, line: &str, file: File) -> Result<Reply, Error> {
        self.type_in(channel, line, Purpose::Run(Some(file))).await
    }

    /// What the bot's autocomplete offers for the last option of an unfinished line.
    pub async fn suggest(&self, channel: &Channel, line: &str) -> Result<Vec<Choice>, Error> {
        Ok(self.type_in(channel, line, Purpose::Suggest).await?.choices())
    }

    /// Everything that the app would offer at the end of an unfinished line, the bot's autocomplete included.
    pub async fn complete(&self, channel: &Channel, line: &str) -> Completion {
        let offer = client::complete(&self.discord.lock(), self.guild, line);
        match offer {
            Offer::Known(completion) => completion,
            Offer::AskTheBot { start } => {
                Completion::Choices { start, choices: self.suggest(channel, line).await.unwrap_or_default() }
            }
        }
    }

    /// Presses a button, even if its message has changed since it was read.
    pub async fn press(&self, button: &Button) -> Result<Reply, Error> {
        self.operate(&button.origin, json!({ "component_type": 2, "custom_id": button.custom_id })).await
    }

    /// Picks one option of a menu, even if its message has changed since it was read.
    pub async fn choose(&self, option: &MenuOption) -> Result<Reply, Error> {
        let data = json!({ "component_type": 3, "custom_id": option.custom_id, "values": [option.value] });
        self.operate(&option.origin, data).await
    }

    /// The user's id, which is the same in every guild.
    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn name(&self) -> String {
        self.discord.lock().directory.user_name(self.id).to_owned()
    }

    /// The member as they are written in a message: `<@id>`.
    pub fn mention(&self) -> String {
        format!("<@{}>", self.id)
    }

    /// Adds permissions, such as `MANAGE_GUILD | MANAGE_ROLES`. Returns the member, for chaining.
    pub fn grant(&self, permissions: u64) -> Self {
        self.edit(|member| member.granted |= permissions);
        self.clone()
    }

    /// Adds a role. Returns the member, for chaining.
    pub fn give(&self, role: &Role) -> Self {
        self.edit(|member| member.roles.insert(role.id()));
        self.clone()
    }

    pub fn has(&self, role: &Role) -> bool {
        self.edit(|member| member.roles.contains(&role.id()))
    }

    /// Leaves the guild, losing every role and permission.
    pub fn leave(&self) {
        self.edit(|member| *member = Membership { has_left: true, ..Membership::default() });
    }

    /// Comes back after leaving.
    pub fn rejoin(&self) {
        self.edit(|member| member.has_left = false);
    }

    /// The direct messages between this person and the bot.
    pub fn dm(&self) -> Channel {
        Channel::open(&self.discord, None, self.id, &self.name(), ChannelKind::Direct)
    }

    async fn type_in(&self, channel: &Channel, line: &str, purpose: Purpose) -> Result<Reply, Error> {
        let (kind, data) = client::submit(&self.discord, channel.id(), line, purpose)?;
        self.act(Action { kind, user: self.id, channel: channel.id(), source: None }, data).await
    }

    async fn operate(&self, origin: &Origin, data: Value) -> Result<Reply, Error> {
        let post = &origin.post;
        if origin.disabled {
            refuse!("That is greyed out.");
        }
        if post.private && post.invoker.is_some_and(|invoker| invoker != self.id) {
            refuse!("That is in a private message which {} cannot see.", self.name());
        }
        let action = Action { kind: Kind::Component, user: self.id, channel: post.channel, source: Some(post.clone()) };
        self.act(action, data).await
    }

    async fn act(&self, action: Action, data: Value) -> Result<Reply, Error> {
        let (exchange, event) = interactions::begin(&self.discord, action, data)?;
        Reply::wait(&self.discord, exchange, event).await
    }

    fn edit<T>(&self, change: impl FnOnce(&mut Membership) -> T) -> T {
        change(self.discord.lock().directory.guild_mut(self.guild).members.entry(self.id).or_default())
    }
}
