//! A connection to one server's file, and its transactions.

use serde::de::DeserializeOwned;
use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Row, Sqlite, SqliteConnection};

use super::files::{Lease, close};
use super::{Result, parse};
use crate::record::{CampaignId, EntryNo, InteractionId};

const SHARED_NUMBERS: i64 = 10_000_000;

/// Dropping it rolls back whatever was not committed, so a refusal, an error and a panic all change nothing.
pub struct Db {
    /// None only while it is being dropped.
    leased: Option<(SqliteConnection, Lease)>,
    in_transaction: bool,
    interaction: Option<InteractionId>,
    /// Read as the transaction began, and not asked for yet.
    next_entry: Option<EntryNo>,
}

pub(super) type Select<'a> = Query<'a, Sqlite, SqliteArguments>;

macro_rules! mark_handled {
    () => {
        "INSERT OR IGNORE INTO handled (interaction) VALUES (?)"
    };
}

macro_rules! next_entry {
    () => {
        "SELECT coalesce(max((SELECT max(number) FROM entries WHERE campaign = id)), 0) + 1 FROM campaigns"
    };
}

impl Db {
    pub(super) fn new(connection: SqliteConnection, lease: Lease) -> Self {
        Self { leased: Some((connection, lease)), in_transaction: false, interaction: None, next_entry: None }
    }

    /// Starts a write transaction. What is read from here on cannot change before the commit.
    pub async fn begin(&mut self) -> Result<()> {
        self.in_transaction = true;
        sqlx::query("BEGIN IMMEDIATE").execute(self.sql()).await?;
        Ok(())
    }

    /// Starts the write transaction of an interaction. False if that interaction was delivered before.
    pub async fn begin_once(&mut self, interaction: InteractionId) -> Result<bool> {
        (self.in_transaction, self.interaction) = (true, Some(interaction));
        // In one call, since each costs two switches of thread.
        let begin = concat!("BEGIN IMMEDIATE; ", mark_handled!(), " RETURNING (", next_entry!(), ")");
        self.next_entry = sqlx::query_scalar(begin).bind(interaction.0).fetch_all(self.sql()).await?.pop().map(EntryNo);
        Ok(self.next_entry.is_some())
    }

    /// Above those of all the server's campaigns, so that a number typed in the wrong channel finds nothing. A sibling
    /// whose numbers are past [`SHARED_NUMBERS`] is left out, or one edited export could make everyone's unwieldy.
    pub async fn next_entry(&mut self, campaign: CampaignId) -> Result<EntryNo> {
        let above_all = match self.next_entry.take() {
            Some(known) => known,
            None => EntryNo(sqlx::query_scalar(next_entry!()).fetch_one(self.sql()).await?),
        };
        if above_all.0 <= SHARED_NUMBERS {
            return Ok(above_all);
        }
        let select = sqlx::query_scalar(
            "SELECT coalesce(max(last), 0) + 1
             FROM (SELECT id, (SELECT max(number) FROM entries WHERE campaign = id) AS last FROM campaigns)
             WHERE id = ? OR last < ?",
        );
        Ok(EntryNo(select.bind(campaign.0).bind(SHARED_NUMBERS).fetch_one(self.sql()).await?))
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

    /// The JSON document in the first column of each row.
    pub(super) async fn bodies<T: DeserializeOwned>(&mut self, select: Select<'_>) -> Result<Vec<T>> {
        select.fetch_all(self.sql()).await?.iter().map(|row| parse(row.try_get(0)?)).collect()
    }

    /// The JSON document in the first column of the only row.
    pub(super) async fn body<T: DeserializeOwned>(&mut self, select: Select<'_>) -> Result<Option<T>> {
        select.fetch_optional(self.sql()).await?.map(|row| parse(row.try_get(0)?)).transpose()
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
        sqlx::query(mark_handled!()).bind(interaction.0).execute(connection).await?;
    }
    Ok(())
}
