//! Creating, opening and closing one server's file.

use std::ffi::c_int;
use std::io::{self, Write};
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::sqlite::{SqliteConnectOptions, SqliteJournalMode, SqliteSynchronous};
use sqlx::{ConnectOptions, Connection, SqlSafeStr, SqliteConnection};
use tempfile::NamedTempFile;
use tokio::sync::OnceCell;

use super::identity::FileId;
use super::{Membership, Result, StoreError, membership};
use crate::record::UserId;

/// How long to wait for another program's lock: short enough to say so within Discord's three seconds.
const LOCK_WAIT: Duration = Duration::from_millis(1500);
/// The size of a page. A commit writes whole pages, a dozen of them for a few short rows, so small ones are quicker.
const PAGE_BYTES: u32 = 2048;
/// The size, 8 MB, at which the write-ahead log is folded into the file. That holds up one command in a few hundred.
const LOG_PAGES: &str = "4000";
/// How many compiled statements a connection keeps. It is more than a busy table uses between them, so that none is
/// compiled twice.
const STATEMENTS_KEPT: usize = 300;

/// The steps from an empty file to each format. A file keeps the checksum of each that it has had.
static MIGRATOR: LazyLock<Migrator> = LazyLock::new(|| {
    let step = |format, name: &'static str, sql: &'static str| {
        Migration::new(format, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
    };
    Migrator::with_migrations(vec![
        step(1, "record", include_str!("../../migrations/0001_record.sql")),
        step(2, "format 2", include_str!("../../migrations/0002_format_2.sql")),
        step(3, "format 3", include_str!("../../migrations/0003_format_3.sql")),
    ])
});

/// Opens a file that [is there](super::identity::FileId::at).
pub(super) async fn connect(path: &Path) -> Result<SqliteConnection> {
    let durable = options(path).journal_mode(SqliteJournalMode::Wal).synchronous(SqliteSynchronous::Full);
    migrated(durable.pragma("wal_autocheckpoint", LOG_PAGES)).await
}

pub(super) async fn close(connection: SqliteConnection) {
    if let Err(error) = connection.close().await {
        tracing::warn!("A server's file did not close cleanly: {error}");
    }
}

/// Closes a connection whose file has been deleted, moved, replaced or emptied, and empties its log. SQLite would leave
/// that behind, and apply it to whatever file the host restores.
pub(super) async fn abandon(mut connection: SqliteConnection, path: &Path) {
    if matches!(FileId::at(path), Err(StoreError::Damaged(_))) {
        // Folding the log into an emptied file would make it pass for a record, with most of its pages blank.
        let _ = switch_on(&mut connection, libsqlite3_sys::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE).await;
        close(connection).await;
        let _ = remove_side_files(path);
    } else {
        // It goes into the file that was opened, so one that was only moved is whole.
        let _ = sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut connection).await;
        close(connection).await;
    }
}

/// Removes the write-ahead log of a file that another is to replace.
pub(super) fn remove_side_files(path: &Path) -> io::Result<()> {
    remove_if_there(&path.with_extension("sqlite-wal"))?;
    remove_if_there(&path.with_extension("sqlite-shm"))
}

pub(super) fn remove_if_there(path: &Path) -> io::Result<()> {
    match std::fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed,
    }
}

pub(super) fn create_private_folder(path: &Path) -> io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Creates a blank file, as of a server that `application` has seen its bot in.
///
/// A file appears whole or not at all. A temporary one is its owner's alone, and SQLite's side files copy that.
pub(super) async fn create(path: &Path, application: Option<UserId>) -> Result<()> {
    /// The bytes of a blank file. Migrating takes several times as long as copying, so it is done once.
    static BLANK: OnceCell<Vec<u8>> = OnceCell::const_new();
    let folder = path.parent().expect("a server's file is in the data folder");
    let mut draft = NamedTempFile::new_in(folder)?;
    draft.write_all(BLANK.get_or_try_init(|| blank_file(folder)).await?)?;
    let mut connection = draft_options(&draft).connect().await?;
    // Campaigns are numbered from the clock, so that the buttons of an erased file do not fit its successor.
    sqlx::query("UPDATE sqlite_sequence SET seq = unixepoch() WHERE name = 'campaigns'")
        .execute(&mut connection)
        .await?;
    if let Some(application) = application {
        membership::save(&mut connection, Membership { application, removed_since: None }).await?;
    }
    close(connection).await;
    let path = path.to_owned();
    let persist = tokio::task::spawn_blocking(move || {
        draft.as_file().sync_all()?;
        draft.persist_noclobber(path).map_err(|failed| failed.error)
    });
    match persist.await.map_err(io::Error::other)? {
        Err(error) if error.kind() != io::ErrorKind::AlreadyExists => Err(error.into()),
        _ => Ok(()),
    }
}

async fn blank_file(folder: &Path) -> Result<Vec<u8>> {
    let draft = NamedTempFile::new_in(folder)?;
    let mut connection = draft_options(&draft).page_size(PAGE_BYTES).connect().await?;
    MIGRATOR.run_direct(None, &mut connection, false).await?;
    close(connection).await;
    Ok(std::fs::read(draft.path())?)
}

fn draft_options(draft: &NamedTempFile) -> SqliteConnectOptions {
    options(draft.path()).journal_mode(SqliteJournalMode::Memory).synchronous(SqliteSynchronous::Off)
}

fn options(path: &Path) -> SqliteConnectOptions {
    let options = SqliteConnectOptions::new().filename(path).busy_timeout(LOCK_WAIT).disable_statement_logging();
    options.statement_cache_capacity(STATEMENTS_KEPT).pragma("cache_size", "-512").pragma("secure_delete", "ON")
}

async fn migrated(options: SqliteConnectOptions) -> Result<SqliteConnection> {
    let mut connection = options.connect().await?;
    let migrate = async {
        // Otherwise SQLite compiles a statement again at each run, if a value that is bound to it could change its
        // plan.
        switch_on(&mut connection, libsqlite3_sys::SQLITE_DBCONFIG_ENABLE_QPSG).await?;
        if !is_up_to_date(&mut connection).await {
            require_tables(&mut connection).await?;
            MIGRATOR.run_direct(None, &mut connection, false).await?;
            super::characters::renew_stale_keys(&mut connection).await?;
        }
        Ok(())
    };
    match migrate.await {
        Ok(()) => Ok(connection),
        Err(error) => {
            close(connection).await;
            Err(error)
        }
    }
}

/// Whether the file needs no migrating. This is one call, where migrating takes four to find nothing to do. It fails on
/// an older file, which lacks a table.
async fn is_up_to_date(connection: &mut SqliteConnection) -> bool {
    let select = sqlx::query_scalar(
        "SELECT checksum = ? AND NOT EXISTS (SELECT 1 FROM stale_keys) FROM _sqlx_migrations ORDER BY version DESC LIMIT 1",
    );
    let latest = MIGRATOR.iter().last().map(|migration| &*migration.checksum);
    select.bind(latest).fetch_one(connection).await.unwrap_or(false)
}

/// Refuses a file that has no tables. Every file begins with its tables, and migrating one that has none would make a
/// blank record of it.
async fn require_tables(connection: &mut SqliteConnection) -> Result<()> {
    if sqlx::query_scalar("SELECT EXISTS (SELECT 1 FROM sqlite_schema)").fetch_one(connection).await? {
        Ok(())
    } else {
        Err(StoreError::Damaged("the file has no tables".to_owned()))
    }
}

/// Sets one of the options of `sqlite3_db_config` that are on or off.
#[expect(unsafe_code, reason = "sqlx has no way to set them")]
async fn switch_on(connection: &mut SqliteConnection, option: c_int) -> Result<()> {
    let mut handle = connection.lock_handle().await?;
    // SAFETY: the handle is open and locked, and such an option takes an int and a pointer that may be null.
    unsafe {
        libsqlite3_sys::sqlite3_db_config(handle.as_raw_handle().as_ptr(), option, 1, std::ptr::null_mut::<i32>())
    };
    Ok(())
}
