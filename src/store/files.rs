//! The data folder: a file for each server, and a bounded number of connections to them.

use std::collections::{HashMap, VecDeque};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tokio::sync::{OwnedMutexGuard, OwnedSemaphorePermit, Semaphore};
use tokio_util::task::TaskTracker;

use super::{Db, Result, StoreError};
use crate::record::GuildId;

/// A connection costs a thread and three descriptors, so these two keep a process well under 1,024 descriptors.
const MOST_BUSY: usize = 48;
const MOST_IDLE: usize = 96;
const IDLE_TIME: Duration = Duration::from_secs(300);
/// How long to wait for another program's lock: short enough to say so within Discord's three seconds.
const LOCK_WAIT: Duration = Duration::from_millis(1500);

/// A commit writes whole pages, a dozen of them for a few short rows, so small ones are quicker.
const PAGE_BYTES: u32 = 2048;
/// The write-ahead log is folded into the file at this size, 8 MB, which holds up one command in a few hundred.
const LOG_PAGES: &str = "4000";

#[derive(Clone)]
pub struct Store(Arc<Inner>);

struct Inner {
    folder: PathBuf,
    /// A server's commands take turns, in the order that they came.
    turns: Mutex<HashMap<GuildId, Arc<tokio::sync::Mutex<()>>>>,
    busy: Arc<Semaphore>,
    /// Least recently used first.
    idle: Mutex<VecDeque<(GuildId, SqliteConnection, Instant)>>,
    chores: TaskTracker,
}

/// The right to use a connection, until it is given back.
pub(super) struct Lease {
    store: Store,
    guild: GuildId,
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
            turns: Mutex::default(),
            busy: Arc::new(Semaphore::new(MOST_BUSY)),
            idle: Mutex::default(),
            chores: TaskTracker::new(),
        })))
    }

    /// Waits for the server's turn. Its file is created at first use.
    pub async fn open(&self, guild: GuildId) -> Result<Db> {
        let turn = lock(&self.0.turns).entry(guild).or_default().clone();
        let lease = self.lease(guild, Some(turn.lock_owned().await)).await;
        let idle = {
            let mut idle = lock(&self.0.idle);
            idle.iter().rposition(|(other, ..)| *other == guild).and_then(|position| idle.remove(position))
        };
        let connection = match idle {
            Some((_, connection, _)) => connection,
            None => self.connect(guild).await?,
        };
        Ok(Db::new(connection, lease))
    }

    /// A view of the record as it is now, for long reads. The server's commands carry on beside it.
    pub async fn snapshot(&self, guild: GuildId) -> Result<Db> {
        // Through `open` first, so that only one connection ever creates or migrates a file.
        drop(self.open(guild).await?);
        let lease = self.lease(guild, None).await;
        let mut db = Db::new(self.connect(guild).await?, lease);
        db.begin_reading().await?;
        Ok(db)
    }

    /// The servers that have a file.
    pub fn guilds(&self) -> io::Result<Vec<GuildId>> {
        let mut guilds = Vec::new();
        for file in std::fs::read_dir(&self.0.folder)? {
            let name = file?.file_name();
            guilds.extend(name.to_str().and_then(|name| name.strip_suffix(".sqlite")?.parse::<GuildId>().ok()));
        }
        guilds.sort();
        Ok(guilds)
    }

    /// Closes the connections that have not been used for a while.
    pub async fn tidy(&self) {
        self.close_idle(IDLE_TIME).await;
    }

    /// Closes every connection, which folds each write-ahead log into its file.
    pub async fn close(&self) {
        self.0.chores.close();
        self.0.chores.wait().await;
        self.close_idle(Duration::ZERO).await;
    }

    async fn close_idle(&self, unused_for: Duration) {
        let stale = || lock(&self.0.idle).pop_front_if(|(.., since)| since.elapsed() >= unused_for);
        while let Some((_, connection, _)) = stale() {
            close(connection).await;
        }
    }

    async fn lease(&self, guild: GuildId, turn: Option<OwnedMutexGuard<()>>) -> Lease {
        let permit = self.0.busy.clone().acquire_owned().await.expect("the semaphore is never closed");
        Lease { store: self.clone(), guild, turn, permit }
    }

    async fn connect(&self, guild: GuildId) -> Result<SqliteConnection> {
        let path = self.path(guild);
        match path.metadata() {
            // SQLite would take it for a new database, and the loss would go unnoticed.
            Ok(file) if file.len() == 0 => return Err(StoreError::Damaged("the file is empty".to_owned())),
            Err(error) if error.kind() == io::ErrorKind::NotFound => self.create(&path).await?,
            _ => {}
        }
        migrated(
            options(&path)
                .journal_mode(SqliteJournalMode::Wal)
                .synchronous(SqliteSynchronous::Full)
                .pragma("wal_autocheckpoint", LOG_PAGES),
        )
        .await
    }

    /// A file appears whole or not at all. A temporary one is its owner's alone, and SQLite's side files copy that.
    async fn create(&self, path: &Path) -> Result<()> {
        let draft = tempfile::NamedTempFile::new_in(&self.0.folder)?;
        close(migrated(options(draft.path()).page_size(PAGE_BYTES).journal_mode(SqliteJournalMode::Memory)).await?)
            .await;
        match draft.persist_noclobber(path) {
            Err(failed) if failed.error.kind() != io::ErrorKind::AlreadyExists => Err(failed.error.into()),
            _ => Ok(()),
        }
    }

    pub(super) fn folder(&self) -> &Path {
        &self.0.folder
    }

    pub(super) fn path(&self, guild: GuildId) -> PathBuf {
        self.0.folder.join(format!("{guild}.sqlite"))
    }
}

impl Lease {
    /// Keeps the connection for the server's next command, and closes the stalest if that makes too many.
    pub(super) fn give_back(self, connection: SqliteConnection) {
        let Self { store, guild, turn, permit } = self;
        let spare = if turn.is_some() {
            let mut idle = lock(&store.0.idle);
            idle.push_back((guild, connection, Instant::now()));
            let crowded = idle.len() > MOST_IDLE;
            idle.pop_front_if(|_| crowded).map(|(_, connection, _)| connection)
        } else {
            Some(connection)
        };
        if let Some(connection) = spare {
            store.0.chores.spawn(async move {
                close(connection).await;
                drop(permit);
            });
        }
    }

    pub(super) fn chores(&self) -> TaskTracker {
        self.store.0.chores.clone()
    }
}

fn options(path: &Path) -> SqliteConnectOptions {
    SqliteConnectOptions::new()
        .filename(path)
        .busy_timeout(LOCK_WAIT)
        .pragma("cache_size", "-512")
        .disable_statement_logging()
}

async fn migrated(options: SqliteConnectOptions) -> Result<SqliteConnection> {
    let mut connection = options.connect().await?;
    let migrate = async {
        sqlx::migrate!().run_direct(None, &mut connection, false).await?;
        super::characters::renew_stale_keys(&mut connection).await
    };
    match migrate.await {
        Ok(()) => Ok(connection),
        Err(error) => {
            close(connection).await;
            Err(error)
        }
    }
}

pub(super) async fn close(connection: SqliteConnection) {
    if let Err(error) = connection.close().await {
        tracing::warn!("A server's file did not close cleanly: {error}");
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}
