//! Gateway sessions: which shard gets an event, and what it is owed when it resumes.

use std::collections::{BTreeMap, VecDeque};
use std::fmt::Display;

use axum::extract::ws::Utf8Bytes;
use serde_json::Value;
use tokio::sync::mpsc;

const GUILDS_INTENT: u64 = 1;
/// How many events a session can miss and still be resumed.
const REPLAY_LENGTH: usize = 1000;

#[derive(Default)]
pub struct Gateway {
    /// By shard.
    sessions: BTreeMap<u64, Session>,
    pub identifies: u64,
    pub resumes: u64,
}

/// The way to one socket. Frames are queued, so that they can be sent while the state is locked.
pub type Outbox = mpsc::UnboundedSender<Outgoing>;

pub enum Outgoing {
    Frame(Utf8Bytes),
    /// Closes with a code, or cuts the connection without one.
    End(Option<u16>),
}

#[derive(Clone, Copy)]
pub struct Shard {
    pub index: u64,
    pub total: u64,
}

pub struct Session {
    pub id: String,
    shard: Shard,
    intents: u64,
    outbox: Outbox,
    connected: bool,
    sequence: usize,
    sent: VecDeque<Utf8Bytes>,
}

impl Gateway {
    /// Sends an interaction, and says whether its shard was connected. Direct messages go to shard 0.
    pub(super) fn deliver(&mut self, guild: Option<u64>, interaction: &str) -> bool {
        self.session_for(guild.unwrap_or(0)).is_some_and(|session| {
            session.dispatch("INTERACTION_CREATE", interaction);
            session.connected
        })
    }

    /// Tells the bot of a guild's coming or going, if it asked to be told.
    pub fn announce(&mut self, guild: u64, event: &str, data: &Value) {
        if let Some(session) = self.session_for(guild).filter(|session| session.wants_guilds()) {
            session.dispatch(event, data);
        }
    }

    pub fn connections(&self) -> usize {
        self.sessions.values().filter(|session| session.connected).count()
    }

    pub fn is_fully_connected(&self) -> bool {
        self.sessions.values().next().is_some_and(|session| session.shard.total == self.connections() as u64)
    }

    pub fn disconnect(&mut self, code: Option<u16>, resumable: bool) {
        for session in self.sessions.values_mut() {
            session.send(Outgoing::End(code));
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
        let session = Session { id, shard, intents, outbox, connected: true, sequence: 0, sent: VecDeque::new() };
        self.sessions.entry(shard.index).or_insert(session)
    }

    /// Replays what came after the last event that the bot saw. Gives `None` if that is not possible.
    pub(super) fn resume(&mut self, id: &str, last_seen: usize, outbox: Outbox) -> Option<()> {
        let session = self.sessions.values_mut().find(|session| session.id == id)?;
        let first_missed = session.sent.len().checked_sub(session.sequence.checked_sub(last_seen)?)?;
        (session.outbox, session.connected) = (outbox, true);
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

impl Shard {
    pub fn owns(self, guild: u64) -> bool {
        (guild >> 22) % self.total == self.index
    }
}

impl Session {
    pub fn wants_guilds(&self) -> bool {
        self.intents & GUILDS_INTENT != 0
    }

    /// Sends an event whose `data` displays as JSON, and keeps it for a replay.
    pub fn dispatch(&mut self, event: &str, data: impl Display) {
        self.sequence += 1;
        let frame = Utf8Bytes::from(format!(r#"{{"op":0,"t":"{event}","s":{},"d":{data}}}"#, self.sequence));
        if self.sent.len() == REPLAY_LENGTH {
            self.sent.pop_front();
        }
        self.sent.push_back(frame.clone());
        self.send(Outgoing::Frame(frame));
    }

    fn send(&self, outgoing: Outgoing) {
        if self.connected {
            // A socket that has just closed is about to be detached.
            let _ = self.outbox.send(outgoing);
        }
    }
}
