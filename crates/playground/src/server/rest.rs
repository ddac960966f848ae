//! The routes, and the endpoints that have nothing to do with interactions.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Path, Request, State};
use axum::http::header::AUTHORIZATION;
use axum::http::{Method, StatusCode};
use axum::middleware::{from_fn_with_state, map_request};
use axum::routing::{get, patch, post, put};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use super::board::Post;
use super::body::{Draft, Upload};
use super::commands::{self, Node};
use super::directory::{Availability, ChannelKind, Directory, GuildRecord};
use super::refusal::Refusal;
use super::{BOT_ID, Discord, TOKEN, payload, responses, socket, traffic};
use crate::permissions::{MANAGE_ROLES, SEND_MESSAGES, SEND_MESSAGES_IN_THREADS};

pub const API_PREFIX: &str = "/api/v10";

pub type Shared = State<Arc<Discord>>;
type Answer = Result<Json<Value>, Refusal>;

pub fn router(discord: &Arc<Discord>) -> Router {
    let api = Router::new()
        .route("/gateway/bot", get(gateway))
        .route("/oauth2/applications/@me", get(application))
        .route("/users/@me", get(current_user))
        .route("/applications/{application}/commands", put(register_commands))
        .route("/channels/{channel}/messages", post(create_message))
        .route("/guilds/{guild}", get(guild))
        .route("/guilds/{guild}/members/{user}", get(member))
        .route("/guilds/{guild}/members/{user}/roles/{role}", put(change_role).delete(change_role))
        .route_layer(map_request(authorize))
        // The routes from here on need no bot token.
        .route("/gateway", get(gateway))
        .route("/interactions/{interaction}/{token}/callback", post(responses::callback))
        .route("/webhooks/{application}/{token}", post(responses::follow_up))
        .route(
            "/webhooks/{application}/{token}/messages/@original",
            patch(responses::edit_original).delete(responses::delete_original),
        );
    Router::new()
        .nest(API_PREFIX, api)
        .route("/attachments/{attachment}", get(download))
        .fallback(async || Refusal::UnknownRoute)
        .method_not_allowed_fallback(async || Refusal::UnknownRoute)
        .layer(DefaultBodyLimit::disable())
        .layer(from_fn_with_state(discord.clone(), traffic::oversee))
        .route("/ws", get(socket::accept))
        .with_state(discord.clone())
}

async fn authorize(request: Request) -> Result<Request, Refusal> {
    let given = request.headers().get(AUTHORIZATION).and_then(|value| value.as_bytes().strip_prefix(b"Bot "));
    if given == Some(TOKEN.as_bytes()) { Ok(request) } else { Err(Refusal::Unauthorized) }
}

async fn gateway(State(discord): Shared) -> Json<Value> {
    let remaining = 1000_u64.saturating_sub(discord.lock().gateway.identifies);
    Json(json!({
        "url": discord.gateway_url(), "shards": discord.shards,
        "session_start_limit": { "total": 1000, "remaining": remaining, "reset_after": 3_600_000, "max_concurrency": 1 },
    }))
}

async fn application(State(discord): Shared) -> Json<Value> {
    Json(payload::application(&discord.lock().directory))
}

async fn current_user(State(discord): Shared) -> Json<Value> {
    Json(payload::user(&discord.lock().directory, BOT_ID))
}

async fn register_commands(State(discord): Shared, Path(application): Path<u64>, body: Upload<Vec<Value>>) -> Answer {
    if application != BOT_ID {
        return Err(Refusal::UnknownApplication);
    }
    let mut sent = body.json;
    let tree: Arc<[Node]> = sent.iter().map(Node::deserialize).collect::<Result<_, _>>().map_err(Refusal::invalid)?;
    commands::check_tree(&tree)?;
    discord.lock().commands = tree;

    for (index, command) in sent.iter_mut().filter_map(Value::as_object_mut).enumerate() {
        let ids = [("id", commands::id(index)), ("application_id", BOT_ID), ("version", 1)];
        command.extend(ids.map(|(key, id)| (key.to_owned(), id.to_string().into())));
        command.insert("type".to_owned(), 1.into());
    }
    Ok(Json(sent.into()))
}

async fn create_message(State(discord): Shared, Path(channel): Path<u64>, upload: Upload<Draft>) -> Answer {
    let mut state = discord.lock();
    check_may_post(&state.directory, channel)?;
    let nonce = upload.json.nonce.as_ref().filter(|_| upload.json.enforce_nonce == Some(true));
    let post = match nonce.and_then(|nonce| state.board.with_nonce(nonce)) {
        Some(earlier) => earlier,
        None => {
            let blank = Post { id: state.board.next_id(), channel, ..Post::default() };
            state.publish(&discord, blank, upload)?
        }
    };
    Ok(Json(payload::message(&state.directory, &post)))
}

fn check_may_post(directory: &Directory, channel: u64) -> Result<(), Refusal> {
    let needed = match directory.channels.get(&channel).ok_or(Refusal::UnknownChannel)?.kind {
        ChannelKind::Forum => return Err(Refusal::NotATextChannel),
        ChannelKind::Thread => SEND_MESSAGES_IN_THREADS,
        ChannelKind::Text | ChannelKind::Direct => SEND_MESSAGES,
    };
    let Some(guild) = directory.guild_of(channel) else { return Ok(()) };
    match guild.availability {
        Availability::Available if guild.bot_may(needed) => Ok(()),
        Availability::Available => Err(Refusal::MissingPermissions),
        Availability::Outage => Err(Refusal::Outage),
        Availability::BotRemoved => Err(Refusal::MissingAccess),
    }
}

async fn guild(State(discord): Shared, Path(guild): Path<u64>) -> Answer {
    Ok(Json(payload::guild(reachable(&discord.lock().directory, guild)?)))
}

async fn member(State(discord): Shared, Path((guild, user)): Path<(u64, u64)>) -> Answer {
    let directory = &discord.lock().directory;
    let member = reachable(directory, guild)?.member(user).ok_or(Refusal::UnknownMember)?;
    Ok(Json(payload::member(directory, user, member)))
}

async fn change_role(
    State(discord): Shared,
    method: Method,
    Path((guild_id, user, role)): Path<(u64, u64, u64)>,
) -> Result<StatusCode, Refusal> {
    let directory = &mut discord.lock().directory;
    let guild = reachable(directory, guild_id)?;
    guild.member(user).ok_or(Refusal::UnknownMember)?;
    // `@everyone` shares the guild's id, and cannot be given or taken.
    let rank_allows = guild.role(role).filter(|_| role != guild_id).ok_or(Refusal::UnknownRole)?.is_below_bot();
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

async fn download(State(discord): Shared, Path(id): Path<u64>) -> Result<Vec<u8>, StatusCode> {
    discord.lock().board.file(id).map(|file| file.bytes.clone()).ok_or(StatusCode::NOT_FOUND)
}
