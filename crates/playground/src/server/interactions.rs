//! Sending an interaction to the bot, and keeping track of what becomes of it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant, SystemTime};

use serde_json::{Value, json};
use tokio::sync::watch;
use tokio::time::timeout;

use super::board::Post;
use super::directory::{Availability, ChannelKind, Directory};
use super::refusal::Refusal;
use super::{BOT_ID, Discord, State, commands, payload};
use crate::error::refuse;
use crate::permissions::{self, EVERYDAY};
use crate::{Choice, Error};

/// How long the bot has for its first response.
pub const DEADLINE: Duration = Duration::from_secs(3);

const TOKEN_PREFIX: &str = "interaction-token-";

/// What a person does.
pub struct Action {
    pub kind: Kind,
    pub user: u64,
    pub channel: u64,
    /// The message whose component was used.
    pub source: Option<Arc<Post>>,
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Command,
    Component,
    /// For an option of this kind.
    Autocomplete(commands::Kind),
}

/// One interaction, and the bot's side of it so far.
pub struct Exchange {
    pub(super) id: u64,
    pub(super) action: Action,
    pub(super) sent: Instant,
    pub(super) progress: watch::Sender<Progress>,
}

#[derive(Default)]
pub struct Progress {
    pub acknowledged: bool,
    pub deferred: bool,
    /// When the first real content came.
    pub answered_after: Option<Duration>,
    /// The message that `@original` means, which may still be loading.
    pub original: Option<Arc<Post>>,
    /// What was written with this token, in the last version written with it.
    pub posts: Vec<Arc<Post>>,
    pub choices: Vec<Choice>,
    pub calls: usize,
    pub last_refusal: Option<String>,
    deliveries: usize,
    mistimed_calls: usize,
    /// Whether a fault or a lost connection left the bot late, or unsure of what got through.
    disturbed: bool,
}

/// Sends an interaction with this `data`. Also returns the whole event, so that it can be sent again.
pub fn begin(discord: &Discord, action: Action, data: Value) -> Result<(Arc<Exchange>, Arc<str>), Error> {
    let state = &mut *discord.lock();
    let id = next_id();
    let event: Arc<str> = event(&state.directory, id, &action, data)?.to_string().into();
    let exchange = Arc::new(Exchange { id, action, sent: Instant::now(), progress: watch::Sender::default() });
    exchange.deliver(state, &event);
    if std::mem::take(&mut state.duplicate_next) {
        exchange.deliver(state, &event);
    }
    Ok((exchange, event))
}

impl Exchange {
    pub fn deliver(self: &Arc<Self>, state: &mut State, event: &str) {
        state.exchanges.insert(self.id, self.clone());
        let connected = state.gateway.deliver(state.directory.channel(self.action.channel).guild, event);
        self.progress.send_modify(|progress| {
            progress.deliveries += 1;
            progress.disturbed |= !connected;
        });
    }

    pub fn progress(&self) -> watch::Ref<'_, Progress> {
        self.progress.borrow()
    }

    /// Waits for a stage, and says whether it came in time.
    pub async fn reaches(&self, within: Duration, stage: impl Fn(&Progress) -> bool) -> bool {
        timeout(within, self.progress.subscribe().wait_for(stage)).await.is_ok()
    }

    pub(super) fn count_call(&self, faulted: bool) {
        self.progress.send_modify(|progress| {
            progress.calls += 1;
            progress.disturbed |= faulted;
        });
    }

    /// Notes a refused call, and says whether it is excused: each repeated delivery earns one refused answer.
    pub(super) fn note_refusal(&self, refusal: &Refusal) -> bool {
        let mut excused = false;
        self.progress.send_modify(|progress| {
            progress.last_refusal = Some(refusal.to_string());
            if refusal.is_bad_timing() {
                progress.mistimed_calls += 1;
                excused = progress.disturbed || progress.mistimed_calls < progress.deliveries;
            }
        });
        excused
    }
}

impl State {
    pub(super) fn exchange(&self, token: &str) -> Option<Arc<Exchange>> {
        self.exchanges.get(token.strip_prefix(TOKEN_PREFIX)?.parse().ok()?).cloned()
    }
}

/// A snowflake of the present moment. A bot that stores these never meets one again from a later playground.
fn next_id() -> u64 {
    const DISCORD_EPOCH: Duration = Duration::from_secs(1_420_070_400);
    static LAST: AtomicU64 = AtomicU64::new(0);

    let age = (SystemTime::UNIX_EPOCH + DISCORD_EPOCH).elapsed().unwrap_or_default();
    LAST.fetch_max((age.as_millis() as u64) << 22, Ordering::Relaxed);
    LAST.fetch_add(1, Ordering::Relaxed) + 1
}

fn event(directory: &Directory, id: u64, action: &Action, data: Value) -> Result<Value, Error> {
    if directory.channel(action.channel).kind == ChannelKind::Forum {
        refuse!("A forum has no message box: use one of its posts.");
    }
    let kind = match action.kind {
        Kind::Command => 2,
        Kind::Component => 3,
        Kind::Autocomplete(_) => 4,
    };
    let mut event = json!({
        "id": id.to_string(), "token": format!("{TOKEN_PREFIX}{id}"), "type": kind, "version": 1,
        "application_id": BOT_ID.to_string(), "locale": "en-US", "entitlements": [],
        "channel_id": action.channel.to_string(), "channel": payload::channel(directory, action.channel),
        "attachment_size_limit": directory.attachment_size_limit(action.channel),
    });
    event["data"] = data;
    if let Some(source) = &action.source {
        event["message"] = payload::message(directory, source);
    }

    let Some(guild) = directory.guild_of(action.channel) else {
        event["context"] = 1.into();
        event["user"] = payload::user(directory, action.user);
        event["app_permissions"] = EVERYDAY.to_string().into();
        return Ok(event);
    };
    if guild.availability != Availability::Available {
        refuse!("The server is unavailable, or the bot is not in it.");
    }
    let Some(member) = guild.member(action.user) else {
        refuse!("{} is not in this server.", directory.user_name(action.user));
    };
    event["context"] = 0.into();
    event["guild_id"] = guild.id.to_string().into();
    event["guild_locale"] = "en-US".into();
    event["member"] = payload::member_with_permissions(directory, action.user, member);
    event["app_permissions"] = permissions::effective(guild.bot_permissions).to_string().into();
    Ok(event)
}
