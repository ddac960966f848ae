//! Creating, opening and closing one server's file.

use std::io;
use std::path::Path;
use std::time::Duration;

use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::{Membership, Result, StoreError, membership};
use crate::record::UserId;

/// How long to wait for another program's lock: short enough to say so within Discord's three seconds.
const LOCK_WAIT: Duration = Duration::from_millis(1500);
/// A commit writes whole pages, a dozen of them for a few short rows, so small ones are quicker.
const PAGE_BYTES: u32 = 2048;
/// The write-ahead log is folded into the file at this size, 8 MB, which holds up one command in a few hundred.
const LOG_PAGES: &str = "4000";

/// Creates the file if there is none, as a server that `application` has seen its bot in.
pub(super) async fn connect(path: &Path, application: Option<UserId>) -> Result<SqliteConnection> {
    match path.metadata() {
        // SQLite would take it for a new database, and the loss would go unnoticed.
        Ok(file) if file.len() == 0 => return Err(StoreError::Damaged("the file is empty".to_owned())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => create(path, application).await?,
        _ => {}
    }
    let durable = options(path).journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full);
    migrated(durable.pragma("wal_autocheckpoint", LOG_PAGES)).await
}

pub(super) async fn close(connection: SqliteConnection) {
    if let Err(error) = connection.close().await {
        tracing::warn!("A server's file did not close cleanly: {error}");
    }
}

pub(super) fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// A file appears whole or not at all. A temporary one is its owner's alone, and SQLite's side files copy that.
async fn create(path: &Path, application: Option<UserId>) -> Result<()> {
    let draft = tempfile::NamedTempFile::new_in(path.parent().expect("a server's file is in the data folder"))?;
    let mut connection =
        migrated(options(draft.path()).page_size(PAGE_BYTES).journal_mode(SqliteJournalMode::Memory)).await?;
    if let Some(application) = application {
        membership::save(&mut connection, Membership { application, removed_since: None }).await?;
    }
    close(connection).await;
    match draft.persist_noclobber(path) {
        Err(failed) if failed.error.kind() != io::ErrorKind::AlreadyExists => Err(failed.error.into()),
        _ => Ok(()),
    }
}

fn options(path: &Path) -> SqliteConnectOptions {
    let options = SqliteConnectOptions::new().filename(path).busy_timeout(LOCK_WAIT).disable_statement_logging();
    options.pragma("cache_size", "-512").pragma("secure_delete", "ON")
}

async fn migrated(options: SqliteConnectOptions) -> Result<SqliteConnection> {
    let mut connection = options.connect().await?;
    let migrate = async {
        keep_query_plans(&mut connection).await?;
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

/// Otherwise SQLite compiles a statement again at each run, if a value that is bound to it could change its plan. That
/// was a sixth of the work of an award.
#[expect(unsafe_code, reason = "sqlx has no way to set it")]
async fn keep_query_plans(connection: &mut SqliteConnection) -> Result<()> {
    let (mut handle, option) = (connection.lock_handle().await?, libsqlite3_sys::SQLITE_DBCONFIG_ENABLE_QPSG);
    // SAFETY: the handle is open and locked, and this option takes an int and a pointer that may be null.
    unsafe {
        libsqlite3_sys::sqlite3_db_config(handle.as_raw_handle().as_ptr(), option, 1, std::ptr::null_mut::<i32>())
    };
    Ok(())
}
