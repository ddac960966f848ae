//! The routes, and the endpoints that a bot calls as it starts.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Path, Request, State};
use axum::http::StatusCode;
use axum::http::header::AUTHORIZATION;
use axum::middleware::{from_fn_with_state, map_request};
use axum::routing::{get, patch, post, put};
use axum::{Json, Router};
use serde_json::{Value, json};

use super::gateway::DAILY_SESSION_STARTS;
use super::refusal::Refusal;
use super::{
    API_PREFIX, BOT_ID, Discord, SharedDiscord, TOKEN, channel_routes, guild_routes, payload, registration, responses,
    socket, traffic,
};

pub fn router(discord: &Arc<Discord>) -> Router {
    let api = Router::new()
        .route("/gateway/bot", get(gateway))
        .route("/oauth2/applications/@me", get(application))
        .route("/users/@me", get(current_user))
        .route("/applications/@me", get(application))
        .route("/applications/{application}/commands", put(registration::register))
        .route("/applications/{application}/guilds/{guild}/commands", put(registration::register_in_guild))
        .route("/channels/{channel}", get(channel_routes::channel))
        .route("/channels/{channel}/messages", get(channel_routes::messages).post(channel_routes::create_message))
        .route(
            "/channels/{channel}/messages/{message}",
            get(channel_routes::message).patch(channel_routes::edit_message),
        )
        .route("/channels/{channel}/threads/archived/public", get(channel_routes::archived_threads))
        .route("/guilds/{guild}", get(guild_routes::guild))
        .route("/guilds/{guild}/channels", get(guild_routes::channels))
        .route("/guilds/{guild}/threads/active", get(guild_routes::active_threads))
        .route("/guilds/{guild}/members/{user}", get(guild_routes::member))
        .route(
            "/guilds/{guild}/members/{user}/roles/{role}",
            put(guild_routes::change_role).delete(guild_routes::change_role),
        )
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
        // Some libraries put a slash before the query, as Discord's documentation does.
        .route("/ws/", get(socket::accept))
        .route("/ws/resume", get(socket::accept_to_resume))
        .route("/ws/resume/", get(socket::accept_to_resume))
        .with_state(discord.clone())
}

async fn authorize(request: Request) -> Result<Request, Refusal> {
    let given = request.headers().get(AUTHORIZATION).and_then(|value| value.as_bytes().strip_prefix(b"Bot "));
    if given == Some(TOKEN.as_bytes()) { Ok(request) } else { Err(Refusal::Unauthorized) }
}

async fn gateway(State(discord): SharedDiscord) -> Json<Value> {
    let state = &mut *discord.lock();
    let (remaining, reset_after) = state.gateway.session_starts.remaining(state.calendar);
    Json(json!({
        "url": discord.gateway_url(), "shards": discord.shards,
        "session_start_limit": {
            "total": DAILY_SESSION_STARTS, "remaining": remaining, "reset_after": reset_after.as_millis(),
            "max_concurrency": 1,
        },
    }))
}

async fn application(State(discord): SharedDiscord) -> Json<Value> {
    let state = &mut *discord.lock();
    state.application.content_last_reported = state.application.message_content;
    Json(payload::application(&state.directory, &state.application))
}

async fn current_user(State(discord): SharedDiscord) -> Json<Value> {
    Json(payload::user(&discord.lock().directory, BOT_ID))
}

async fn download(State(discord): SharedDiscord, Path(id): Path<u64>) -> Result<Vec<u8>, StatusCode> {
    discord.lock().history.file(id).map(|file| file.bytes.clone()).ok_or(StatusCode::NOT_FOUND)
}
