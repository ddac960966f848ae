//! One gateway websocket: the greeting, heartbeats, identifying and resuming.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{self, Request};
use axum::http::StatusCode;
use axum::http::header::{CONNECTION, SEC_WEBSOCKET_ACCEPT, SEC_WEBSOCKET_KEY, UPGRADE};
use axum::response::{IntoResponse, Response};
use futures::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::mpsc;
use tokio::time::timeout;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::handshake::derive_accept_key;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Message, Role};

use super::gateway::{GUILDS, MESSAGE_CONTENT, Outbox, Outgoing, Shard, SocketEnding};
use super::records::Availability;
use super::{BOT_ID, Discord, SharedDiscord, State, TOKEN, payload};

const HEARTBEAT: u8 = 1;
const IDENTIFY: u8 = 2;
const RESUME: u8 = 6;
const INVALID_SESSION: u8 = 9;
const HELLO: u8 = 10;
const HEARTBEAT_ACK: u8 = 11;

/// The intents for members and presences, which the application never has.
const FORBIDDEN_INTENTS: u64 = 1 << 1 | 1 << 8;
const MAX_GUILDS_PER_SHARD: usize = 2500;

type WebSocket = WebSocketStream<TokioIo<Upgraded>>;

/// Why a socket is closed on the bot.
enum CloseReason {
    /// A close code that the bot has earned, and its meaning.
    Earned(u16, &'static str),
    /// The bot asked for Message Content, which it cannot know to have been switched off since it last looked.
    ContentWithdrawn,
}

const DISALLOWED_INTENTS: u16 = 4014;

#[derive(Deserialize)]
struct Frame {
    op: u8,
    #[serde(default)]
    d: Value,
}

#[derive(Deserialize)]
struct Identify {
    token: String,
    intents: u64,
    shard: Option<(u64, u64)>,
}

#[derive(Deserialize)]
struct Resume {
    token: String,
    session_id: String,
    seq: usize,
}

/// Answers the handshake of a websocket, and serves it in a task of its own.
pub async fn accept(extract::State(discord): SharedDiscord, request: Request) -> Response {
    let Some(key) = request.headers().get(SEC_WEBSOCKET_KEY) else { return StatusCode::BAD_REQUEST.into_response() };
    let accept_key = derive_accept_key(key.as_bytes());
    let accepts_nobody = {
        let gateway = &mut discord.lock().gateway;
        gateway.attempts += 1;
        gateway.accepts_nobody
    };
    discord.changed.notify_waiters();
    if accepts_nobody {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    }
    tokio::spawn(async move {
        if let Ok(stream) = hyper::upgrade::on(request).await {
            let socket = WebSocket::from_raw_socket(TokioIo::new(stream), Role::Server, None).await;
            serve(discord, socket).await;
        }
    });
    let headers = [(CONNECTION, "upgrade"), (UPGRADE, "websocket"), (SEC_WEBSOCKET_ACCEPT, &accept_key)];
    (StatusCode::SWITCHING_PROTOCOLS, headers).into_response()
}

/// Accepts a websocket at the address that READY gives for resuming.
pub async fn accept_to_resume(discord: SharedDiscord, request: Request) -> Response {
    discord.lock().gateway.resume_attempts += 1;
    accept(discord, request).await
}

async fn serve(discord: Arc<Discord>, mut socket: WebSocket) {
    let (outbox, mut queue) = mpsc::unbounded_channel();
    send(&outbox, HELLO, json!({ "heartbeat_interval": 41_250 }));
    let ending = loop {
        tokio::select! {
            Some(outgoing) = queue.recv() => match outgoing {
                Outgoing::Frame(frame) => if socket.send(Message::Text(frame)).await.is_err() {
                    break SocketEnding::Cut;
                },
                Outgoing::Receipt(sender) => {
                    let _ = sender.send(());
                }
                Outgoing::End(ending) => break ending,
            },
            incoming = socket.next() => match incoming {
                Some(Ok(Message::Text(frame))) => match receive(&discord, &outbox, &frame) {
                    Ok(()) => discord.changed.notify_waiters(),
                    Err(CloseReason::ContentWithdrawn) => break SocketEnding::Close(Some(DISALLOWED_INTENTS)),
                    Err(CloseReason::Earned(code, meaning)) => {
                        discord.lock().traffic.blame("gateway", code.into(), meaning.to_owned());
                        break SocketEnding::Close(Some(code));
                    }
                },
                Some(Ok(_)) => {}
                Some(Err(_)) | None => break SocketEnding::Cut,
            },
        }
    };
    discord.lock().gateway.detach(&outbox);
    discord.changed.notify_waiters();
    if let SocketEnding::Close(code) = ending {
        close(socket, code).await;
    }
}

/// Closes a socket, and reads on until the bot closes too: dropping a socket with unread input resets it, and could
/// lose the code.
async fn close(mut socket: WebSocket, code: Option<u16>) {
    let frame = code.map(|code| CloseFrame { code: code.into(), reason: "".into() });
    if socket.send(Message::Close(frame)).await.is_ok() {
        let _ = timeout(Duration::from_secs(1), async { while let Some(Ok(_)) = socket.next().await {} }).await;
    }
}

fn receive(discord: &Discord, outbox: &Outbox, frame: &str) -> Result<(), CloseReason> {
    let malformed = |_| CloseReason::Earned(4002, "Decode error");
    let Frame { op, d } = serde_json::from_str(frame).map_err(malformed)?;
    match op {
        HEARTBEAT => send(outbox, HEARTBEAT_ACK, Value::Null),
        IDENTIFY => identify(discord, outbox, Identify::deserialize(d).map_err(malformed)?)?,
        RESUME => {
            let Resume { token, session_id, seq } = Resume::deserialize(d).map_err(malformed)?;
            authenticate(&token)?;
            if discord.lock().gateway.resume(&session_id, seq, outbox.clone()).is_none() {
                send(outbox, INVALID_SESSION, false.into());
            }
        }
        _ => {}
    }
    Ok(())
}

fn identify(
    discord: &Discord,
    outbox: &Outbox,
    Identify { token, intents, shard }: Identify,
) -> Result<(), CloseReason> {
    let State { gateway, directory, application, calendar, .. } = &mut *discord.lock();
    gateway.identifies += 1;
    authenticate(&token)?;
    if gateway.session_starts.remaining(*calendar).0 == 0 {
        return Err(CloseReason::Earned(4004, "Too many new sessions in a day, so the token was reset"));
    }
    gateway.session_starts.used += 1;
    let (index, total) = shard.unwrap_or((0, 1));
    if index >= total {
        return Err(CloseReason::Earned(4010, "Invalid shard"));
    }
    let lacks_content = intents & MESSAGE_CONTENT != 0 && !application.message_content;
    if lacks_content && application.content_last_reported {
        return Err(CloseReason::ContentWithdrawn);
    }
    if lacks_content || intents & FORBIDDEN_INTENTS != 0 {
        return Err(CloseReason::Earned(DISALLOWED_INTENTS, "Disallowed intents"));
    }
    let shard = Shard { index, total };
    let joined = directory.guilds.values().filter(|guild| guild.availability != Availability::BotRemoved);
    let guilds: Vec<_> = joined.filter(|guild| shard.owns(guild.id)).collect();
    if guilds.len() > MAX_GUILDS_PER_SHARD {
        return Err(CloseReason::Earned(4011, "Sharding required"));
    }

    let session = gateway.open(shard, intents, outbox.clone());
    let listed: Vec<_> =
        guilds.iter().map(|guild| json!({ "id": guild.id.to_string(), "unavailable": true })).collect();
    let ready = json!({
        "v": 10, "user": payload::user(directory, BOT_ID),
        "application": { "id": BOT_ID.to_string(), "flags": application.flags() },
        "session_id": session.id, "resume_gateway_url": discord.gateway_url() + "/resume", "shard": [index, total],
        "guilds": listed,
    });
    session.dispatch("READY", ready);
    if session.has(GUILDS) {
        for guild in guilds.into_iter().filter(|guild| guild.availability == Availability::Available) {
            session.dispatch("GUILD_CREATE", payload::guild_with_channels(directory, guild.id));
        }
    }
    Ok(())
}

fn authenticate(token: &str) -> Result<(), CloseReason> {
    if token.trim_start_matches("Bot ") == TOKEN {
        Ok(())
    } else {
        Err(CloseReason::Earned(4004, "Authentication failed"))
    }
}

fn send(outbox: &Outbox, op: u8, data: Value) {
    // The queue lives as long as `serve`, which is the only caller.
    let _ = outbox.send(Outgoing::Frame(json!({ "op": op, "d": data }).to_string()));
}
