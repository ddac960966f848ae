//! The endpoints under `/guilds`.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::{Method, StatusCode};
use serde_json::json;

use super::directory::Directory;
use super::records::{Availability, GuildRecord};
use super::refusal::Refusal;
use super::{Answer, SharedDiscord, payload};
use crate::permissions::MANAGE_ROLES;

pub async fn guild(State(discord): SharedDiscord, Path(guild): Path<u64>) -> Answer {
    Ok(Json(payload::guild(reachable(&discord.lock().directory, guild)?)))
}

pub async fn channels(State(discord): SharedDiscord, Path(guild): Path<u64>) -> Answer {
    let directory = &discord.lock().directory;
    Ok(Json(payload::channels(directory, reachable(directory, guild)?)))
}

pub async fn active_threads(State(discord): SharedDiscord, Path(guild): Path<u64>) -> Answer {
    let directory = &discord.lock().directory;
    Ok(Json(json!({ "threads": payload::active_threads(directory, reachable(directory, guild)?), "members": [] })))
}

pub async fn member(State(discord): SharedDiscord, Path((guild, user)): Path<(u64, u64)>) -> Answer {
    let directory = &discord.lock().directory;
    let member = reachable(directory, guild)?.member(user).ok_or(Refusal::UnknownMember)?;
    Ok(Json(payload::member(directory, user, member)))
}

pub async fn change_role(
    State(discord): SharedDiscord,
    method: Method,
    Path((guild_id, user, role)): Path<(u64, u64, u64)>,
) -> Result<StatusCode, Refusal> {
    let directory = &mut discord.lock().directory;
    let guild = reachable(directory, guild_id)?;
    if guild.member(user).is_none() {
        return Err(Refusal::UnknownMember);
    }
    // `@everyone` shares the guild's id, and cannot be given or taken.
    if role == guild_id {
        return Err(Refusal::UnknownRole);
    }
    let rank_allows = guild.role(role).ok_or(Refusal::UnknownRole)?.is_below_bot();
    if !rank_allows || !guild.bot_may(MANAGE_ROLES) {
        return Err(Refusal::MissingPermissions);
    }
    let roles = &mut directory.guild_mut(guild_id).members.entry(user).or_default().roles;
    if method == Method::PUT {
        roles.insert(role);
    } else {
        roles.remove(&role);
    }
    Ok(StatusCode::NO_CONTENT)
}

fn reachable(directory: &Directory, id: u64) -> Result<&GuildRecord, Refusal> {
    let guild = directory.guilds.get(&id).ok_or(Refusal::UnknownGuild)?;
    match guild.availability {
        Availability::Available => Ok(guild),
        Availability::Outage => Err(Refusal::Outage),
        Availability::BotRemoved => Err(Refusal::UnknownGuild),
    }
}
