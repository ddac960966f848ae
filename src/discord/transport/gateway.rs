//! Keeping each shard connected: resuming where Discord allows, and starting sessions within the day's budget.

use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use futures::future::try_join_all;
use serenity::all::{GatewayIntents, Http, HttpBuilder, Shard};
use tokio::sync::Mutex;
use tokio::sync::mpsc::UnboundedReceiver;
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use super::application::Application;
use super::budget::SessionBudget;
use super::connection::{Connection, Session, Socket, idle_manager};
use super::dispatch::Dispatcher;
use super::listener::ConnectionEvent;
use crate::app::App;
use crate::config::{Config, Shards};
use crate::discord::api::rest::{BAD_TOKEN, Rest};
use crate::discord::commands;

const DISALLOWED_INTENTS: u16 = 4014;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a shard may be down before the host is told. A connection that is not up by then is replaced.
const OVERDUE: Duration = Duration::from_secs(30);
/// How long a connection must be up for the losses before it to be forgotten.
const SOUND: Duration = Duration::from_secs(60);
/// How many connections in a row are replaced at once. After that, each waits twice as long as the last.
const FREE_LOSSES: u32 = 5;
/// The longest wait between connections. At this pace a shard that never settles starts 720 sessions a day, of the
/// 1,000 that Discord allows.
const LONGEST_BACKOFF: Duration = Duration::from_secs(120);

pub struct Gateway {
    url: String,
    shards: Shards,
    /// The intents to ask for at first. Message Content is among them if the application could have it at the start.
    intents: GatewayIntents,
    app: Arc<App>,
    budget: SessionBudget,
    http: Arc<Http>,
    dispatcher: Arc<Dispatcher>,
}

/// What a shard keeps from one connection to the next.
struct ShardState {
    shard: u32,
    session: Session,
    /// The intents of its latest session.
    intents: Option<GatewayIntents>,
    was_refused_text: bool,
    status: Status,
    losses: u32,
}

enum Status {
    Up { since: Instant },
    Down { _alarm: AbortOnDropHandle<()> },
}

impl Gateway {
    pub fn new(
        app: Arc<App>,
        config: &Config,
        url: String,
        shards: Shards,
        intents: GatewayIntents,
    ) -> anyhow::Result<Self> {
        // serenity's rate limiter keeps a bucket for every interaction for ever, and ignores the API base. It sends
        // only autocomplete answers, which no limit applies to; all else goes through `Rest`.
        let http = HttpBuilder::new(config.token()?).client(app.rest.client()).proxy(&config.api_base);
        let http = Arc::new(http.ratelimiter_disabled(true).build());
        let dispatcher = Arc::new(Dispatcher::new(app.clone(), commands::all(), idle_manager(http.clone())?));
        Ok(Self { url, shards, intents, app, budget: SessionBudget::default(), http, dispatcher })
    }

    /// Serves until `stop` is cancelled, or until Discord closes a connection in a way that forbids another.
    pub async fn serve(&self, rest: &Rest, stop: &CancellationToken) -> anyhow::Result<()> {
        let shards = (self.shards.first..=self.shards.last).map(|shard| self.keep_connected(shard, rest, stop));
        try_join_all(shards).await?;
        Ok(())
    }

    async fn keep_connected(&self, shard: u32, rest: &Rest, stop: &CancellationToken) -> anyhow::Result<()> {
        let mut state = ShardState {
            shard,
            session: Session::default(),
            intents: None,
            was_refused_text: false,
            status: Status::down(shard),
            losses: 0,
        };
        while let Some(opened) = stop.run_until_cancelled(self.open(&mut state, rest)).await {
            let (mut connection, events) = Connection::new(opened?, &state.session, &self.http, &self.dispatcher);
            tokio::select! {
                lost = state.follow(events, &self.app) => match lost {
                    Err(DISALLOWED_INTENTS) if state.intents.is_some_and(|it| it.message_content()) => {
                        state.session = Session::default();
                        state.was_refused_text = true;
                    }
                    other => other.map_err(closed_for_good)?,
                },
                never = connection.run() => never,
                () = stop.cancelled() => connection.close(),
            }
        }
        Ok(())
    }

    /// Tries until a socket is open. Nothing has been sent on it yet.
    async fn open(&self, state: &mut ShardState, rest: &Rest) -> anyhow::Result<Socket> {
        // serenity has no other way to make one.
        let info = serde_json::from_value([state.shard, self.shards.total].into())?;
        // Should a session's own address fail, the usual one is tried next.
        let mut resume_address = state.session.resume_address();
        loop {
            sleep(backoff(state.losses)).await;
            let is_resuming = state.session.exists();
            let connect = async {
                let intents = match state.intents {
                    Some(intents) if is_resuming => intents,
                    _ => self.choose_intents(state).await,
                };
                let address = Arc::new(Mutex::new(resume_address.take().unwrap_or_else(|| self.url.clone())));
                let shard = Shard::new(address.clone(), self.http.token(), info, intents, None);
                anyhow::Ok(Socket { shard: timeout(CONNECT_TIMEOUT, shard).await??, address })
            };
            let connected = if is_resuming { connect.await } else { self.budget.spend(rest, connect).await? };
            match connected {
                Ok(socket) => return Ok(socket),
                Err(error) => tracing::warn!("Shard {} cannot reach the gateway: {error}", state.shard),
            }
            state.losses = state.losses.max(FREE_LOSSES) + 1;
        }
    }

    /// Chooses the intents of a new session. Message Content can be switched off or on at any time, so each session but
    /// the first asks again.
    async fn choose_intents(&self, state: &mut ShardState) -> GatewayIntents {
        let mut intents = state.intents.unwrap_or(self.intents);
        if state.intents.is_some() && self.app.inbox.is_on() {
            let allowed = match Application::fetch(&self.app.rest).await {
                Ok(application) => application.may_read_text(),
                Err(error) => {
                    tracing::warn!(
                        "Cannot learn whether Message Content is on, so it is taken to be as it was: {error}"
                    );
                    intents.message_content()
                }
            };
            let allowed = allowed && !state.was_refused_text;
            state.was_refused_text = false;
            if intents.message_content() && !allowed {
                tracing::warn!("The Message Content intent was taken away. Posts are now counted, but not measured");
            }
            intents.set(GatewayIntents::MESSAGE_CONTENT, allowed);
        }
        self.app.inbox.set_reads_text(state.shard, intents.message_content());
        state.intents = Some(intents);
        intents
    }
}

impl ShardState {
    /// Follows a connection until it must be replaced. The error is a close code that forbids that.
    async fn follow(&mut self, mut events: UnboundedReceiver<ConnectionEvent>, app: &App) -> Result<(), u16> {
        let mut was_up = false;
        let mut must_resume = self.session.exists();
        loop {
            let event = match self.status {
                Status::Up { .. } => events.recv().await,
                Status::Down { .. } => timeout(OVERDUE, events.recv()).await.ok().flatten(),
            };
            match event.unwrap_or(ConnectionEvent::Ended) {
                ConnectionEvent::Up => {
                    was_up = true;
                    self.status = Status::Up { since: Instant::now() };
                    app.inbox.set_connected(&app.store, self.shard, true);
                }
                ConnectionEvent::Unreadable => tracing::warn!("Shard {} got a frame that cannot be read", self.shard),
                ConnectionEvent::Closed(code) if matches!(self.status, Status::Down { .. }) => {
                    tracing::warn!("Discord closed shard {} with code {code} before it was ready", self.shard);
                }
                ConnectionEvent::Closed(code) => tracing::info!("Discord closed shard {} with code {code}", self.shard),
                ConnectionEvent::Refused(code) => {
                    self.note_loss(app);
                    return Err(code);
                }
                // This is how a new connection takes up an old session.
                ConnectionEvent::Resuming if must_resume => must_resume = false,
                ConnectionEvent::Resuming => {
                    self.note_loss(app);
                    if self.losses > FREE_LOSSES {
                        break;
                    }
                }
                ConnectionEvent::Ended => {
                    self.note_loss(app);
                    break;
                }
            }
        }
        // serenity does not say whether Discord has dropped a session, so each is tried once.
        if !was_up {
            self.session = Session::default();
        }
        Ok(())
    }

    fn note_loss(&mut self, app: &App) {
        app.inbox.set_connected(&app.store, self.shard, false);
        if let Status::Up { since } = self.status {
            tracing::info!("Shard {} has lost its connection", self.shard);
            self.status = Status::down(self.shard);
            if since.elapsed() >= SOUND {
                self.losses = 0;
            }
        }
        self.losses += 1;
    }
}

impl Status {
    fn down(shard: u32) -> Self {
        let alarm = tokio::spawn(async move {
            sleep(OVERDUE).await;
            tracing::warn!("Shard {shard} is not connected after {} s. Still trying", OVERDUE.as_secs());
        });
        Self::Down { _alarm: AbortOnDropHandle::new(alarm) }
    }
}

fn backoff(losses: u32) -> Duration {
    let doublings = losses.checked_sub(FREE_LOSSES + 1);
    doublings.map_or(Duration::ZERO, |it| Duration::from_secs(2u64.saturating_pow(it)).min(LONGEST_BACKOFF))
}

fn closed_for_good(code: u16) -> anyhow::Error {
    let cause = match code {
        4004 => return anyhow!(BAD_TOKEN),
        4010 => "the shards setting is not valid",
        4011 => "the bot needs more shards. Restart it, with shards on auto or raised",
        4012 => "this release's API version is retired. Upgrade Guildscribe",
        _ => "it refused the intents that the bot asked for. Upgrade Guildscribe",
    };
    anyhow!("Discord closed the gateway for good ({code}): {cause}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_wait_doubles_after_five_losses_up_to_two_minutes() {
        let waits = [1, 5, 6, 7, 8, 12, 13, u32::MAX].map(|losses| backoff(losses).as_secs());
        assert_eq!(waits, [0, 0, 1, 2, 4, 64, 120, 120]);
    }
}
