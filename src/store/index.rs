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

use super::jobs::Jobs;
use super::{CommandsSummary, Membership, Queued, Result, Store, Watch, json, parse};
use crate::record::{GuildId, MessageId, Timestamp, UserId};

const FILE: &str = "index.json";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileSummary {
    /// When its next job falls due.
    pub due: Option<Timestamp>,
    /// The latest time at which one of its jobs [must have been set](Queued::earliest_set).
    #[serde(default = "not_known")]
    pub jobs_set_at: Option<Timestamp>,
    pub membership: Option<Membership>,
    #[serde(default = "CommandsSummary::unchecked")]
    pub commands: CommandsSummary,
    pub watch: Watch,
    /// The message up to which every post has been counted.
    pub heard_up_to: Option<MessageId>,
}

/// What tells one state of a closed file from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileStamp {
    pub modified: SystemTime,
    length: u64,
}

pub(super) struct Index {
    folder: PathBuf,
    /// Each file's summary, and the stamp for which it holds. With no stamp, a summary is only the last that was seen.
    summaries: Mutex<HashMap<GuildId, (Option<FileStamp>, FileSummary)>>,
    is_unsaved: AtomicBool,
}

impl Index {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), summaries: Mutex::default(), is_unsaved: false.into() }
    }

    /// Reads the saved index. One that cannot be read is as good as none.
    pub fn load(&self) {
        let saved = std::fs::read_to_string(self.folder.join(FILE)).ok().and_then(|text| parse(&text).ok());
        *self.summaries.lock() = saved.unwrap_or_default();
    }

    /// Writes the index, if it has changed. After a failure it is still unsaved, so the next call tries again.
    pub fn save(&self) -> io::Result<()> {
        if !self.is_unsaved.swap(false, Ordering::Relaxed) {
            return Ok(());
        }
        let written = self.write();
        if written.is_err() {
            self.is_unsaved.store(true, Ordering::Relaxed);
        }
        written
    }

    fn write(&self) -> io::Result<()> {
        let summaries = self.summaries.lock().clone();
        let mut draft = tempfile::NamedTempFile::new_in(&self.folder)?;
        draft.write_all(json(&summaries).as_bytes())?;
        draft.persist(self.folder.join(FILE))?;
        Ok(())
    }

    /// The servers whose file it has seen.
    pub fn guilds(&self) -> Vec<GuildId> {
        let summaries = self.summaries.lock();
        let seen = summaries.iter().filter(|(_, (stamp, summary))| stamp.is_some() || summary.membership.is_some());
        seen.map(|(&guild, _)| guild).collect()
    }

    pub fn remove(&self, guild: GuildId) {
        if self.summaries.lock().remove(&guild).is_some() {
            self.is_unsaved.store(true, Ordering::Relaxed);
        }
    }

    /// The summary of a file, if it is still true.
    pub fn current(&self, guild: GuildId, file: &Path) -> Option<FileSummary> {
        let (stamp, summary) = self.summaries.lock().get(&guild)?.clone();
        if stamp? == FileStamp::of(file)? { Some(summary) } else { None }
    }

    pub fn last_seen(&self, guild: GuildId) -> FileSummary {
        self.with_last_seen(guild, FileSummary::clone)
    }

    pub fn with_last_seen<T>(&self, guild: GuildId, look: impl FnOnce(&FileSummary) -> T) -> T {
        look(self.summaries.lock().get(&guild).map_or(&FileSummary::default(), |(_, summary)| summary))
    }

    /// Changes a summary, which is then as true as it was.
    pub fn amend(&self, guild: GuildId, change: impl FnOnce(&mut FileSummary)) {
        change(&mut self.summaries.lock().entry(guild).or_default().1);
        self.is_unsaved.store(true, Ordering::Relaxed);
    }

    pub fn set(&self, guild: GuildId, stamp: Option<FileStamp>, summary: FileSummary) {
        if self.summaries.lock().insert(guild, (stamp, summary.clone())) != Some((stamp, summary)) {
            self.is_unsaved.store(true, Ordering::Relaxed);
        }
    }
}

impl Store {
    /// The servers with a job that was set after a moment, and when, as the index last knew them.
    pub fn with_jobs_set_after(&self, moment: Timestamp) -> Vec<(GuildId, Timestamp)> {
        let summaries = self.index().summaries.lock();
        let times = summaries.iter().filter_map(|(&guild, (_, summary))| Some((guild, summary.jobs_set_at?)));
        times.filter(|&(_, set_at)| set_at > moment).collect()
    }
}

impl FileSummary {
    pub(super) async fn read(connection: &mut SqliteConnection) -> Result<Self> {
        type Number = Option<i64>;
        let select = sqlx::query_as(
            "SELECT EXISTS (SELECT 1 FROM jobs), (SELECT application FROM membership),
                 (SELECT removed_since FROM membership), (SELECT nullif(heard_up_to, 0) FROM reading),
                 EXISTS (SELECT 1 FROM rates) OR EXISTS (SELECT 1 FROM posts) OR EXISTS (SELECT 1 FROM sessions WHERE open)",
        );
        let (has_jobs, application, since, heard_up_to, may_watch): (bool, Number, Number, Number, bool) =
            select.fetch_one(&mut *connection).await?;
        let membership =
            application.map(|id| Membership { application: UserId(id), removed_since: since.map(Timestamp) });
        let jobs = if has_jobs { Jobs::read(connection).await? } else { Jobs::default() };
        let jobs_set_at = jobs.readable.iter().filter_map(Queued::earliest_set).max();
        let watch = if may_watch { Watch::read(connection).await? } else { Watch::default() };
        let commands = CommandsSummary::read(connection).await?;
        Ok(Self { due: jobs.due(), jobs_set_at, membership, commands, watch, heard_up_to: heard_up_to.map(MessageId) })
    }
}

impl FileStamp {
    /// The stamp of a closed file. One that is open, or was left open, has none.
    pub(super) fn of(file: &Path) -> Option<Self> {
        let found = file.metadata().ok().filter(|_| !file.with_extension("sqlite-wal").exists())?;
        Some(Self { modified: found.modified().ok()?, length: found.len() })
    }
}

/// What an index from 0.2.0 is taken to say, so that each file's jobs are looked at once.
fn not_known() -> Option<Timestamp> {
    Some(Timestamp(i64::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_that_failed_is_made_by_the_next() {
        let parent = tempfile::tempdir().unwrap();
        let folder = parent.path().join("data");
        let index = Index::new(&folder);
        index.amend(GuildId(1), |summary| summary.due = Some(Timestamp(5)));
        assert!(index.save().is_err());
        std::fs::create_dir(&folder).unwrap();
        index.save().unwrap();

        let saved = Index::new(&folder);
        saved.load();
        assert_eq!(saved.last_seen(GuildId(1)).due, Some(Timestamp(5)));
    }
}
