//! Learning what serenity's shard runner does not tell its caller, from its tracing. Tests hold it to each of these.
//!
//! - After close code 4003, 4010 or 4011, or a close with no code, the runner reads the ended socket again and again,
//!   and never yields. A message that it cannot send is the one thing that stops it.
//! - It resumes by itself as often as it is cut off, with no pause and no timeout.
//! - A close code shows only in its log. Codes 4010 to 4012 forbid another connection.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use serenity::all::{ShardMessenger, ShardRunnerMessage};
use tokio::sync::mpsc::UnboundedSender;
use tracing::field::Field;
use tracing::level_filters::LevelFilter;
use tracing::span::{Attributes, Id, Record};
use tracing::subscriber::Interest;
use tracing::{Event, Level, Metadata, Subscriber};

/// What serenity logs, and the close code that it stands for.
const CLOSES: [(&str, u16); 12] = [
    ("Sent invalid opcode", 4001),
    ("Sent invalid message", 4002),
    ("Sent no authentication", 4003),
    ("Sent invalid authentication", 4004),
    ("Already authenticated", 4005),
    ("Sent invalid seq", 4007),
    ("Gateway ratelimited", 4008),
    ("Invalid session", 4009),
    ("Sent invalid shard data", 4010),
    ("Shard has too many guilds", 4011),
    ("Invalid gateway intents", 4013),
    ("Disallowed gateway intents", 4014),
];
/// What serenity logs before any other close code.
const OTHER_CLOSE: &str = "Unknown unclean close ";
/// The codes that forbid another connection, and that serenity takes for less.
const FATAL: RangeInclusive<u16> = 4010..=4012;
/// How many steps with no event and no pause show that the runner is spinning. A frame takes it under ten.
const SPINNING: u32 = 1000;
/// A close code that leaves the session open, as any but 1000 and 1001 does.
const KEEP_SESSION: u16 = 4000;

/// What becomes of a connection.
pub enum ConnectionEvent {
    /// Its session has started or resumed.
    Up,
    /// It was cut off, and serenity is about to resume.
    Resuming,
    /// It got a frame that cannot be read.
    Unreadable,
    Ended,
    /// Discord closed it with this code. Another event follows.
    Closed(u16),
    /// It was closed with a code that forbids another.
    Refused(u16),
}

/// The runner's traced steps since it last yielded or got an event.
#[derive(Clone, Default)]
pub struct StepCount(Arc<AtomicU32>);

/// The subscriber of one runner, and of nothing else. It prints nothing.
pub struct Listener {
    pub runner: ShardMessenger,
    pub steps: StepCount,
    pub events: UnboundedSender<ConnectionEvent>,
}

impl StepCount {
    pub fn reset(&self) {
        self.0.store(0, Ordering::Relaxed);
    }
}

impl Listener {
    fn tell(&self, event: ConnectionEvent) {
        // Nobody listens to a connection that is being closed.
        let _ = self.events.send(event);
    }
}

impl Subscriber for Listener {
    fn register_callsite(&self, site: &'static Metadata<'static>) -> Interest {
        if is_gateway(site) { Interest::sometimes() } else { Interest::never() }
    }

    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(LevelFilter::INFO)
    }

    fn enabled(&self, site: &Metadata<'_>) -> bool {
        if self.steps.0.fetch_add(1, Ordering::Relaxed) == SPINNING {
            self.steps.reset();
            self.runner.send_to_shard(ShardRunnerMessage::Close(KEEP_SESSION, None));
            self.tell(ConnectionEvent::Ended);
        }
        if is_gateway(site) && site.is_span() && site.name() == "resume" {
            self.tell(ConnectionEvent::Resuming);
        }
        is_gateway(site) && site.is_event() && *site.level() <= Level::INFO
    }

    fn event(&self, event: &Event<'_>) {
        match event.metadata().target() {
            "serenity::gateway::ws" if *event.metadata().level() <= Level::WARN => {
                self.tell(ConnectionEvent::Unreadable)
            }
            "serenity::gateway::shard" => event.record(&mut |_: &Field, value: &dyn std::fmt::Debug| {
                if let Some(code) = close_code(&format!("{value:?}")) {
                    self.tell(ConnectionEvent::Closed(code));
                    if FATAL.contains(&code) {
                        self.tell(ConnectionEvent::Refused(code));
                    }
                }
            }),
            _ => {}
        }
    }

    // No span is ever enabled.
    fn new_span(&self, _: &Attributes<'_>) -> Id {
        Id::from_u64(1)
    }
    fn record(&self, _: &Id, _: &Record<'_>) {}
    fn record_follows_from(&self, _: &Id, _: &Id) {}
    fn enter(&self, _: &Id) {}
    fn exit(&self, _: &Id) {}
}

fn is_gateway(site: &Metadata<'_>) -> bool {
    site.target().starts_with("serenity::gateway")
}

fn close_code(logged: &str) -> Option<u16> {
    match logged.split_once(OTHER_CLOSE) {
        Some((_, rest)) => rest.split(':').next()?.parse().ok(),
        None => CLOSES.iter().find(|(words, _)| logged.contains(words)).map(|&(_, code)| code),
    }
}
