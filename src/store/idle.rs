//! The connections that wait for their server's next command.

use std::collections::VecDeque;
use std::path::Path;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use sqlx::SqliteConnection;

use super::identity::FileId;
use super::opening::abandon;
use crate::record::GuildId;

/// The most connections that wait. A connection costs a thread, three descriptors and half a MiB, so this bounds a
/// process with many servers.
const MOST_IDLE: usize = 64;

/// A server's usual connection, between its commands.
pub(super) struct Idle {
    pub guild: GuildId,
    pub connection: SqliteConnection,
    pub file: FileId,
    pub since: Instant,
}

/// The idle connections, least recently used first.
#[derive(Default)]
pub(super) struct IdleConnections(Mutex<VecDeque<Idle>>);

impl Idle {
    /// Gives the connection back if its file is still the one at this path, and otherwise closes it.
    pub async fn if_still_at(self, path: &Path) -> Option<Self> {
        if FileId::at(path).is_ok_and(|file| file == self.file) {
            return Some(self);
        }
        Box::pin(abandon(self.connection, path)).await;
        None
    }
}

impl IdleConnections {
    /// Keeps a connection, and gives up the stalest if that makes too many.
    pub fn keep(&self, idle: Idle) -> Option<Idle> {
        let mut all = self.0.lock();
        all.push_back(idle);
        if all.len() > MOST_IDLE { all.pop_front() } else { None }
    }

    pub fn has(&self, guild: GuildId) -> bool {
        self.0.lock().iter().any(|idle| idle.guild == guild)
    }

    pub fn take(&self, guild: GuildId) -> Option<Idle> {
        let mut all = self.0.lock();
        let position = all.iter().rposition(|idle| idle.guild == guild)?;
        all.remove(position)
    }

    pub fn take_unused_for(&self, time: Duration) -> Option<Idle> {
        self.0.lock().pop_front_if(|idle| idle.since.elapsed() >= time)
    }
}
