//! A connection to one server's file, and its transactions.

use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use sqlx::query::Query;
use sqlx::sqlite::SqliteArguments;
use sqlx::{Row, Sqlite, SqliteConnection, query};

use super::batch::Batch;
use super::files::Lease;
use super::names::SAVE_NAMES;
use super::opening::close;
use super::schedule::Unwritten;
use super::{Job, JobId, Queued, Result, Schedule, Store, Watch, json, parse};
use crate::record::{CampaignId, ChannelId, EntryNo, GuildId, InteractionId, Timestamp};

const SHARED_NUMBERS: i64 = 10_000_000;

/// A day's worth of ids. Discord repeats an interaction only while it can be answered, which is 15 minutes.
const IDS_KEPT: i64 = (24 * 60 * 60 * 1000) << 22;
/// How long a part of some long work keeps the server's commands waiting.
const PART: Duration = Duration::from_millis(100);

/// More statements than this do not wait for the next call, which bounds the memory of an import.
const MOST_WAITING: usize = 7;

/// Dropping it rolls back whatever was not committed, so a refusal, an error and a panic all change nothing.
pub struct Db {
    /// None only while it is being dropped.
    leased: Option<(SqliteConnection, Lease)>,
    transaction: Option<Transaction>,
}

/// What goes with the commit, in one call, since each call costs two switches of thread.
struct Transaction {
    begun: Instant,
    interaction: Option<InteractionId>,
    /// The ids of interactions below this are let go.
    oldest_kept: i64,
    /// Read as the transaction began, and not asked for yet.
    next_entry: Option<EntryNo>,
    /// Likewise: the id and the body of the campaign of the interaction's channel. The next call drops it.
    campaign: Option<(i64, String)>,
    /// They go with the next call.
    writes: Batch,
    added: Vec<Queued>,
    finished: Vec<JobId>,
    watch: Option<Watch>,
}

pub(super) type Select<'a> = Query<'a, Sqlite, SqliteArguments>;

macro_rules! next_entry {
    () => {
        "SELECT coalesce(max((SELECT max(number) FROM entries WHERE campaign = id)), 0) + 1 FROM campaigns"
    };
}

/// The id of the campaign of a channel, else of a thread's parent, else of the server's only one.
macro_rules! campaign_in {
    ($channel:literal, $parent:literal) => {
        concat!(
            "coalesce((SELECT campaign FROM channels WHERE channel = ",
            $channel,
            "), (SELECT campaign FROM channels WHERE channel = ",
            $parent,
            "), (SELECT max(id) FROM campaigns WHERE hidden_until IS NULL HAVING count(*) = 1))"
        )
    };
}

pub(super) use campaign_in;

impl Db {
    pub(super) fn new(connection: SqliteConnection, lease: Lease) -> Self {
        Self { leased: Some((connection, lease)), transaction: None }
    }

    /// Starts a write transaction. What is read from here on cannot change before the commit.
    pub async fn begin(&mut self) -> Result<()> {
        self.store().make_way_for_the_bot().await;
        self.transaction = Some(Transaction::new());
        query("BEGIN IMMEDIATE").execute(self.sql().await?).await?;
        Ok(())
    }

    /// Starts the write transaction of an interaction. False if that interaction was delivered before, or is so old
    /// that its id would have been let go. Age is judged by both the clock and the newest id, so that either can be wrong.
    pub async fn begin_once(
        &mut self,
        interaction: InteractionId,
        now: Timestamp,
        channel: ChannelId,
        parent: Option<ChannelId>,
    ) -> Result<bool> {
        if self.schedule().was_refused(self.guild(), interaction) {
            return Ok(false);
        }
        let oldest_kept = interaction.0.min(now.first_id()) - IDS_KEPT;
        self.transaction = Some(Transaction { interaction: Some(interaction), oldest_kept, ..Transaction::new() });
        let begin = sqlx::query_as(concat!(
            "BEGIN IMMEDIATE;
             INSERT OR IGNORE INTO handled (interaction) SELECT ?1
             WHERE ?1 >= ?2 - ?3 OR ?1 >= (SELECT coalesce(max(interaction), 0) FROM handled) - ?3
             RETURNING (",
            next_entry!(),
            "), ",
            campaign_in!("?4", "?5"),
            ", (SELECT body FROM campaigns WHERE id = ",
            campaign_in!("?4", "?5"),
            ")"
        ));
        let begin =
            begin.bind(interaction.0).bind(now.first_id()).bind(IDS_KEPT).bind(channel.0).bind(parent.map(|id| id.0));
        let row: Option<(i64, Option<i64>, Option<String>)> = begin.fetch_all(self.sql().await?).await?.pop();
        let Some((next, id, body)) = row else { return Ok(false) };
        let transaction = self.transaction();
        (transaction.next_entry, transaction.campaign) = (Some(EntryNo(next)), id.zip(body));
        Ok(true)
    }

    /// The campaign that came with [`Self::begin_once`], if this is the first thing asked for since.
    pub(super) fn campaign_at_hand(&mut self) -> Option<(i64, String)> {
        self.transaction.as_mut()?.campaign.take()
    }

    /// Writes in the transaction's next call, which may be its commit. So an error may show only then.
    pub(super) async fn write_soon(&mut self, add: impl FnOnce(&mut Batch)) -> Result<()> {
        let transaction = self.transaction();
        transaction.campaign = None;
        add(&mut transaction.writes);
        if transaction.writes.statements() > MOST_WAITING {
            self.sql().await?;
        }
        Ok(())
    }

    /// Above those of all the server's campaigns, so that a number typed in the wrong channel finds nothing. A sibling
    /// whose numbers are past [`SHARED_NUMBERS`] is left out, or one edited export could make everyone's unwieldy.
    pub async fn next_entry(&mut self, campaign: CampaignId) -> Result<EntryNo> {
        let above_all = match self.transaction.as_mut().and_then(|it| it.next_entry.take()) {
            Some(known) => known,
            None => EntryNo(sqlx::query_scalar(next_entry!()).fetch_one(self.sql().await?).await?),
        };
        if above_all.0 <= SHARED_NUMBERS {
            return Ok(above_all);
        }
        let select = sqlx::query_scalar(
            "SELECT coalesce(max(last), 0) + 1
             FROM (SELECT id, (SELECT max(number) FROM entries WHERE campaign = id) AS last FROM campaigns)
             WHERE id = ? OR last < ?",
        );
        Ok(EntryNo(select.bind(campaign.0).bind(SHARED_NUMBERS).fetch_one(self.sql().await?).await?))
    }

    pub(super) async fn begin_reading(&mut self) -> Result<()> {
        self.transaction = Some(Transaction::new());
        query("BEGIN").execute(self.sql().await?).await?;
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
            drop(Self { leased: self.leased.take(), transaction: None });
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
        let Transaction { added, finished, oldest_kept, writes, .. } = self.transaction();
        let (added, oldest_kept, writes) = (std::mem::take(added), *oldest_kept, std::mem::take(writes));
        unwritten.finished.extend(finished.drain(..));
        commit(self.sql().await?, writes, &unwritten, &added, oldest_kept).await?;
        if let Some(watch) = self.transaction.take().and_then(|it| it.watch) {
            self.store().index().amend(self.guild(), |summary| summary.watch = watch);
        }
        self.schedule().committed(self.guild(), &unwritten, added);
        Ok(())
    }

    /// The connection, once the writes that waited have been made.
    pub(super) async fn sql(&mut self) -> Result<&mut SqliteConnection> {
        let connection = &mut self.leased.as_mut().expect("the connection is only taken on drop").0;
        if let Some(transaction) = &mut self.transaction {
            transaction.campaign = None;
            if transaction.writes.statements() > 0 {
                std::mem::take(&mut transaction.writes).run(connection).await?;
            }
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

    fn transaction(&mut self) -> &mut Transaction {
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
    fn new() -> Self {
        let (interaction, oldest_kept, next_entry, campaign, writes, added, finished, watch) = Default::default();
        Self { begun: Instant::now(), interaction, oldest_kept, next_entry, campaign, writes, added, finished, watch }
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

/// Ends a write transaction, with the jobs that it finishes and adds.
pub(super) async fn commit(
    connection: &mut SqliteConnection,
    mut writes: Batch,
    Unwritten { finished, refused, names }: &Unwritten,
    added: &[Queued],
    oldest_kept: i64,
) -> Result<()> {
    if !refused.is_empty() {
        let insert = "INSERT OR IGNORE INTO handled (interaction) SELECT CAST(value AS INTEGER) FROM json_each(?)";
        writes.push(insert).bind(json(refused));
    }
    let rows: Vec<_> = added.iter().map(|Queued { id, due, job }| (id, job.key(), due, json(job))).collect();
    let insert = "INSERT INTO jobs (id, key, due, body)
         SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each(?) WHERE true
         ON CONFLICT (key) WHERE key IS NOT NULL
         DO UPDATE SET id = excluded.id, due = min(due, excluded.due), body = excluded.body";
    writes.push("DELETE FROM handled WHERE interaction < ?").bind(oldest_kept);
    writes.push("DELETE FROM jobs WHERE id IN (SELECT value FROM json_each(?))").bind(json(finished));
    writes.push(insert).bind(json(&rows));
    writes.push(SAVE_NAMES).bind(json(names)).push("COMMIT");
    writes.run(connection).await
}

async fn roll_back(connection: &mut SqliteConnection, interaction: Option<InteractionId>) -> sqlx::Result<()> {
    query("ROLLBACK").execute(&mut *connection).await?;
    if let Some(interaction) = interaction {
        // The user was told that nothing changed, so a second delivery must not succeed behind their back.
        query("INSERT OR IGNORE INTO handled (interaction) VALUES (?)").bind(interaction.0).execute(connection).await?;
    }
    Ok(())
}
