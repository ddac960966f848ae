//! Discord's objects as JSON, with every field that a client library insists on.

use serde_json::{Value, json};

use super::BOT_ID;
use super::board::{Attachment, Post};
use super::directory::{ChannelKind, Directory, GuildRecord, Membership, OWNER_ID, RoleRecord};
use crate::permissions::{self, EVERYDAY};

/// When everything happened, so that payloads are the same in every run.
const TIMESTAMP: &str = "2025-01-01T00:00:00.000000+00:00";

pub fn application(directory: &Directory) -> Value {
    json!({
        "id": BOT_ID.to_string(), "name": directory.user_name(BOT_ID), "description": "", "icon": null, "flags": 0,
        "bot_public": true, "bot_require_code_grant": false, "verify_key": "", "team": null,
        "owner": user(directory, OWNER_ID),
    })
}

pub fn user(directory: &Directory, id: u64) -> Value {
    let name = directory.user_name(id);
    json!({
        "id": id.to_string(), "username": name.to_lowercase(), "global_name": name, "discriminator": "0",
        "avatar": null, "bot": id == BOT_ID,
    })
}

pub fn member(directory: &Directory, id: u64, member: &Membership) -> Value {
    json!({
        "user": user(directory, id), "roles": member.roles.iter().map(u64::to_string).collect::<Vec<_>>(),
        "nick": null, "joined_at": TIMESTAMP, "deaf": false, "mute": false, "flags": 0,
    })
}

/// A member within an interaction, which is the only place where Discord adds up their permissions.
pub fn member_with_permissions(directory: &Directory, id: u64, membership: &Membership) -> Value {
    let mut member = member(directory, id, membership);
    member["permissions"] = permissions::effective(EVERYDAY | membership.granted).to_string().into();
    member
}

pub fn role(guild: &GuildRecord, role: &RoleRecord) -> Value {
    let permissions = if role.is_the_bots() { guild.bot_permissions } else { 0 };
    json!({
        "id": role.id.to_string(), "name": role.name, "position": role.position, "managed": role.is_the_bots(),
        "permissions": permissions.to_string(), "hoist": false, "mentionable": true, "flags": 0, "color": 0,
        "colors": { "primary_color": 0, "secondary_color": null, "tertiary_color": null },
    })
}

/// Serves both `GET /guilds/{id}` and `GUILD_CREATE`. It lists roles, but no members or channels.
pub fn guild(guild: &GuildRecord) -> Value {
    json!({
        "id": guild.id.to_string(), "name": "Playground", "owner_id": OWNER_ID.to_string(), "icon": null,
        "roles": guild.roles.iter().map(|each| role(guild, each)).collect::<Vec<_>>(),
        "member_count": guild.members.len(), "joined_at": TIMESTAMP, "preferred_locale": "en-US", "large": false,
        "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0, "mfa_level": 0,
        "premium_tier": 0, "system_channel_flags": 0, "nsfw_level": 0, "premium_progress_bar_enabled": false,
        "emojis": [], "features": [], "stickers": [], "members": [], "channels": [], "threads": [], "presences": [],
        "voice_states": [], "stage_instances": [], "guild_scheduled_events": [],
    })
}

pub fn channel(directory: &Directory, id: u64) -> Value {
    let channel = directory.channel(id);
    let mut json = json!({ "id": id.to_string(), "type": channel.kind as u8 });
    if let Some(guild) = channel.guild {
        json["guild_id"] = guild.to_string().into();
        json["parent_id"] = channel.parent.to_string().into();
        json["name"] = channel.name.as_str().into();
    }
    if channel.kind == ChannelKind::Thread {
        json["thread_metadata"] = json!({
            "archived": false, "locked": false, "auto_archive_duration": 1440, "archive_timestamp": TIMESTAMP,
        });
    }
    json
}

pub fn message(directory: &Directory, post: &Post) -> Value {
    json!({
        "id": post.id.to_string(), "channel_id": post.channel.to_string(), "author": user(directory, BOT_ID),
        "content": post.content, "embeds": post.embeds, "components": post.rows, "flags": post.flags(),
        "attachments": post.attachments.iter().map(attachment).collect::<Vec<_>>(),
        "timestamp": TIMESTAMP, "edited_timestamp": post.edited.then_some(TIMESTAMP), "type": 0, "tts": false,
        "pinned": false, "mention_everyone": false, "mentions": [], "mention_roles": [],
    })
}

pub fn attachment(attachment: &Attachment) -> Value {
    json!({
        "id": attachment.id.to_string(), "filename": attachment.name, "size": attachment.size,
        "url": attachment.url, "proxy_url": attachment.url,
    })
}
