//! What each server's file has due, known without opening it.
//!
//! The index is only a cache. A summary is made as a file is closed, and holds while the file has the same length and
//! time, and no write-ahead log beside it. Any other file is opened and summed up again. So one rule covers a kill, a
//! power cut, a restored or moved file, the host's commands and a lost index, and no change waits for a second write.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use sqlx::SqliteConnection;

use super::{Membership, Result, Watch, json};
use crate::record::{GuildId, MessageId, Timestamp, UserId};

const FILE: &str = "index.json";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// When its next job falls due.
    pub due: Option<Timestamp>,
    pub membership: Option<Membership>,
    pub watch: Watch,
    /// No post up to this one is still to be counted.
    pub heard_up_to: Option<MessageId>,
}

/// What tells one state of a closed file from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    pub modified: SystemTime,
    length: u64,
}

pub(super) struct Index {
    folder: PathBuf,
    /// With no stamp, a summary is only the last that was seen.
    summaries: Mutex<HashMap<GuildId, (Option<Stamp>, Summary)>>,
    is_unsaved: AtomicBool,
}

impl Index {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), summaries: Mutex::default(), is_unsaved: false.into() }
    }

    /// An index that cannot be read is as good as none.
    pub fn load(&self) {
        let saved = std::fs::read(self.folder.join(FILE)).ok().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        *self.summaries.lock() = saved.unwrap_or_default();
    }

    pub fn save(&self) -> io::Result<()> {
        if self.is_unsaved.swap(false, Ordering::Relaxed) {
            let summaries = self.summaries.lock().clone();
            let mut draft = tempfile::NamedTempFile::new_in(&self.folder)?;
            draft.write_all(json(&summaries).as_bytes())?;
            draft.persist(self.folder.join(FILE))?;
        }
        Ok(())
    }

    /// The summary of a file, if it is still true.
    pub fn current(&self, guild: GuildId, file: &Path) -> Option<Summary> {
        let (stamp, summary) = self.summaries.lock().get(&guild)?.clone();
        (stamp? == Stamp::of(file)?).then_some(summary)
    }

    pub fn last_seen(&self, guild: GuildId) -> Summary {
        self.with_last_seen(guild, Summary::clone)
    }

    pub fn with_last_seen<T>(&self, guild: GuildId, look: impl FnOnce(&Summary) -> T) -> T {
        look(self.summaries.lock().get(&guild).map_or(&Summary::default(), |(_, summary)| summary))
    }

    /// Changes a summary, which is then as true as it was.
    pub fn amend(&self, guild: GuildId, change: impl FnOnce(&mut Summary)) {
        change(&mut self.summaries.lock().entry(guild).or_default().1);
        self.is_unsaved.store(true, Ordering::Relaxed);
    }

    pub fn set(&self, guild: GuildId, stamp: Option<Stamp>, summary: Summary) {
        if self.summaries.lock().insert(guild, (stamp, summary.clone())) != Some((stamp, summary)) {
            self.is_unsaved.store(true, Ordering::Relaxed);
        }
    }
}

impl Summary {
    pub(super) async fn read(connection: &mut SqliteConnection) -> Result<Self> {
        type Number = Option<i64>;
        let select = sqlx::query_as(
            "SELECT (SELECT min(due) FROM jobs), (SELECT application FROM membership), (SELECT removed_since FROM membership),
                 (SELECT nullif(heard_up_to, 0) FROM reading),
                 EXISTS (SELECT 1 FROM rates) OR EXISTS (SELECT 1 FROM posts) OR EXISTS (SELECT 1 FROM sessions WHERE open)",
        );
        let (due, application, since, heard_up_to, may_watch): (Number, Number, Number, Number, bool) =
            select.fetch_one(&mut *connection).await?;
        let membership =
            application.map(|id| Membership { application: UserId(id), removed_since: since.map(Timestamp) });
        let watch = if may_watch { Watch::read(connection).await? } else { Watch::default() };
        Ok(Self { due: due.map(Timestamp), membership, watch, heard_up_to: heard_up_to.map(MessageId) })
    }
}

impl Stamp {
    /// None for a file that is open, or was left open.
    pub(super) fn of(file: &Path) -> Option<Self> {
        let found = file.metadata().ok().filter(|_| !file.with_extension("sqlite-wal").exists())?;
        Some(Self { modified: found.modified().ok()?, length: found.len() })
    }
}
