//! Discord's objects as JSON, with every field that a client library insists on.

use serde_json::{Map, Value, json};

use super::BOT_ID;
use super::calendar::{time_of, timestamp};
use super::directory::{Directory, OWNER_ID};
use super::message::{Attachment, Author, InteractionMetadata, MessageRecord};
use super::records::{ChannelKind, GuildRecord, Membership, RoleRecord};
use crate::permissions::VIEW_CHANNEL;

/// When every person joined and everything was founded, so that payloads are the same in every run.
const TIMESTAMP: &str = "2025-01-01T00:00:00.000000+00:00";
/// The application that owns the webhooks through which personas speak.
const TUPPERBOX_ID: u64 = 431_544_605_209_788_416;

/// The settings on the application's pages in the developer portal.
#[derive(Default)]
pub struct Application {
    pub message_content: bool,
    /// What the bot was told of that switch when it last asked.
    pub content_last_reported: bool,
    pub privacy_policy_url: Option<String>,
}

impl Application {
    pub fn flags(&self) -> u64 {
        u64::from(self.message_content) << 19
    }
}

pub fn application(directory: &Directory, application: &Application) -> Value {
    json!({
        "id": BOT_ID.to_string(), "name": directory.user_name(BOT_ID), "description": "", "icon": null,
        "flags": application.flags(), "privacy_policy_url": application.privacy_policy_url,
        "bot_public": true, "bot_require_code_grant": false, "verify_key": "", "team": null,
        "owner": user(directory, OWNER_ID),
    })
}

/// Who installed the application that is used in this channel: always a guild, never a user.
pub fn installation(directory: &Directory, channel: u64) -> Value {
    json!({ "0": directory.channel(channel).guild.unwrap_or(0).to_string() })
}

pub fn user(directory: &Directory, id: u64) -> Value {
    let user = &directory.users[&id];
    let usual = json!({
        "id": id.to_string(), "username": user.name.to_lowercase(), "global_name": user.global_name,
        "discriminator": "0", "avatar": null, "bot": user.is_bot,
    });
    with_fields(usual, &user.more_fields)
}

fn with_fields(mut json: Value, fields: &Map<String, Value>) -> Value {
    for (key, value) in fields {
        json[key] = value.clone();
    }
    json
}

pub fn member(directory: &Directory, id: u64, membership: &Membership) -> Value {
    let mut member = partial_member(membership);
    member["user"] = user(directory, id);
    member
}

/// A member whose user is given elsewhere in the payload.
pub fn partial_member(member: &Membership) -> Value {
    json!({
        "roles": member.roles.iter().map(u64::to_string).collect::<Vec<_>>(),
        "nick": member.nick, "joined_at": TIMESTAMP, "deaf": false, "mute": false, "flags": 0,
    })
}

pub fn role(guild: &GuildRecord, role: &RoleRecord) -> Value {
    let permissions = if role.is_the_bots() { guild.bot_permissions } else { 0 };
    json!({
        "id": role.id.to_string(), "name": role.name, "position": role.position, "managed": role.is_the_bots(),
        "permissions": permissions.to_string(), "hoist": false, "mentionable": true, "flags": 0, "color": 0,
        "colors": { "primary_color": 0, "secondary_color": null, "tertiary_color": null },
    })
}

/// A guild with its roles, but no members or channels.
pub fn guild(guild: &GuildRecord) -> Value {
    json!({
        "id": guild.id.to_string(), "name": "Playground", "owner_id": OWNER_ID.to_string(), "icon": null,
        "roles": guild.roles.iter().map(|each| role(guild, each)).collect::<Vec<_>>(),
        "member_count": guild.members.len(), "joined_at": timestamp(guild.joined_at), "preferred_locale": guild.locale,
        "large": false, "system_channel_id": guild.system_channel.map(|id| id.to_string()),
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0, "mfa_level": 0,
        "premium_tier": 0, "system_channel_flags": 0, "nsfw_level": 0, "premium_progress_bar_enabled": false,
        "emojis": [], "features": [], "stickers": [], "members": [], "channels": [], "threads": [], "presences": [],
        "voice_states": [], "stage_instances": [], "guild_scheduled_events": [],
    })
}

/// A guild as `GUILD_CREATE` gives it.
pub fn guild_with_channels(directory: &Directory, id: u64) -> Value {
    let record = &directory.guilds[&id];
    let mut json = guild(record);
    let is_no_thread = |id: &&u64| directory.channel(**id).kind != ChannelKind::Thread;
    json["channels"] = record.channels.iter().filter(is_no_thread).map(|&id| on_gateway(directory, id)).collect();
    json["threads"] = active_threads(directory, record);
    json
}

/// The categories, text channels and forums that the bot can see.
pub fn channels(directory: &Directory, guild: &GuildRecord) -> Value {
    visible(directory, guild.channels.iter().copied().filter(|&id| directory.channel(id).kind != ChannelKind::Thread))
}

pub fn active_threads(directory: &Directory, guild: &GuildRecord) -> Value {
    let is_active = |&id: &u64| {
        let channel = directory.channel(id);
        channel.kind == ChannelKind::Thread && channel.archived_at.is_none()
    };
    visible(directory, guild.channels.iter().copied().filter(is_active))
}

fn visible(directory: &Directory, channels: impl Iterator<Item = u64>) -> Value {
    channels.filter(|&id| directory.may(id, BOT_ID, VIEW_CHANNEL)).map(|id| channel(directory, id)).collect()
}

pub fn channel(directory: &Directory, id: u64) -> Value {
    let channel = directory.channel(id);
    let text = |id: Option<u64>| Value::from(id.map(|id| id.to_string()));
    let mut json =
        json!({ "id": id.to_string(), "type": channel.kind as u8, "last_message_id": text(channel.last_message) });
    if channel.guild.is_none() {
        return json;
    }
    json["guild_id"] = text(channel.guild);
    json["parent_id"] = text(channel.parent);
    json["name"] = channel.name.as_str().into();
    if channel.kind == ChannelKind::Thread {
        json["thread_metadata"] = json!({
            "archived": channel.archived_at.is_some(), "locked": channel.locked, "auto_archive_duration": 1440,
            "archive_timestamp": channel.archived_at.map_or_else(|| TIMESTAMP.to_owned(), timestamp),
        });
    } else {
        let overwrite =
            |(&user, &bits)| json!({ "id": text(Some(user)), "type": 1, "allow": "0", "deny": text(Some(bits)) });
        json["permission_overwrites"] = channel.denied.iter().map(overwrite).collect();
    }
    with_fields(json, &channel.more_fields)
}

/// A channel as the gateway gives it. The gateway tells of a channel that the bot may not view too, but hides its name.
pub fn on_gateway(directory: &Directory, id: u64) -> Value {
    let mut json = channel(directory, id);
    if !directory.may(id, BOT_ID, VIEW_CHANNEL) {
        json["name"] = "___hidden___".into();
        json["flags"] = (1 << 17).into();
    }
    json
}

/// A channel within an interaction, which says what the person may do there.
pub fn channel_for(directory: &Directory, id: u64, user: u64) -> Value {
    let mut json = channel(directory, id);
    json["permissions"] = directory.permissions(id, user).to_string().into();
    json
}

pub fn message(directory: &Directory, record: &MessageRecord) -> Value {
    let mut json = json!({
        "id": record.id.to_string(), "channel_id": record.channel.to_string(),
        "content": record.content, "embeds": record.embeds, "components": record.rows, "flags": record.flags(),
        "attachments": record.attachments.iter().map(attachment).collect::<Vec<_>>(),
        "timestamp": timestamp(time_of(record.id)), "edited_timestamp": record.edited_at.map(timestamp), "type": 0,
        "tts": false, "pinned": false, "mention_everyone": false, "mentions": [], "mention_roles": [],
    });
    json["author"] = match &record.author {
        Author::TheBot => user(directory, BOT_ID),
        Author::User(id) => user(directory, *id),
        Author::Persona(name) => {
            // All the personas in a channel share one webhook.
            let webhook = (record.channel + (1 << 32)).to_string();
            json["webhook_id"] = webhook.as_str().into();
            json["application_id"] = TUPPERBOX_ID.to_string().into();
            json!({ "id": webhook, "username": name, "discriminator": "0000", "avatar": null, "bot": true })
        }
    };
    if let Some(earlier) = record.reply_to {
        json["type"] = 19.into();
        json["message_reference"] = json!({ "message_id": earlier.to_string(), "channel_id": json["channel_id"] });
    }
    if let Some(cause) = &record.cause {
        json["type"] = if cause.source.is_some() { 19 } else { 20 }.into();
        json["webhook_id"] = BOT_ID.to_string().into();
        json["application_id"] = BOT_ID.to_string().into();
        json["interaction_metadata"] = interaction_metadata(directory, record.channel, cause);
    }
    json
}

/// A message as the bot may read it. Without Message Content, a bot reads only its own messages and those that mention
/// it.
pub fn message_as_read(directory: &Directory, record: &MessageRecord, has_content: bool) -> Value {
    let mut json = message(directory, record);
    if !(has_content || record.is_the_bots() || record.content.contains(&format!("<@{BOT_ID}>"))) {
        json["content"] = "".into();
    }
    json
}

fn interaction_metadata(directory: &Directory, channel: u64, cause: &InteractionMetadata) -> Value {
    let mut json = json!({ "id": cause.id.to_string(), "type": cause.kind });
    json["user"] = user(directory, cause.user);
    json["authorizing_integration_owners"] = installation(directory, channel);
    if let Some(opener) = &cause.opener {
        json["triggering_interaction_metadata"] = interaction_metadata(directory, channel, opener);
    } else if let Some(source) = cause.source {
        json["interacted_message_id"] = source.to_string().into();
    }
    json
}

pub fn attachment(attachment: &Attachment) -> Value {
    json!({
        "id": attachment.id.to_string(), "filename": attachment.name, "size": attachment.size,
        "url": attachment.url, "proxy_url": attachment.url,
    })
}
