use std::collections::HashSet;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::channel::Channel;
use crate::client::{self, Completion, CompletionSource, Purpose};
use crate::component::{Button, ComponentOrigin, MenuOption};
use crate::error::{Error, refuse};
use crate::form::Form;
use crate::plain::{Choice, File};
use crate::post::Post;
use crate::reply::Reply;
use crate::role::Role;
use crate::server::Discord;
use crate::server::exchange::{Action, ActionKind};
use crate::server::records::{ChannelKind, ChannelRecord, Membership};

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
    /// `#name` picks a channel.
    pub async fn run(&self, channel: &Channel, line: &str) -> Result<Reply, Error> {
        self.type_in(channel, line, Purpose::Run(None)).await
    }

    /// Types a command as [`run`](Self::run) does, with a file for the command's attachment option, which the line need
    /// not name.
    pub async fn run_with(&self, channel: &Channel, line: &str, file: File) -> Result<Reply, Error> {
        self.type_in(channel, line, Purpose::Run(Some(file))).await
    }

    /// Picks the first suggestion for the line's last option, and sends its label in place of its value, as
    /// Discord's app sometimes does.
    pub async fn run_with_label(&self, channel: &Channel, line: &str) -> Result<Reply, Error> {
        match self.complete(channel, line).await {
            Completion::Choices { start, choices } if !choices.is_empty() => {
                self.run(channel, &format!("{}{}", &line[..start], choices[0].name)).await
            }
            _ => refuse!("Nothing is suggested."),
        }
    }

    /// What the bot's autocomplete offers for the last option of an unfinished line.
    pub async fn suggest(&self, channel: &Channel, line: &str) -> Result<Vec<Choice>, Error> {
        Ok(self.type_in(channel, line, Purpose::Suggest).await?.choices())
    }

    /// Everything that the app would offer at the end of an unfinished line, the bot's autocomplete included.
    pub async fn complete(&self, channel: &Channel, line: &str) -> Completion {
        let lookup = client::complete(&self.discord.lock(), self.guild, self.id, line);
        match lookup {
            CompletionSource::Known(completion) => completion,
            CompletionSource::AskTheBot { start } => {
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
        self.choose_many(std::slice::from_ref(option)).await
    }

    /// Picks several options of one menu at once.
    pub async fn choose_many(&self, options: &[MenuOption]) -> Result<Reply, Error> {
        let Some(first) = options.first() else { refuse!("Nothing is picked.") };
        let is_beside_first =
            |it: &MenuOption| it.custom_id == first.custom_id && it.origin.message.id == first.origin.message.id;
        if !options.iter().all(is_beside_first) {
            refuse!("Those options are in different menus.");
        }
        let values: Vec<&str> = options.iter().map(|option| option.value.as_str()).collect();
        if values.iter().collect::<HashSet<_>>().len() < values.len() {
            refuse!("An option can be picked only once.");
        }
        if !first.picks.contains(&values.len()) {
            refuse!("That menu takes {} to {} options.", first.picks.start(), first.picks.end());
        }
        self.operate(&first.origin, json!({ "component_type": 3, "custom_id": first.custom_id, "values": values }))
            .await
    }

    /// Picks a command from a message's Apps menu.
    pub async fn use_app(&self, command: &str, post: &Post) -> Result<Reply, Error> {
        let target = post.current();
        let data = client::on_message(&self.discord.lock(), command, &target)?;
        self.act(Action { kind: ActionKind::Command, user: self.id, channel: target.channel, source: None }, data).await
    }

    /// Fills in a form and submits it. Each answer names its box by the label, or by the start of that.
    pub async fn submit(&self, form: &Form, answers: &[(&str, &str)]) -> Result<Reply, Error> {
        let Action { user, channel, ref source, .. } = form.opener.action;
        if user != self.id {
            refuse!("That form was not opened for {}.", self.name());
        }
        let kind = ActionKind::Submission(form.opener.cause.clone());
        self.act(Action { kind, user, channel, source: source.clone() }, form.filled_in(answers)?).await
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

    /// Sets or clears what this guild calls them. Here, they keep their [`name`](Self::name).
    pub fn set_nick(&self, nick: Option<&str>) -> Self {
        self.edit(|member| member.nick = nick.map(String::from));
        self.clone()
    }

    /// Sets or clears their display name in every guild, which starts as their name.
    pub fn set_global_name(&self, name: Option<&str>) -> Self {
        self.discord.lock().directory.user_mut(self.id).global_name = name.map(String::from);
        self.clone()
    }

    /// Has Discord send these fields of the user beside its usual ones, or in their place.
    pub fn add_fields(&self, fields: serde_json::Value) -> Self {
        let fields = fields.as_object().cloned().unwrap_or_default();
        self.discord.lock().directory.user_mut(self.id).more_fields.extend(fields);
        self.clone()
    }

    /// Sets the language of their app, such as `ja`. It starts as `en-US`.
    pub fn set_locale(&self, locale: &str) -> Self {
        self.discord.lock().directory.user_mut(self.id).locale = locale.to_owned();
        self.clone()
    }

    /// Takes permissions from them in a channel and everything below it, unless they are an administrator.
    pub fn deny(&self, channel: &Channel, permissions: u64) {
        channel.change_denied(self.id, |denied| denied | permissions);
    }

    /// Undoes [`deny`](Self::deny).
    pub fn allow(&self, channel: &Channel, permissions: u64) {
        channel.change_denied(self.id, |denied| denied & !permissions);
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
        Channel::open(&self.discord, ChannelRecord::new(None, None, &self.name(), ChannelKind::Direct))
    }

    async fn type_in(&self, channel: &Channel, line: &str, purpose: Purpose) -> Result<Reply, Error> {
        let (kind, data) = client::submit(&self.discord, channel.id(), self.id, line, purpose)?;
        self.act(Action { kind, user: self.id, channel: channel.id(), source: None }, data).await
    }

    async fn operate(&self, origin: &ComponentOrigin, data: Value) -> Result<Reply, Error> {
        let message = &origin.message;
        if origin.disabled {
            refuse!("That is greyed out.");
        }
        if message.private && message.invoker().is_some_and(|invoker| invoker != self.id) {
            refuse!("That is in a private message which {} cannot see.", self.name());
        }
        let action = Action {
            kind: ActionKind::Component,
            user: self.id,
            channel: message.channel,
            source: Some(message.clone()),
        };
        self.act(action, data).await
    }

    async fn act(&self, action: Action, data: Value) -> Result<Reply, Error> {
        let (exchange, event) = self.discord.lock().begin(action, data)?;
        Reply::wait(&self.discord, exchange, event).await
    }

    fn edit<T>(&self, change: impl FnOnce(&mut Membership) -> T) -> T {
        change(self.discord.lock().directory.guild_mut(self.guild).members.entry(self.id).or_default())
    }
}
