//! A connection to one server's file, and its transactions.

use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use sqlx::query::Query;
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{Row, Sqlite, SqliteConnection, query};

use super::commit::{commit, roll_back};
use super::files::Lease;
use super::opening::close;
use super::{Job, JobId, Queued, Result, Schedule, Store, Watch, parse};
use crate::record::{GuildId, InteractionId, Timestamp};

/// How long a part of some long work keeps the server's commands waiting.
const PART: Duration = Duration::from_millis(100);

/// A connection to one server's file. Dropping it rolls back whatever was not committed, so a refusal, an error and a
/// panic all change nothing.
pub struct Db {
    /// The connection and the right to use it. It is None only while it is given back.
    leased: Option<(SqliteConnection, Lease)>,
    pub(super) transaction: Option<Transaction>,
}

/// An open transaction, and what is stored with its commit.
pub(super) struct Transaction {
    begun: Instant,
    pub interaction: Option<InteractionId>,
    /// The oldest id of an interaction to keep, if the file has older ones.
    pub let_go_below: Option<i64>,
    added: Vec<Queued>,
    finished: Vec<JobId>,
    watch: Option<Watch>,
}

pub(super) type Select<'a> = Query<'a, Sqlite, SqliteArguments>;

impl Store {
    /// Opens a server's file, once it is the caller's turn. The file is created at first use, and never again.
    pub async fn open(&self, guild: GuildId) -> Result<Db> {
        Ok(Db::on(self.usual_connection(guild).await?))
    }

    /// A view of the record as it is now, for long reads. The server's commands carry on beside it.
    pub async fn snapshot(&self, guild: GuildId) -> Result<Db> {
        // Through `open` first, so that only one connection ever creates or migrates a file.
        self.open(guild).await?;
        let mut db = Db::on(self.extra_connection(guild).await?);
        db.transaction = Some(Transaction::new());
        query("BEGIN").execute(db.sql().await?).await?;
        Ok(db)
    }
}

impl Db {
    fn on(leased: (SqliteConnection, Lease)) -> Self {
        Self { leased: Some(leased), transaction: None }
    }

    /// Starts a write transaction. What is read from here on cannot change before the commit.
    pub async fn begin(&mut self) -> Result<()> {
        self.store().make_way_for_the_bot().await;
        self.transaction = Some(Transaction::new());
        query("BEGIN IMMEDIATE").execute(self.sql().await?).await?;
        Ok(())
    }

    /// Adds a job, if and when the transaction is committed.
    pub fn add_job(&mut self, job: Job, due: Timestamp) -> JobId {
        let id = JobId::next();
        self.transaction().added.push(Queued { id, due, job });
        id
    }

    /// Deletes a job, if and when the transaction is committed. That comes before any are added.
    pub fn finish_job(&mut self, job: JobId) {
        let Transaction { added, finished, .. } = self.transaction();
        added.retain(|it| it.id != job);
        finished.push(job);
    }

    pub(super) fn watch_from_commit(&mut self, watch: Watch) {
        self.transaction().watch = Some(watch);
    }

    /// Lets other commands in between the parts of long work. If the transaction has run for a while, this commits it,
    /// lets the server's commands through, and begins another.
    pub async fn give_way(&mut self) -> Result<()> {
        if self.transaction().begun.elapsed() > PART {
            self.commit().await?;
            let store = self.store().clone();
            let guild = self.guild();
            if let Some((connection, lease)) = self.leased.take() {
                lease.give_back(connection);
            }
            // Another program gets the lock only by trying again.
            tokio::time::sleep(PART / 4).await;
            *self = store.open(guild).await?;
            self.begin().await?;
        }
        Ok(())
    }

    /// Commits the transaction. Once this returns, the change is on the disk.
    pub async fn commit(&mut self) -> Result<()> {
        let mut unwritten = self.schedule().unwritten(self.guild());
        let transaction = self.transaction();
        let interaction = transaction.interaction;
        let let_go_below = transaction.let_go_below;
        let added = std::mem::take(&mut transaction.added);
        unwritten.finished.extend(transaction.finished.drain(..));
        commit(self.sql().await?, interaction, let_go_below, &unwritten, &added).await?;
        if let Some(watch) = self.transaction.take().and_then(|it| it.watch) {
            self.store().index().amend(self.guild(), |summary| summary.watch = watch);
        }
        self.schedule().committed(self.guild(), &unwritten, added);
        Ok(())
    }

    /// The connection.
    pub(super) async fn sql(&mut self) -> Result<&mut SqliteConnection> {
        Ok(&mut self.leased.as_mut().expect("the connection is only taken on drop").0)
    }

    pub(super) fn guild(&self) -> GuildId {
        self.lease().guild
    }

    pub(super) fn store(&self) -> &Store {
        &self.lease().store
    }

    pub(super) fn schedule(&self) -> &Schedule {
        self.store().schedule()
    }

    fn lease(&self) -> &Lease {
        &self.leased.as_ref().expect("the connection is only taken on drop").1
    }

    pub(super) fn transaction(&mut self) -> &mut Transaction {
        self.transaction.as_mut().expect("a transaction has been begun")
    }

    /// All the rows of a query.
    pub(super) async fn rows(&mut self, select: Select<'_>) -> Result<Vec<SqliteRow>> {
        Ok(select.fetch_all(self.sql().await?).await?)
    }

    /// The integer in the first column of each row.
    pub(super) async fn integers(&mut self, select: Select<'_>) -> Result<Vec<i64>> {
        let mut integers = Vec::new();
        for row in self.rows(select).await? {
            integers.push(row.try_get(0)?);
        }
        Ok(integers)
    }

    /// The JSON document in the first column of each row.
    pub(super) async fn bodies<T: DeserializeOwned>(&mut self, select: Select<'_>) -> Result<Vec<T>> {
        let rows = self.rows(select).await?;
        let mut bodies = Vec::with_capacity(rows.len());
        for row in &rows {
            bodies.push(body_of(row)?);
        }
        Ok(bodies)
    }

    /// The JSON document in the first column of the only row.
    pub(super) async fn body<T: DeserializeOwned>(&mut self, select: Select<'_>) -> Result<Option<T>> {
        self.rows(select).await?.first().map(body_of).transpose()
    }
}

/// The JSON document in a row's first column.
pub(super) fn body_of<T: DeserializeOwned>(row: &SqliteRow) -> Result<T> {
    parse(row.try_get(0)?)
}

#[cfg(test)]
impl Db {
    /// Adds each step of SQLite's virtual machine on this connection to a counter: a measure of work without a clock.
    pub async fn count_steps(&mut self, steps: std::sync::Arc<std::sync::atomic::AtomicU64>) {
        self.sql().await.unwrap().lock_handle().await.unwrap().set_progress_handler(1, move || {
            steps.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
            true
        });
    }
}

impl Transaction {
    pub fn new() -> Self {
        Self {
            begun: Instant::now(),
            interaction: None,
            let_go_below: None,
            added: Vec::new(),
            finished: Vec::new(),
            watch: None,
        }
    }
}

impl Drop for Db {
    fn drop(&mut self) {
        let Some((mut connection, lease)) = self.leased.take() else { return };
        let Some(Transaction { interaction, .. }) = self.transaction else { return lease.give_back(connection) };
        lease.chores().spawn(async move {
            match roll_back(&mut connection, interaction).await {
                Ok(()) => lease.give_back(connection),
                // Closing rolls back too, and the next command starts afresh.
                Err(_) => close(connection).await,
            }
        });
    }
}
