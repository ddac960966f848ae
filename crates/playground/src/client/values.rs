//! Checking the value of one option.

use serde_json::{Value, json};

use crate::error::{Error, refuse};
use crate::plain::File;
use crate::server::body::plain;
use crate::server::commands::{CommandNode, NodeKind};
use crate::server::{State, payload};

/// The largest number that an option takes. Discord's numbers are doubles, and it allows only those that count exactly.
const LARGEST_NUMBER: f64 = ((1_u64 << 53) - 1) as f64;

/// Reads the values of one line, gathering the users, roles, channels and files that they refer to.
pub struct ValueReader<'a> {
    state: &'a mut State,
    channel: u64,
    /// Who is typing.
    user: u64,
    resolved: Value,
}

impl<'a> ValueReader<'a> {
    pub fn new(state: &'a mut State, channel: u64, user: u64) -> Self {
        Self { state, channel, user, resolved: json!({}) }
    }

    pub fn read(&mut self, option: &CommandNode, typed: &str) -> Result<Value, Error> {
        let name = &option.name;
        if typed.is_empty() {
            refuse!("{name} needs a value.");
        }
        if !option.choices.is_empty() {
            return choice(option, typed);
        }
        let (value, expected) = match option.kind {
            NodeKind::String => (Some(self.text(typed).into()), "text"),
            NodeKind::Integer => (typed.parse::<i64>().ok().map(Value::from), "a whole number"),
            NodeKind::Number => {
                (typed.parse().ok().and_then(serde_json::Number::from_f64).map(Value::from), "a number")
            }
            NodeKind::Boolean => (typed.to_lowercase().parse::<bool>().ok().map(Value::from), "true or false"),
            NodeKind::User => (self.user(typed), "the @name of a member"),
            NodeKind::Channel => (self.channel(option, typed), "the #name of a channel of the right kind"),
            NodeKind::Role => (self.role(typed), "the @name of a role"),
            NodeKind::Attachment | NodeKind::Command | NodeKind::Group => (None, "an attached file"),
        };
        let Some(value) = value else { refuse!("{name} takes {expected}, not \"{typed}\".") };
        check_bounds(option, &value)?;
        Ok(value)
    }

    /// Text as the bot receives it, with mentions in place of names.
    pub fn text(&self, typed: &str) -> String {
        self.state.directory.with_mentions(self.channel, typed)
    }

    pub fn attach(&mut self, base_url: &str, file: File) -> Result<Value, Error> {
        let limit = self.state.directory.attachment_size_limit(self.channel);
        if file.bytes.len() > limit {
            refuse!("{} is over the limit of {limit} bytes.", file.name);
        }
        let attachment = self.state.history.attach(base_url, self.state.calendar.next_id(), file);
        let id = attachment.id.to_string();
        self.resolved["attachments"][&id] = payload::attachment(&attachment);
        Ok(id.into())
    }

    pub fn into_resolved(self) -> Value {
        self.resolved
    }

    /// Reads a user. Any user can be picked, but only one who is in the guild comes with a member.
    fn user(&mut self, typed: &str) -> Option<Value> {
        let directory = &self.state.directory;
        let user = directory.user_named(directory.with_names(self.channel, typed).trim_start_matches('@'))?;
        let id = user.to_string();
        self.resolved["users"][&id] = payload::user(directory, user);
        if let Some(member) = directory.guild_of(self.channel).and_then(|guild| guild.member(user)) {
            let mut member = payload::partial_member(member);
            member.as_object_mut()?.retain(|key, _| key != "deaf" && key != "mute");
            member["permissions"] = directory.permissions(self.channel, user).to_string().into();
            self.resolved["members"][&id] = member;
        }
        Some(id.into())
    }

    /// Reads a channel, even one that the person cannot see, so that a test can show that the bot checks.
    fn channel(&mut self, option: &CommandNode, typed: &str) -> Option<Value> {
        let directory = &self.state.directory;
        let &id = directory.guild_of(self.channel)?.channels.iter().find(|&&id| {
            let channel = directory.channel(id);
            let is_named =
                channel.name.eq_ignore_ascii_case(typed.trim_start_matches('#')) || typed == format!("<#{id}>");
            is_named && option.takes_channel(channel.kind as u8)
        })?;
        self.resolved["channels"][id.to_string()] = payload::channel_for(directory, id, self.user);
        Some(id.to_string().into())
    }

    fn role(&mut self, typed: &str) -> Option<Value> {
        let guild = self.state.directory.guild_of(self.channel)?;
        let handle = format!("@{}", typed.trim_start_matches('@'));
        let mut roles = guild.roles.iter();
        let role =
            roles.find(|role| role.handle().eq_ignore_ascii_case(&handle) || typed == format!("<@&{}>", role.id))?;
        let id = role.id.to_string();
        self.resolved["roles"][&id] = payload::role(guild, role);
        Some(id.into())
    }
}

/// Finds a fixed choice by name in any language, by value, or by name as a person would say it: `very-hard` finds "Very
/// hard".
fn choice(option: &CommandNode, typed: &str) -> Result<Value, Error> {
    let letters = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    let choices = || option.choices.iter();
    let found = choices()
        .find(|choice| {
            choice.name == typed || choice.name_localizations.iter().flatten().any(|(_, name)| name == typed)
        })
        .or_else(|| choices().find(|choice| plain(&choice.value) == typed))
        .or_else(|| choices().find(|choice| letters(&choice.name) == letters(typed)));
    let Some(found) = found else {
        let names: Vec<_> = choices().map(|choice| choice.name.as_str()).collect();
        refuse!("{} is one of: {}.", option.name, names.join(", "));
    };
    Ok(found.value.clone())
}

fn check_bounds(option: &CommandNode, value: &Value) -> Result<(), Error> {
    let name = &option.name;
    if let Some(number) = value.as_f64() {
        let least = option.min_value.unwrap_or(-LARGEST_NUMBER);
        let most = option.max_value.unwrap_or(LARGEST_NUMBER);
        if number < least {
            refuse!("{name} must be at least {least}.");
        }
        if number > most {
            refuse!("{name} must be at most {most}.");
        }
    }
    if option.kind == NodeKind::String
        && let Some(text) = value.as_str()
    {
        let least = option.min_length.unwrap_or(1);
        let most = option.max_length.unwrap_or(6000);
        if !(least..=most).contains(&text.chars().count()) {
            refuse!("{name} must have {least} to {most} characters.");
        }
    }
    Ok(())
}
