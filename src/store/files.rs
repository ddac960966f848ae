//! The data folder: a file for each server, and a bounded number of connections to them.

use std::collections::{HashMap, VecDeque};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use sqlx::SqliteConnection;
use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore};
use tokio_util::task::TaskTracker;

use super::commit::commit;
use super::index::Index;
use super::opening::{close, connect, create_private_folder};
use super::{Result, Schedule, Stamp, Summary};
use crate::record::{GuildId, Timestamp, UserId};

/// A connection costs a thread, three descriptors and half a MiB, so these two bound a process with many servers.
const MOST_BUSY: usize = 48;
const MOST_IDLE: usize = 64;
const IDLE_TIME: Duration = Duration::from_secs(60);
/// The bot cannot queue behind another process. It tries a file's lock again every 100 ms at most, so the host's
/// commands leave the lock free for a little longer than that after each stretch of writing.
const STRETCH: Duration = Duration::from_millis(300);
const PAUSE: Duration = Duration::from_millis(110);

#[derive(Clone)]
pub struct Store(Arc<Inner>);

struct Inner {
    folder: PathBuf,
    /// Set in the bot, and not in the host's commands.
    application: OnceLock<UserId>,
    /// When one of the host's commands last made way for the bot.
    paused: Mutex<Instant>,
    /// A server's commands take turns, in the order that they came.
    turns: Mutex<HashMap<GuildId, Arc<tokio::sync::Mutex<()>>>>,
    busy: Arc<Semaphore>,
    /// Least recently used first.
    idle: Mutex<VecDeque<(GuildId, SqliteConnection, Instant)>>,
    chores: TaskTracker,
    schedule: Schedule,
    index: Index,
}

/// The right to use a connection, until it is given back.
pub(super) struct Lease {
    pub store: Store,
    pub guild: GuildId,
    /// None for a connection that works beside the server's usual one.
    turn: Option<OwnedMutexGuard<()>>,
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
            idle: Mutex::default(),
            chores: TaskTracker::new(),
            schedule: Schedule::default(),
            index: Index::new(folder),
        })))
    }

    /// Makes this the store of a running bot, which keeps the index and names its application in new files.
    pub fn serve(&self, application: UserId) {
        self.0.application.get_or_init(|| application);
        self.0.index.load();
    }

    pub fn schedule(&self) -> &Schedule {
        &self.0.schedule
    }

    /// Waits for the server's turn.
    pub(super) async fn usual_connection(&self, guild: GuildId) -> Result<(SqliteConnection, Lease)> {
        let lease = self.lease(guild, Some(self.turn(guild).lock_owned().await)).await;
        let connection = match self.take_idle(guild) {
            Some(connection) => connection,
            None => {
                let (path, application) = (self.path(guild), self.0.application.get().copied());
                // While it is open nobody looks in the index for it, so the worker is told now.
                let due = self.summary(guild).map_or_else(|| path.exists().then_some(Timestamp(0)), |it| it.due);
                let connection = connect(&path, application).await?;
                due.inspect(|&due| self.0.schedule.wake(guild, due));
                connection
            }
        };
        Ok((connection, lease))
    }

    /// One that works beside the server's usual one.
    pub(super) async fn extra_connection(&self, guild: GuildId) -> Result<(SqliteConnection, Lease)> {
        let lease = self.lease(guild, None).await;
        Ok((connect(&self.path(guild), None).await?, lease))
    }

    /// The servers that have a file.
    pub fn guilds(&self) -> io::Result<Vec<GuildId>> {
        servers_in(&self.0.folder)
    }

    /// Whether this process has the server's file open.
    pub fn is_open(&self, guild: GuildId) -> bool {
        let is_in_use = self.0.turns.lock().get(&guild).is_some_and(|turn| turn.try_lock().is_err());
        is_in_use || self.0.idle.lock().iter().any(|(other, ..)| *other == guild)
    }

    /// What the index says of a closed file, unless the file has changed since. It asks the disk.
    pub fn summary(&self, guild: GuildId) -> Option<Summary> {
        self.0.index.current(guild, &self.path(guild))
    }

    /// What the index last knew of a file.
    pub fn last_summary(&self, guild: GuildId) -> Summary {
        self.0.index.last_seen(guild)
    }

    /// None while the file is open.
    pub fn stamp(&self, guild: GuildId) -> Option<Stamp> {
        Stamp::of(&self.path(guild))
    }

    /// Brings a file and its summary up to date, opening it if need be, and leaves it closed.
    pub async fn sum_up(&self, guild: GuildId) -> Result<Summary> {
        let _lease = self.lease(guild, Some(self.turn(guild).lock_owned().await)).await;
        let connection = match self.take_idle(guild) {
            Some(connection) => connection,
            None => connect(&self.path(guild), None).await?,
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

    /// Comes before each write transaction, and does nothing in the bot itself.
    pub(super) async fn make_way_for_the_bot(&self) {
        if self.0.application.get().is_none() && self.0.paused.lock().elapsed() > STRETCH {
            tokio::time::sleep(PAUSE).await;
            *self.0.paused.lock() = Instant::now();
        }
    }

    async fn close_idle(&self, unused_for: Duration) {
        let stale = || self.0.idle.lock().pop_front_if(|(.., since)| since.elapsed() >= unused_for);
        while let Some((guild, connection, _)) = stale() {
            self.close_usual(guild, connection).await;
        }
        for guild in self.0.schedule.servers_with_unwritten().into_iter().filter(|&guild| !self.is_open(guild)) {
            // What cannot be written now stays for the next time.
            if self.path(guild).exists() {
                drop(self.sum_up(guild).await);
            } else {
                self.0.schedule.committed(guild, &self.0.schedule.unwritten(guild), Vec::new());
            }
        }
        let store = self.clone();
        if self.0.application.get().is_some()
            && let Ok(Err(error)) = tokio::task::spawn_blocking(move || store.0.index.save()).await
        {
            tracing::warn!("The index was not saved, so the next start opens more files: {error}");
        }
    }

    /// If the server's turn is taken, whoever has it opens the file again, and it is summed up after them.
    async fn close_usual(&self, guild: GuildId, connection: SqliteConnection) {
        match self.turn(guild).try_lock_owned() {
            Ok(_turn) => drop(self.close_summed_up(guild, connection).await),
            Err(_) => close(connection).await,
        }
    }

    /// The caller has the server's turn.
    async fn close_summed_up(&self, guild: GuildId, mut connection: SqliteConnection) -> Result<Summary> {
        let summary = async {
            let unwritten = self.0.schedule.unwritten(guild);
            if !unwritten.is_empty() {
                // Closing syncs.
                sqlx::query("PRAGMA synchronous = NORMAL; BEGIN IMMEDIATE").execute(&mut connection).await?;
                commit(&mut connection, Default::default(), None, &unwritten, &[]).await?;
                self.0.schedule.committed(guild, &unwritten, Vec::new());
            }
            Summary::read(&mut connection).await
        };
        let summary = summary.await;
        close(connection).await;
        self.0.schedule.forget_untried(guild);
        summary.inspect(|summary| self.0.index.set(guild, self.stamp(guild), summary.clone()))
    }

    fn take_idle(&self, guild: GuildId) -> Option<SqliteConnection> {
        let mut idle = self.0.idle.lock();
        let position = idle.iter().rposition(|(other, ..)| *other == guild)?;
        idle.remove(position).map(|(_, connection, _)| connection)
    }

    fn turn(&self, guild: GuildId) -> Arc<tokio::sync::Mutex<()>> {
        self.0.turns.lock().entry(guild).or_default().clone()
    }

    async fn lease(&self, guild: GuildId, turn: Option<OwnedMutexGuard<()>>) -> Lease {
        let permit = self.0.busy.clone().acquire_owned().await.expect("the semaphore is never closed");
        Lease { store: self.clone(), guild, turn, permit }
    }
}

impl Lease {
    /// Keeps the connection for the server's next command, and closes the stalest if that makes too many.
    pub(super) fn give_back(self, connection: SqliteConnection) {
        let (chores, Self { store, guild, turn, permit }) = (self.chores(), self);
        if turn.is_none() {
            chores.spawn(async move { (close(connection).await, drop(permit)) });
            return;
        }
        let stalest = {
            let mut idle = store.0.idle.lock();
            idle.push_back((guild, connection, Instant::now()));
            let crowded = idle.len() > MOST_IDLE;
            idle.pop_front_if(|_| crowded)
        };
        if let Some((guild, connection, _)) = stalest {
            chores.spawn(async move { (store.close_usual(guild, connection).await, drop(permit)) });
        }
    }

    pub(super) fn chores(&self) -> TaskTracker {
        self.store.0.chores.clone()
    }
}

/// The servers that have a file in a data folder.
pub fn servers_in(folder: &Path) -> io::Result<Vec<GuildId>> {
    let mut guilds = Vec::new();
    for file in std::fs::read_dir(folder)? {
        let name = file?.file_name();
        guilds.extend(name.to_str().and_then(|name| name.strip_suffix(".sqlite")?.parse::<GuildId>().ok()));
    }
    guilds.sort();
    Ok(guilds)
}

pub fn file_in(folder: &Path, guild: GuildId) -> PathBuf {
    folder.join(format!("{guild}.sqlite"))
}
