//! Gateway sessions: which shard gets an event, and what it is owed when it resumes.

use std::collections::{BTreeMap, VecDeque};
use std::fmt::Display;
use std::time::{Duration, SystemTime};

use tokio::sync::{mpsc, oneshot};

use super::calendar::Calendar;

// These three are Discord's bits for intents.
pub const GUILDS: u64 = 1;
pub const GUILD_MESSAGES: u64 = 1 << 9;
pub const MESSAGE_CONTENT: u64 = 1 << 15;

pub const DAILY_SESSION_STARTS: u64 = 1000;
/// How many events may wait for the socket while posts are sent in bulk.
const LONGEST_QUEUE: usize = 256;
/// How many events a session can miss and still be resumed.
const REPLAY_LENGTH: usize = 1000;

#[derive(Default)]
pub struct Gateway {
    /// The sessions, by their shards.
    sessions: BTreeMap<u64, Session>,
    pub identifies: u64,
    pub resumes: u64,
    /// How often a socket was asked for, in vain or not.
    pub attempts: u64,
    /// How many of the attempts were at the address for resuming.
    pub resume_attempts: u64,
    pub accepts_nobody: bool,
    pub session_starts: SessionStarts,
}

/// How much of the daily allowance of new sessions is gone.
#[derive(Default)]
pub struct SessionStarts {
    pub used: u64,
    /// When the allowance is renewed. Unless a test sets this, that is always an hour away.
    pub reset_at: Option<SystemTime>,
}

/// The way to one socket. Frames are queued, so that they can be sent while the state is locked.
pub type Outbox = mpsc::UnboundedSender<Outgoing>;

pub enum Outgoing {
    Frame(String),
    /// Signals that all the frames before it have been written.
    Receipt(oneshot::Sender<()>),
    End(SocketEnding),
}

#[derive(Clone, Copy)]
pub enum SocketEnding {
    /// The connection just stops.
    Cut,
    /// A close frame, with or without a code.
    Close(Option<u16>),
}

#[derive(Clone, Copy)]
pub struct Shard {
    pub index: u64,
    pub total: u64,
}

pub struct Session {
    pub id: String,
    shard: Shard,
    pub intents: u64,
    outbox: Outbox,
    connected: bool,
    sequence: usize,
    /// The sequence number at the last receipt.
    receipted: usize,
    sent: VecDeque<String>,
}

impl Gateway {
    /// Sends an event, and says whether its shard was connected. Direct messages go to shard 0.
    pub(super) fn deliver(&mut self, guild: Option<u64>, event: &str, data: impl Display) -> bool {
        let Some(session) = self.session_for(guild.unwrap_or(0)) else { return false };
        session.dispatch(event, data);
        session.connected
    }

    /// The session that serves a guild, if it has this intent.
    pub fn listener(&mut self, guild: u64, intent: u64) -> Option<&mut Session> {
        self.session_for(guild).filter(|session| session.has(intent))
    }

    pub fn sessions(&mut self) -> impl Iterator<Item = &mut Session> {
        self.sessions.values_mut()
    }

    /// Something to wait for before sending a guild more, if its socket may have fallen behind.
    pub fn backlog(&mut self, guild: u64) -> Option<oneshot::Receiver<()>> {
        let session = self.session_for(guild).filter(|it| it.sequence - it.receipted >= LONGEST_QUEUE)?;
        let (sender, receiver) = oneshot::channel();
        session.receipted = session.sequence;
        session.send(Outgoing::Receipt(sender));
        Some(receiver)
    }

    pub fn connections(&self) -> usize {
        self.sessions.values().filter(|session| session.connected).count()
    }

    pub fn is_fully_connected(&self) -> bool {
        self.sessions.values().next().is_some_and(|session| session.shard.total == self.connections() as u64)
    }

    pub fn disconnect(&mut self, ending: SocketEnding, resumable: bool) {
        for session in self.sessions.values_mut() {
            session.send(Outgoing::End(ending));
            session.connected = false;
        }
        if !resumable {
            self.sessions.clear();
        }
    }

    /// Starts a session in place of the shard's earlier one, and of any that divide the guilds differently.
    pub(super) fn open(&mut self, shard: Shard, intents: u64, outbox: Outbox) -> &mut Session {
        self.sessions.retain(|&index, session| index != shard.index && session.shard.total == shard.total);
        let id = format!("session-{}", self.identifies);
        let session =
            Session { id, shard, intents, outbox, connected: true, sequence: 0, receipted: 0, sent: VecDeque::new() };
        self.sessions.entry(shard.index).or_insert(session)
    }

    /// Replays what came after the last event that the bot saw. Gives `None` if that is not possible.
    pub(super) fn resume(&mut self, id: &str, last_seen: usize, outbox: Outbox) -> Option<()> {
        let session = self.sessions.values_mut().find(|session| session.id == id)?;
        let first_missed = session.sent.len().checked_sub(session.sequence.checked_sub(last_seen)?)?;
        session.outbox = outbox;
        session.connected = true;
        for frame in session.sent.range(first_missed..) {
            session.send(Outgoing::Frame(frame.clone()));
        }
        session.dispatch("RESUMED", "{}");
        self.resumes += 1;
        Some(())
    }

    /// Notes that a socket has closed. Its session waits to be resumed.
    pub(super) fn detach(&mut self, outbox: &Outbox) {
        for session in self.sessions.values_mut().filter(|session| session.outbox.same_channel(outbox)) {
            session.connected = false;
        }
    }

    fn session_for(&mut self, guild: u64) -> Option<&mut Session> {
        self.sessions.values_mut().find(|session| session.shard.owns(guild))
    }
}

impl SessionStarts {
    /// How many are left, and how long it is until there are more.
    pub fn remaining(&mut self, calendar: Calendar) -> (u64, Duration) {
        let wait = self.reset_at.and_then(|moment| calendar.until(moment));
        if self.reset_at.is_some() && wait.is_none() {
            *self = Self::default();
        }
        (DAILY_SESSION_STARTS.saturating_sub(self.used), wait.unwrap_or(Duration::from_secs(3600)))
    }
}

impl Shard {
    pub fn owns(self, guild: u64) -> bool {
        (guild >> 22) % self.total == self.index
    }
}

impl Session {
    pub fn has(&self, intent: u64) -> bool {
        self.intents & intent != 0
    }

    /// Sends an event whose `data` displays as JSON, and keeps it for a replay.
    pub fn dispatch(&mut self, event: &str, data: impl Display) {
        self.sequence += 1;
        let frame = format!(r#"{{"op":0,"t":"{event}","s":{},"d":{data}}}"#, self.sequence);
        if self.sent.len() == REPLAY_LENGTH {
            self.sent.pop_front();
        }
        self.sent.push_back(frame.clone());
        self.send(Outgoing::Frame(frame));
    }

    pub fn send(&self, outgoing: Outgoing) {
        if self.connected {
            // A socket that has just closed is about to be detached.
            let _ = self.outbox.send(outgoing);
        }
    }
}
