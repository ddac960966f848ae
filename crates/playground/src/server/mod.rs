//! The side of Discord that the bot talks to.

pub mod board;
pub mod body;
pub mod commands;
pub mod directory;
pub mod fault;
mod gateway;
pub mod interactions;
mod limits;
mod mentions;
pub mod payload;
mod recent;
mod refusal;
mod responses;
mod rest;
mod socket;
pub mod traffic;

use std::io;
use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

use board::Board;
use commands::Node;
use directory::Directory;
use gateway::Gateway;
use interactions::Exchange;
use recent::Recent;
use traffic::Traffic;

/// Shaped like a real token, whose first part is the bot's id in base 64.
pub const TOKEN: &str = "OTAwMDAwMDAwMDAwMDAwMDAx.playground.not-a-secret";
/// The id of both the application and its user.
pub const BOT_ID: u64 = 900_000_000_000_000_001;

const PATIENCE: Duration = Duration::from_secs(30);

/// What the server and all the handles share.
pub struct Discord {
    pub base_url: String,
    shards: u32,
    state: Mutex<State>,
    /// Signalled after each request and each change of connection.
    changed: Notify,
}

/// One lock covers all of it, so that events go out in the order in which things happened.
#[derive(Default)]
pub struct State {
    pub directory: Directory,
    pub gateway: Gateway,
    pub commands: Arc<[Node]>,
    pub board: Board,
    pub traffic: Traffic,
    pub duplicate_next: bool,
    exchanges: Recent<Arc<Exchange>>,
}

pub async fn start(shards: u32) -> io::Result<Arc<Discord>> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    let base_url = format!("http://{}", listener.local_addr()?);
    let discord = Arc::new(Discord { base_url, shards, state: Mutex::default(), changed: Notify::new() });
    // Nagle's algorithm would hold small frames back for 40 ms. Failing to turn it off costs only speed.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    tokio::spawn(axum::serve(listener, rest::router(&discord)).into_future());
    Ok(discord)
}

impl Discord {
    pub fn lock(&self) -> MutexGuard<'_, State> {
        // One failed assertion should not hide behind a cascade of poisoned locks.
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Tries `find` after each thing that the bot does, until it gives something.
    pub async fn wait<T>(&self, what: &str, mut find: impl FnMut() -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            let changed = self.changed.notified();
            if let Some(found) = find() {
                return found;
            }
            if timeout_at(deadline, changed).await.is_err() {
                panic!("waited {PATIENCE:?} for {what}; violations: {:#?}", self.lock().traffic.violations);
            }
        }
    }

    fn gateway_url(&self) -> String {
        self.base_url.replacen("http", "ws", 1) + "/ws"
    }
}
