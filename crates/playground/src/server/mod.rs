//! The side of Discord that the bot talks to.

pub mod body;
pub mod calendar;
mod channel_routes;
pub mod commands;
pub mod directory;
mod events;
pub mod exchange;
pub mod fault;
pub mod form;
pub mod gateway;
mod guild_routes;
mod history;
pub mod interactions;
mod limits;
mod mentions;
pub mod message;
pub mod payload;
mod publish;
mod recent;
pub mod records;
mod refusal;
pub mod registration;
pub mod registry;
mod responses;
mod rest;
mod socket;
pub mod traffic;

use std::io;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use axum::serve::ListenerExt;
use parking_lot::{Mutex, MutexGuard};
use serde_json::Value;
use tokio::net::TcpListener;
use tokio::sync::Notify;
use tokio::time::{Instant, timeout_at};

use calendar::Calendar;
use directory::Directory;
use exchange::Exchange;
use gateway::Gateway;
use history::History;
use message::MessageRecord;
use payload::Application;
use recent::RecentMap;
use refusal::Refusal;
use registry::Registry;
use traffic::Traffic;

/// The bot's token. It is shaped like a real token, whose first part is the bot's id in base 64.
pub const TOKEN: &str = "OTAwMDAwMDAwMDAwMDAwMDAx.playground.not-a-secret";
/// The id of both the application and its user.
pub const BOT_ID: u64 = 900_000_000_000_000_001;

const API_PREFIX: &str = "/api/v10";
const PATIENCE: Duration = Duration::from_secs(30);

/// How a route reaches the state.
type SharedDiscord = axum::extract::State<Arc<Discord>>;
/// What most routes give back.
type Answer = Result<axum::Json<Value>, Refusal>;

/// A function that is shown each message that the bot writes, until it returns false.
type Watcher = Box<dyn Fn(&Arc<MessageRecord>) -> bool + Send>;
type Alteration = Box<dyn FnOnce(&mut Value) + Send>;

/// What the server and all the handles share.
pub struct Discord {
    pub base_url: String,
    shards: u32,
    state: Mutex<State>,
    /// Signalled after each request and each change of connection.
    changed: Notify,
}

/// All that Discord knows. One lock covers all of it, so that events go out in the order in which things happened.
#[derive(Default)]
pub struct State {
    pub application: Application,
    pub calendar: Calendar,
    pub directory: Directory,
    pub gateway: Gateway,
    pub commands: Registry,
    pub history: History,
    pub watchers: Vec<Watcher>,
    pub traffic: Traffic,
    pub duplicate_next: bool,
    pub alter_next: Option<Alteration>,
    exchanges: RecentMap<Arc<Exchange>>,
}

pub async fn start(shards: u32) -> io::Result<Arc<Discord>> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    let base_url = format!("http://{}", listener.local_addr()?);
    let discord = Arc::new(Discord { base_url, shards, state: Mutex::default(), changed: Notify::new() });
    // Nagle's algorithm would hold small frames back for 40 ms. Failing to turn it off costs only speed.
    let listener = listener.tap_io(|stream| {
        let _ = stream.set_nodelay(true);
    });
    tokio::spawn(axum::serve(listener, rest::router(&discord)).into_future());
    Ok(discord)
}

impl Discord {
    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock()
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

    /// Tries `holds` after each thing that the bot does, until it is true.
    pub async fn wait_until(&self, what: &str, mut holds: impl FnMut() -> bool) {
        self.wait(what, || if holds() { Some(()) } else { None }).await;
    }

    fn gateway_url(&self) -> String {
        self.base_url.replacen("http", "ws", 1) + "/ws"
    }
}
