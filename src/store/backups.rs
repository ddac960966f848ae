//! Copying a server's file, and proving the copy sound before it replaces anything.

use std::path::Path;

use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{AssertSqlSafe, ConnectOptions, SqliteConnection, query, query_scalar};

use super::opening::{close, remove_side_files};
use super::{Result, Store, StoreError};
use crate::record::GuildId;

impl Store {
    /// Writes a whole, consistent copy of a server's file into another data folder. It replaces the copy that is there
    /// only once it has passed its checks. The server's commands carry on meanwhile.
    pub async fn back_up(&self, guild: GuildId, into: &Self) -> Result<()> {
        let path = into.path(guild);
        let copy = tempfile::NamedTempFile::new_in(into.folder())?;
        let mut db = self.snapshot(guild).await?;
        // VACUUM makes a read transaction of its own.
        db.commit().await?;
        query("VACUUM INTO ?").bind(copy.path().to_string_lossy()).execute(db.sql().await?).await?;
        drop(db);
        check(copy.path()).await?;
        super::registration::doubt_in_copy(copy.path()).await?;
        let replace = move || -> std::io::Result<()> {
            copy.as_file().sync_all()?;
            // If the old copy was ever opened as a data folder, its log would be taken for the new one's.
            remove_side_files(&path)?;
            copy.persist(path).map_err(|failed| failed.error)?;
            Ok(())
        };
        Ok(tokio::task::spawn_blocking(replace).await.map_err(std::io::Error::other)??)
    }
}

/// Refuses a copy that is damaged. SQLite copies a damaged page as readily as a sound one.
async fn check(copy: &Path) -> Result<()> {
    let mut connection =
        SqliteConnectOptions::new().filename(copy).read_only(true).disable_statement_logging().connect().await?;
    let damage = damage(&mut connection).await;
    close(connection).await;
    match damage? {
        Some(damage) => Err(StoreError::Damaged(damage)),
        None => Ok(()),
    }
}

async fn damage(copy: &mut SqliteConnection) -> Result<Option<String>> {
    let verdict: String = query_scalar("PRAGMA integrity_check(1)").fetch_one(&mut *copy).await?;
    if verdict != "ok" {
        return Ok(Some(verdict.replace('\n', " ")));
    }
    // That check does not look into text, where most of a file's bytes are.
    let documents = query_scalar(
        "SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
         WHERE tables.type = 'table' AND columns.name = 'body'",
    );
    let tables: Vec<String> = documents.fetch_all(&mut *copy).await?;
    for table in tables {
        let any_torn =
            format!("SELECT EXISTS (SELECT 1 FROM \"{}\" WHERE NOT json_valid(body))", table.replace('"', "\"\""));
        if query_scalar(AssertSqlSafe(any_torn)).fetch_one(&mut *copy).await? {
            return Ok(Some(format!("a row of {table} cannot be read")));
        }
    }
    Ok(None)
}
