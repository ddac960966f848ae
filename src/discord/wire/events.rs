//! The gateway's events about servers, channels and messages, whether or not serenity could read them.

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{Event, UnknownEvent};

use super::{Channel, Message, UnreadableField, read, read_each};
use crate::language::Language;
use crate::record::{ChannelId, GuildId, MessageId};
use crate::store::Invitation;

/// Something that happened in one server.
pub enum ServerEvent {
    MessageCreated(Message),
    MessageUpdated(Message),
    MessagesDeleted(ChannelId, Vec<MessageId>),
    /// The server is there, with these channels and open threads. It comes with each new session and after an outage.
    Listed(Vec<Channel>),
    Unavailable,
    BotRemoved,
    ChannelsChanged(Vec<Channel>),
    ChannelDeleted(ChannelId),
}

/// What the listing of a server says beside its channels.
pub struct Listing {
    pub invitation: Invitation,
    /// Where Discord greets newcomers.
    pub system_channel: Option<ChannelId>,
    pub language: Language,
}

#[derive(Deserialize)]
struct Guild {
    id: GuildId,
    unavailable: Option<bool>,
}

#[derive(Deserialize)]
struct InGuild {
    guild_id: GuildId,
}

#[derive(Deserialize)]
struct Deletion {
    channel_id: ChannelId,
    id: Option<MessageId>,
    ids: Option<Vec<MessageId>>,
}

#[derive(Deserialize)]
struct DeletedChannel {
    id: ChannelId,
}

impl Listing {
    /// Reads the event that was [`ServerEvent::Listed`]. A field that cannot be read is taken to be unset.
    pub fn of(event: &Event) -> Option<Self> {
        match event {
            Event::GuildCreate(it) => Some(Self {
                invitation: invitation_at(&it.guild.joined_at.to_string()),
                system_channel: it.guild.system_channel_id.map(|id| ChannelId(id.into())),
                language: Language::of_locale(&it.guild.preferred_locale),
            }),
            Event::Unknown(UnknownEvent { value, .. }) => Some(Self {
                invitation: invitation_at(value["joined_at"].as_str().unwrap_or_default()),
                system_channel: read(&value["system_channel_id"]).ok(),
                language: Language::of_locale(value["preferred_locale"].as_str().unwrap_or_default()),
            }),
            _ => None,
        }
    }
}

fn invitation_at(joined_at: &str) -> Invitation {
    joined_at.parse::<jiff::Timestamp>().map(|at| Invitation(at.as_millisecond())).unwrap_or_default()
}

impl ServerEvent {
    /// Reads an event, and says of which server it is. One that the bot has no use for gives None.
    pub fn of(event: &Event) -> Result<Option<(GuildId, Self)>, UnreadableField> {
        match event {
            Event::Unknown(unknown) => Self::of_json(unknown),
            typed => Ok(Self::of_typed(typed).map(|(guild, event)| (GuildId(guild.into()), event))),
        }
    }

    fn of_typed(event: &Event) -> Option<(serenity::all::GuildId, Self)> {
        let changed =
            |channel: &serenity::all::GuildChannel| (channel.guild_id, Self::ChannelsChanged(vec![channel.into()]));
        let deleted = |channel: serenity::all::ChannelId, messages: &[serenity::all::MessageId]| {
            Self::MessagesDeleted(ChannelId(channel.into()), messages.iter().map(|&id| MessageId(id.into())).collect())
        };
        Some(match event {
            Event::MessageCreate(it) => (it.message.guild_id?, Self::MessageCreated((&it.message).into())),
            Event::MessageUpdate(it) => (it.guild_id?, Self::MessageUpdated(Message::after_edit(it)?)),
            Event::MessageDelete(it) => (it.guild_id?, deleted(it.channel_id, &[it.message_id])),
            Event::MessageDeleteBulk(it) => (it.guild_id?, deleted(it.channel_id, &it.ids)),
            Event::GuildCreate(it) => {
                let channels = it.guild.channels.values().chain(&it.guild.threads);
                (it.guild.id, Self::Listed(channels.map(Channel::from).collect()))
            }
            Event::GuildDelete(it) if it.guild.unavailable => (it.guild.id, Self::Unavailable),
            Event::GuildDelete(it) => (it.guild.id, Self::BotRemoved),
            Event::ChannelCreate(it) => changed(&it.channel),
            Event::ChannelUpdate(it) => changed(&it.channel),
            Event::ThreadCreate(it) => changed(&it.thread),
            Event::ThreadUpdate(it) => changed(&it.thread),
            Event::ThreadListSync(it) => {
                (it.guild_id, Self::ChannelsChanged(it.threads.iter().map(Channel::from).collect()))
            }
            Event::ChannelDelete(it) => (it.channel.guild_id, Self::ChannelDeleted(ChannelId(it.channel.id.into()))),
            Event::ThreadDelete(it) => (it.thread.guild_id, Self::ChannelDeleted(ChannelId(it.thread.id.into()))),
            _ => return None,
        })
    }

    fn of_json(UnknownEvent { kind, value, .. }: &UnknownEvent) -> Result<Option<(GuildId, Self)>, UnreadableField> {
        let listed =
            |guild: GuildId, key: &str| read_each(guild, "channel", value[key].as_array().map_or(&[], Vec::as_slice));
        if matches!(kind.as_str(), "GUILD_CREATE" | "GUILD_DELETE") {
            let Guild { id, unavailable } = read(value)?;
            let event = if unavailable == Some(true) {
                Self::Unavailable
            } else if kind == "GUILD_DELETE" {
                Self::BotRemoved
            } else {
                Self::Listed(listed(id, "channels").into_iter().chain(listed(id, "threads")).collect())
            };
            return Ok(Some((id, event)));
        }
        if value.get("guild_id").is_none_or(Value::is_null) {
            return Ok(None);
        }
        let guild = || read::<InGuild>(value).map(|it| it.guild_id);
        let event = match kind.as_str() {
            "MESSAGE_CREATE" => Self::MessageCreated(read(value)?),
            "MESSAGE_UPDATE" => Self::MessageUpdated(read(value)?),
            "MESSAGE_DELETE" | "MESSAGE_DELETE_BULK" => {
                let Deletion { channel_id, id, ids } = read(value)?;
                Self::MessagesDeleted(channel_id, ids.into_iter().flatten().chain(id).collect())
            }
            "CHANNEL_CREATE" | "CHANNEL_UPDATE" | "THREAD_CREATE" | "THREAD_UPDATE" => {
                Self::ChannelsChanged(vec![read(value)?])
            }
            "THREAD_LIST_SYNC" => Self::ChannelsChanged(listed(guild()?, "threads")),
            "CHANNEL_DELETE" | "THREAD_DELETE" => Self::ChannelDeleted(read::<DeletedChannel>(value)?.id),
            _ => return Ok(None),
        };
        Ok(Some((guild()?, event)))
    }
}
