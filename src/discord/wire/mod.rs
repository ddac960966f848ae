//! Discord's objects, with only the fields that the bot uses.
//!
//! serenity is stricter than Discord, and one field that it cannot read fails a whole event or list. These types read
//! what serenity could not, and everything that the bot fetches.

mod events;
mod interactions;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serenity::all::{GuildChannel, MessageUpdateEvent, Permissions, User};

use crate::record::{ChannelId, GuildId, MessageId, RoleId, UserId};

pub use self::events::{Listing, ServerEvent};
pub use self::interactions::mended_interaction;

/// What the gateway calls a channel that the bot may not view. serenity drops the flag that says so.
const HIDDEN_NAME: &str = "___hidden___";
const HIDDEN_FLAG: u64 = 1 << 17;

#[derive(Deserialize)]
pub struct Message {
    pub id: MessageId,
    pub channel_id: ChannelId,
    #[serde(rename = "type")]
    pub kind: u32,
    pub author: Author,
    pub content: Option<String>,
    pub webhook_id: Option<UserId>,
    pub application_id: Option<UserId>,
    pub edited_timestamp: Option<jiff::Timestamp>,
    /// The role that everyone has, whose id is the server's.
    #[serde(rename = "guild_id")]
    pub everyone: Option<RoleId>,
    pub member: Option<AuthorAsMember>,
}

#[derive(Deserialize)]
pub struct AuthorAsMember {
    #[serde(default)]
    pub roles: Vec<RoleId>,
}

#[derive(Deserialize)]
pub struct Author {
    pub id: UserId,
    pub username: Option<String>,
    pub bot: Option<bool>,
}

#[derive(Deserialize)]
pub struct Channel {
    pub id: ChannelId,
    #[serde(rename = "type")]
    pub kind: u32,
    pub parent_id: Option<ChannelId>,
    pub last_message_id: Option<MessageId>,
    pub thread_metadata: Option<Thread>,
    #[serde(default, deserialize_with = "if_readable")]
    pub permission_overwrites: Option<Vec<Overwrite>>,
    name: Option<String>,
    flags: Option<u64>,
}

/// What a channel allows and denies a role or a member.
#[derive(Deserialize)]
pub struct Overwrite {
    /// The id of the role, or of the member.
    pub id: RoleId,
    pub allow: Permissions,
    pub deny: Permissions,
}

#[derive(Deserialize)]
pub struct Thread {
    pub archived: bool,
    pub archive_timestamp: Option<jiff::Timestamp>,
}

/// A field that the bot needs and cannot read. It never holds the field's value, which may be someone's words.
#[derive(Debug, thiserror::Error)]
#[error("the field `{0}` cannot be read")]
pub struct UnreadableField(String);

/// Reads one of Discord's objects.
pub fn read<T: DeserializeOwned>(json: &Value) -> Result<T, UnreadableField> {
    serde_path_to_error::deserialize(json).map_err(|error| {
        let complaint = error.inner().to_string();
        let missing = complaint.strip_prefix("missing field `").and_then(|rest| rest.split('`').next());
        let path = error.path().iter().map(ToString::to_string).chain(missing.map(str::to_owned));
        UnreadableField(path.collect::<Vec<_>>().join("."))
    })
}

/// Reads a list. An item that cannot be read is logged, and stops no other.
pub fn read_each<T: DeserializeOwned>(guild: GuildId, what: &str, list: &[Value]) -> Vec<T> {
    let mut items = Vec::new();
    for item in list {
        match read(item) {
            Ok(item) => items.push(item),
            Err(error) => tracing::warn!("Server {guild}: a {what} is passed over, since {error}"),
        }
    }
    items
}

/// Reads a field that the rest of its object can do without.
fn if_readable<'de, D: Deserializer<'de>, T: DeserializeOwned>(field: D) -> Result<Option<T>, D::Error> {
    Ok(read(&Value::deserialize(field)?).ok())
}

impl Channel {
    const TEXT: u32 = 0;
    const CATEGORY: u32 = 4;
    const ANNOUNCEMENTS: u32 = 5;
    const FORUM: u32 = 15;
    const MEDIA: u32 = 16;

    pub fn is_hidden(&self) -> bool {
        self.name.as_deref() == Some(HIDDEN_NAME) || self.flags.is_some_and(|flags| flags & HIDDEN_FLAG != 0)
    }

    pub fn takes_messages(&self) -> bool {
        !matches!(self.kind, Self::CATEGORY | Self::FORUM | Self::MEDIA)
    }

    pub fn takes_threads(&self) -> bool {
        matches!(self.kind, Self::TEXT | Self::ANNOUNCEMENTS | Self::FORUM | Self::MEDIA)
    }

    pub fn is_category(&self) -> bool {
        self.kind == Self::CATEGORY
    }
}

impl From<&GuildChannel> for Channel {
    fn from(channel: &GuildChannel) -> Self {
        Self {
            id: ChannelId(channel.id.into()),
            kind: u8::from(channel.kind).into(),
            parent_id: channel.parent_id.map(|id| ChannelId(id.into())),
            last_message_id: channel.last_message_id.map(|id| MessageId(id.into())),
            thread_metadata: channel
                .thread_metadata
                .map(|it| Thread { archived: it.archived, archive_timestamp: None }),
            permission_overwrites: None,
            name: None,
            flags: if channel.name == HIDDEN_NAME { Some(HIDDEN_FLAG) } else { None },
        }
    }
}

impl From<&serenity::all::Message> for Message {
    fn from(message: &serenity::all::Message) -> Self {
        Self {
            id: MessageId(message.id.into()),
            channel_id: ChannelId(message.channel_id.into()),
            kind: u8::from(message.kind).into(),
            author: Author::from(&message.author),
            content: Some(message.content.clone()),
            webhook_id: message.webhook_id.map(|id| UserId(id.into())),
            application_id: message.application_id.map(|id| UserId(id.into())),
            edited_timestamp: message.edited_timestamp.and_then(moment),
            everyone: message.guild_id.map(|id| RoleId(id.into())),
            member: message
                .member
                .as_ref()
                .map(|it| AuthorAsMember { roles: it.roles.iter().map(|&id| RoleId(id.into())).collect() }),
        }
    }
}

impl Message {
    /// The message as an edit leaves it, if the event says who wrote it.
    fn after_edit(edit: &MessageUpdateEvent) -> Option<Self> {
        Some(Self {
            id: MessageId(edit.id.into()),
            channel_id: ChannelId(edit.channel_id.into()),
            kind: edit.kind.map_or(0, u8::from).into(),
            author: Author::from(edit.author.as_ref()?),
            content: edit.content.clone(),
            webhook_id: edit.webhook_id.flatten().map(|id| UserId(id.into())),
            application_id: edit.application_id.flatten().map(|id| UserId(id.into())),
            edited_timestamp: edit.edited_timestamp.and_then(moment),
            everyone: None,
            member: None,
        })
    }
}

impl From<&User> for Author {
    fn from(user: &User) -> Self {
        Self { id: UserId(user.id.into()), username: Some(user.name.clone()), bot: Some(user.bot) }
    }
}

fn moment(at: serenity::all::Timestamp) -> Option<jiff::Timestamp> {
    jiff::Timestamp::from_second(at.unix_timestamp()).ok()
}
