//! A connection to one server's file, and its transactions.

use futures::TryStreamExt;
use serde::de::DeserializeOwned;
use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Row, Sqlite, SqliteConnection};

use super::files::{Lease, close};
use super::{Result, parse};
use crate::record::InteractionId;

/// Dropping it rolls back whatever was not committed, so a refusal, an error and a panic all change nothing.
pub struct Db {
    /// None only while it is being dropped.
    leased: Option<(SqliteConnection, Lease)>,
    in_transaction: bool,
    interaction: Option<InteractionId>,
}

pub(super) type Select<'a> = Query<'a, Sqlite, SqliteArguments>;

const MARK_HANDLED: &str = "INSERT OR IGNORE INTO handled VALUES (?)";

impl Db {
    pub(super) fn new(connection: SqliteConnection, lease: Lease) -> Self {
        Self { leased: Some((connection, lease)), in_transaction: false, interaction: None }
    }

    /// Starts a write transaction. What is read from here on cannot change before the commit.
    pub async fn begin(&mut self) -> Result<()> {
        self.in_transaction = true;
        sqlx::query("BEGIN IMMEDIATE").execute(self.sql()).await?;
        Ok(())
    }

    /// Starts the write transaction of an interaction. False if that interaction was delivered before.
    pub async fn begin_once(&mut self, interaction: InteractionId) -> Result<bool> {
        self.begin().await?;
        self.interaction = Some(interaction);
        Ok(sqlx::query(MARK_HANDLED).bind(interaction.0).execute(self.sql()).await?.rows_affected() > 0)
    }

    pub(super) async fn begin_reading(&mut self) -> Result<()> {
        self.in_transaction = true;
        sqlx::query("BEGIN").execute(self.sql()).await?;
        Ok(())
    }

    /// Once this returns, the change is on the disk.
    pub async fn commit(&mut self) -> Result<()> {
        sqlx::query("COMMIT").execute(self.sql()).await?;
        self.in_transaction = false;
        Ok(())
    }

    pub(super) fn sql(&mut self) -> &mut SqliteConnection {
        &mut self.leased.as_mut().expect("the connection is only taken on drop").0
    }

    /// The JSON documents in the first column.
    pub(super) async fn bodies<T: DeserializeOwned>(&mut self, select: Select<'_>) -> Result<Vec<T>> {
        let mut bodies = Vec::new();
        let mut rows = select.fetch(self.sql());
        while let Some(row) = rows.try_next().await? {
            bodies.push(parse(row.try_get(0)?)?);
        }
        Ok(bodies)
    }

    pub(super) async fn body<T: DeserializeOwned>(&mut self, select: Select<'_>) -> Result<Option<T>> {
        Ok(self.bodies(select).await?.pop())
    }
}

#[cfg(test)]
impl Db {
    /// Adds each step of SQLite's virtual machine on this connection to a counter: a measure of work without a clock.
    pub async fn count_steps(&mut self, steps: std::sync::Arc<std::sync::atomic::AtomicU64>) {
        self.sql().lock_handle().await.unwrap().set_progress_handler(1, move || {
            steps.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
            true
        });
    }
}

impl Drop for Db {
    fn drop(&mut self) {
        let Some((mut connection, lease)) = self.leased.take() else { return };
        if !self.in_transaction {
            return lease.give_back(connection);
        }
        let interaction = self.interaction;
        lease.chores().spawn(async move {
            match roll_back(&mut connection, interaction).await {
                Ok(()) => lease.give_back(connection),
                // Closing rolls back too, and the next command starts afresh.
                Err(_) => close(connection).await,
            }
        });
    }
}

async fn roll_back(connection: &mut SqliteConnection, interaction: Option<InteractionId>) -> sqlx::Result<()> {
    sqlx::query("ROLLBACK").execute(&mut *connection).await?;
    if let Some(interaction) = interaction {
        // The user was told that nothing changed, so a second delivery must not succeed behind their back.
        sqlx::query(MARK_HANDLED).bind(interaction.0).execute(connection).await?;
    }
    Ok(())
}
