//! A connection to one server's file, and its transactions.

use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Row, Sqlite, SqliteConnection, query};

use super::batch::Batch;
use super::commit::{commit, roll_back};
use super::files::Lease;
use super::opening::close;
use super::{Job, JobId, Question, Queued, Result, Schedule, Store, Watch, parse};
use crate::record::{EntryNo, GuildId, InteractionId, Timestamp};

/// How long a part of some long work keeps the server's commands waiting.
const PART: Duration = Duration::from_millis(100);

/// More statements than this do not wait for the next call, which bounds the memory of an import.
const MOST_WAITING: usize = 7;

/// Dropping it rolls back whatever was not committed, so a refusal, an error and a panic all change nothing.
pub struct Db {
    /// None only while it is being dropped.
    leased: Option<(SqliteConnection, Lease)>,
    pub(super) transaction: Option<Transaction>,
    /// Answers that came with the last call, and have not been asked for yet.
    pub(super) read_ahead: Vec<(Question, Vec<String>)>,
}

/// What goes with the commit, in one call, since each call costs two switches of thread.
pub(super) struct Transaction {
    begun: Instant,
    pub interaction: Option<InteractionId>,
    /// Set if the file has ids of interactions that are too old to keep.
    pub let_go_below: Option<i64>,
    /// Read as the transaction began, and not asked for yet.
    pub next_entry: Option<EntryNo>,
    /// They go with the next call.
    writes: Batch,
    added: Vec<Queued>,
    finished: Vec<JobId>,
    watch: Option<Watch>,
}

pub(super) type Select<'a> = Query<'a, Sqlite, SqliteArguments>;

impl Store {
    /// Waits for the server's turn. Its file is created at first use, and never again.
    pub async fn open(&self, guild: GuildId) -> Result<Db> {
        Ok(Db::on(Some(self.usual_connection(guild).await?)))
    }

    /// A view of the record as it is now, for long reads. The server's commands carry on beside it.
    pub async fn snapshot(&self, guild: GuildId) -> Result<Db> {
        // Through `open` first, so that only one connection ever creates or migrates a file.
        drop(self.open(guild).await?);
        let mut db = Db::on(Some(self.extra_connection(guild).await?));
        db.transaction = Some(Transaction::new());
        query("BEGIN").execute(db.sql().await?).await?;
        Ok(db)
    }
}

impl Db {
    fn on(leased: Option<(SqliteConnection, Lease)>) -> Self {
        Self { leased, transaction: None, read_ahead: Vec::new() }
    }

    /// Starts a write transaction. What is read from here on cannot change before the commit.
    pub async fn begin(&mut self) -> Result<()> {
        self.store().make_way_for_the_bot().await;
        self.transaction = Some(Transaction::new());
        query("BEGIN IMMEDIATE").execute(self.sql().await?).await?;
        Ok(())
    }

    /// Writes in the transaction's next call, which may be its commit. So an error may show only then.
    pub(super) async fn write_soon(&mut self, add: impl FnOnce(&mut Batch)) -> Result<()> {
        self.read_ahead.clear();
        let transaction = self.transaction();
        add(&mut transaction.writes);
        if transaction.writes.statements() > MOST_WAITING {
            self.sql().await?;
        }
        Ok(())
    }

    /// Adds a job, if and when the transaction is committed.
    pub fn add_job(&mut self, job: Job, due: Timestamp) -> JobId {
        self.transaction().added.push_mut(Queued { id: JobId::next(), due, job }).id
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

    /// For long work that can be done in parts. If the transaction has run for a while, this commits it, lets the server's
    /// commands through, and begins another.
    pub async fn give_way(&mut self) -> Result<()> {
        if self.transaction().begun.elapsed() > PART {
            self.commit().await?;
            let (store, guild) = (self.store().clone(), self.guild());
            drop(Self::on(self.leased.take()));
            // Another program gets the lock only by trying again.
            tokio::time::sleep(PART / 4).await;
            *self = store.open(guild).await?;
            self.begin().await?;
        }
        Ok(())
    }

    /// Once this returns, the change is on the disk.
    pub async fn commit(&mut self) -> Result<()> {
        let mut unwritten = self.schedule().unwritten(self.guild());
        let Transaction { interaction, let_go_below, added, finished, writes, .. } = self.transaction();
        let (interaction, added, mut writes) = (*interaction, std::mem::take(added), std::mem::take(writes));
        if let Some(oldest_kept) = *let_go_below {
            writes.push("DELETE FROM handled WHERE interaction < ?").bind(oldest_kept);
        }
        unwritten.finished.extend(finished.drain(..));
        commit(self.sql().await?, writes, interaction, &unwritten, &added).await?;
        if let Some(watch) = self.transaction.take().and_then(|it| it.watch) {
            self.store().index().amend(self.guild(), |summary| summary.watch = watch);
        }
        self.schedule().committed(self.guild(), &unwritten, added);
        Ok(())
    }

    /// The connection, once the writes that waited have been made.
    pub(super) async fn sql(&mut self) -> Result<&mut SqliteConnection> {
        self.read_ahead.clear();
        let connection = &mut self.leased.as_mut().expect("the connection is only taken on drop").0;
        if let Some(transaction) = self.transaction.as_mut().filter(|it| it.writes.statements() > 0) {
            std::mem::take(&mut transaction.writes).run(connection).await?;
        }
        Ok(connection)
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

    /// The JSON document in the first column of each row.
    pub(super) async fn bodies<T: DeserializeOwned>(&mut self, select: Select<'_>) -> Result<Vec<T>> {
        select.fetch_all(self.sql().await?).await?.iter().map(|row| parse(row.try_get(0)?)).collect()
    }

    /// The JSON document in the first column of the only row.
    pub(super) async fn body<T: DeserializeOwned>(&mut self, select: Select<'_>) -> Result<Option<T>> {
        select.fetch_optional(self.sql().await?).await?.map(|row| parse(row.try_get(0)?)).transpose()
    }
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
        let (interaction, let_go_below, next_entry, writes, added, finished, watch) = Default::default();
        Self { begun: Instant::now(), interaction, let_go_below, next_entry, writes, added, finished, watch }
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
