//! The data folder: a file for each server, and a bounded number of connections to them.

use std::collections::HashMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use sqlx::SqliteConnection;
use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore};
use tokio_util::task::TaskTracker;

use super::commit::commit;
use super::identity::FileId;
use super::idle::{Idle, IdleConnections};
use super::index::Index;
use super::known::Known;
use super::opening::{close, connect, create, create_private_folder, remove_if_there, remove_side_files};
use super::{FileStamp, FileSummary, Result, Schedule};
use crate::record::{GuildId, Timestamp, UserId};

/// The most connections in use at once. With the idle ones, they bound the threads and descriptors of a process.
const MOST_BUSY: usize = 48;
const IDLE_TIME: Duration = Duration::from_secs(60);
/// How long the host's commands write before they pause. The bot cannot queue behind another process. It tries a file's
/// lock again every 100 ms at most, so the host's commands leave the lock free for a little longer than that after each
/// stretch of writing.
const LONGEST_WRITING: Duration = Duration::from_millis(300);
/// How long the host's commands leave the lock free.
const PAUSE: Duration = Duration::from_millis(110);

#[derive(Clone)]
pub struct Store(Arc<Inner>);

struct Inner {
    folder: PathBuf,
    /// The bot's application. It is set in the bot, and not in the host's commands.
    application: OnceLock<UserId>,
    /// When one of the host's commands last made way for the bot.
    paused: Mutex<Instant>,
    /// A lock for each server, by which its commands take turns in the order that they came.
    turns: Mutex<HashMap<GuildId, Arc<tokio::sync::Mutex<()>>>>,
    busy: Arc<Semaphore>,
    idle: IdleConnections,
    chores: TaskTracker,
    schedule: Schedule,
    index: Index,
    known: Known,
}

/// The right to use a connection, until it is given back.
pub(super) struct Lease {
    pub store: Store,
    pub guild: GuildId,
    /// The server's turn, and the file that was opened. None for a connection that works beside the usual one.
    usual: Option<(OwnedMutexGuard<()>, FileId)>,
    permit: OwnedSemaphorePermit,
}

impl Store {
    /// Creates the folder if need be, and checks that it can be written.
    pub fn new(folder: &Path) -> io::Result<Self> {
        create_private_folder(folder)?;
        tempfile::tempfile_in(folder)?;
        Ok(Self(Arc::new(Inner {
            folder: folder.to_owned(),
            application: OnceLock::new(),
            paused: Mutex::new(Instant::now()),
            turns: Mutex::default(),
            busy: Arc::new(Semaphore::new(MOST_BUSY)),
            idle: IdleConnections::default(),
            chores: TaskTracker::new(),
            schedule: Schedule::default(),
            index: Index::new(folder),
            known: Known::new(folder),
        })))
    }

    /// Makes this the store of a running bot, which keeps the index and names its application in new files.
    pub fn serve(&self, application: UserId) {
        self.0.application.get_or_init(|| application);
    }

    pub fn schedule(&self) -> &Schedule {
        &self.0.schedule
    }

    /// The server's usual connection, once it is the caller's turn. A server that has never had a record gets its file.
    pub(super) async fn usual_connection(&self, guild: GuildId) -> Result<(SqliteConnection, Lease)> {
        let turn = self.turn(guild).lock_owned().await;
        let permit = self.permit().await;
        let (connection, file) = match self.take_idle(guild).await {
            Some(idle) => (idle.connection, idle.file),
            None if self.has_record(guild) => {
                // While it is open nobody looks in the index for it, so the worker is told now.
                let due = self.summary(guild).map_or(Some(Timestamp(0)), |it| it.due);
                let opened = self.connect(guild).await?;
                if let Some(due) = due {
                    self.0.schedule.wake(guild, due);
                }
                opened
            }
            None => {
                self.create(guild).await?;
                self.connect(guild).await?
            }
        };
        Ok((connection, Lease { store: self.clone(), guild, usual: Some((turn, file)), permit }))
    }

    /// A connection that works beside the server's usual one.
    pub(super) async fn extra_connection(&self, guild: GuildId) -> Result<(SqliteConnection, Lease)> {
        let permit = self.permit().await;
        let (connection, _) = self.connect(guild).await?;
        Ok((connection, Lease { store: self.clone(), guild, usual: None, permit }))
    }

    /// Puts a blank file in the place of one that is damaged or missing.
    pub async fn replace_with_blank(&self, guild: GuildId) -> Result<()> {
        let _turn = self.turn(guild).lock_owned().await;
        if let Some(idle) = self.take_idle(guild).await {
            close(idle.connection).await;
        }
        self.0.known.register(guild);
        remove_if_there(&self.path(guild))?;
        remove_side_files(&self.path(guild))?;
        self.create(guild).await
    }

    /// Whether this process has the server's file open.
    pub fn is_open(&self, guild: GuildId) -> bool {
        let is_in_use = self.0.turns.lock().get(&guild).is_some_and(|turn| turn.try_lock().is_err());
        is_in_use || self.0.idle.has(guild)
    }

    /// The servers whose file this process has open.
    pub fn open_guilds(&self) -> Vec<GuildId> {
        let mut guilds: Vec<GuildId> = self.0.turns.lock().keys().copied().collect();
        guilds.retain(|&guild| self.is_open(guild));
        guilds
    }

    /// What the index says of a closed file, unless the file has changed since. It asks the disk.
    pub fn summary(&self, guild: GuildId) -> Option<FileSummary> {
        self.0.index.current(guild, &self.path(guild))
    }

    /// What the index last knew of a file.
    pub fn last_summary(&self, guild: GuildId) -> FileSummary {
        self.0.index.last_seen(guild)
    }

    /// The stamp of a server's file, which has none while it is open.
    pub fn stamp(&self, guild: GuildId) -> Option<FileStamp> {
        FileStamp::of(&self.path(guild))
    }

    /// Brings a file and its summary up to date, opening it if need be, and leaves it closed.
    pub async fn sum_up(&self, guild: GuildId) -> Result<FileSummary> {
        let _turn = self.turn(guild).lock_owned().await;
        let _permit = self.permit().await;
        let connection = match self.take_idle(guild).await {
            Some(idle) => idle.connection,
            None => self.connect(guild).await?.0,
        };
        self.close_summed_up(guild, connection).await
    }

    /// Closes the connections that have not been used for a while, and saves the index.
    pub async fn tidy(&self) {
        self.close_idle(IDLE_TIME).await;
    }

    /// Closes every connection, which folds each write-ahead log into its file.
    pub async fn close(&self) {
        self.0.chores.close();
        self.0.chores.wait().await;
        self.close_idle(Duration::ZERO).await;
    }

    pub fn path(&self, guild: GuildId) -> PathBuf {
        file_in(&self.0.folder, guild)
    }

    pub(super) fn folder(&self) -> &Path {
        &self.0.folder
    }

    pub(super) fn index(&self) -> &Index {
        &self.0.index
    }

    pub(super) fn known(&self) -> &Known {
        &self.0.known
    }

    /// Whether this is the store of a running bot.
    pub(super) fn is_serving(&self) -> bool {
        self.0.application.get().is_some()
    }

    /// Pauses one of the host's commands that has been writing for a while. It comes before each write transaction, and
    /// does nothing in the bot itself.
    pub(super) async fn make_way_for_the_bot(&self) {
        if !self.is_serving() && self.0.paused.lock().elapsed() > LONGEST_WRITING {
            tokio::time::sleep(PAUSE).await;
            *self.0.paused.lock() = Instant::now();
        }
    }

    async fn create(&self, guild: GuildId) -> Result<()> {
        create(&self.path(guild), self.0.application.get().copied()).await?;
        self.0.known.register(guild);
        Ok(())
    }

    async fn connect(&self, guild: GuildId) -> Result<(SqliteConnection, FileId)> {
        let path = self.path(guild);
        let file = FileId::at(&path)?;
        self.0.known.remember(guild);
        Ok((connect(&path).await?, file))
    }

    async fn close_idle(&self, unused_for: Duration) {
        while let Some(idle) = self.0.idle.take_unused_for(unused_for) {
            self.close_usual(idle).await;
        }
        for guild in self.0.schedule.servers_with_unwritten().into_iter().filter(|&guild| !self.is_open(guild)) {
            // What cannot be written now stays for the next time.
            if self.has_record(guild) {
                let _ = self.sum_up(guild).await;
            } else {
                self.0.schedule.committed(guild, &self.0.schedule.unwritten(guild), Vec::new());
            }
        }
        let store = self.clone();
        if self.is_serving()
            && let Ok(Err(error)) = tokio::task::spawn_blocking(move || store.0.index.save()).await
        {
            tracing::warn!("The index was not saved, and that is tried again: {error}");
        }
    }

    /// Closes an idle connection, and sums up its file. If the server's turn is taken, whoever has it opens the file
    /// again, and it is summed up after them.
    async fn close_usual(&self, idle: Idle) {
        let path = self.path(idle.guild);
        let Some(Idle { guild, connection, .. }) = idle.if_still_at(&path).await else { return };
        if let Ok(_turn) = self.turn(guild).try_lock_owned() {
            // A file that has no summary is opened again when one is wanted.
            let _ = self.close_summed_up(guild, connection).await;
        } else {
            close(connection).await;
        }
    }

    /// Stores what waited for a commit, sums up the file and closes it. The caller has the server's turn.
    async fn close_summed_up(&self, guild: GuildId, mut connection: SqliteConnection) -> Result<FileSummary> {
        let summary = async {
            let unwritten = self.0.schedule.unwritten(guild);
            if !unwritten.is_empty() {
                // Closing syncs.
                sqlx::query("PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE").execute(&mut connection).await?;
                commit(&mut connection, None, None, &unwritten, &[]).await?;
                self.0.schedule.committed(guild, &unwritten, Vec::new());
            }
            FileSummary::read(&mut connection).await
        };
        let summary = summary.await;
        close(connection).await;
        self.0.schedule.forget_untried(guild);
        let summary = summary?;
        self.0.index.set(guild, self.stamp(guild), summary.clone());
        Ok(summary)
    }

    async fn take_idle(&self, guild: GuildId) -> Option<Idle> {
        self.0.idle.take(guild)?.if_still_at(&self.path(guild)).await
    }

    fn turn(&self, guild: GuildId) -> Arc<tokio::sync::Mutex<()>> {
        self.0.turns.lock().entry(guild).or_default().clone()
    }

    async fn permit(&self) -> OwnedSemaphorePermit {
        self.0.busy.clone().acquire_owned().await.expect("the semaphore is never closed")
    }
}

impl Lease {
    /// Keeps the connection for the server's next command, and closes the stalest if that makes too many.
    pub(super) fn give_back(self, connection: SqliteConnection) {
        let chores = self.chores();
        let Self { store, guild, usual, permit } = self;
        let Some((_turn, file)) = usual else {
            chores.spawn(async move {
                close(connection).await;
                drop(permit);
            });
            return;
        };
        if let Some(stalest) = store.0.idle.keep(Idle { guild, connection, file, since: Instant::now() }) {
            chores.spawn(async move {
                store.close_usual(stalest).await;
                drop(permit);
            });
        }
    }

    pub(super) fn chores(&self) -> TaskTracker {
        self.store.0.chores.clone()
    }
}

pub fn file_in(folder: &Path, guild: GuildId) -> PathBuf {
    folder.join(format!("{guild}.sqlite"))
}
