//! A connection to one server's file, and its transactions.

use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use sqlx::query::Query;
use sqlx::sqlite::{SqliteArguments, SqliteRow};
use sqlx::{FromRow, Row, Sqlite, SqliteConnection, query};

use super::batch::Batch;
use super::commit::{commit, roll_back};
use super::files::Lease;
use super::opening::close;
use super::{Job, JobId, Question, Queued, Result, Schedule, Store, Watch, parse};
use crate::record::{CampaignId, ChannelId, EntryNo, GuildId, InteractionId, Timestamp, UserId};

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
    /// Answers that came with the last call, and have not been asked for yet.
    pub(super) read_ahead: Vec<(Question, Vec<SqliteRow>)>,
}

/// What goes with the commit, in one call, since each call costs two switches of thread.
struct Transaction {
    begun: Instant,
    interaction: Option<InteractionId>,
    /// Set if the file has ids of interactions that are too old to keep.
    let_go_below: Option<i64>,
    /// Read as the transaction began, and not asked for yet.
    next_entry: Option<EntryNo>,
    /// Likewise. The next call drops it.
    campaign: Option<CampaignAtHand>,
    /// They go with the next call.
    writes: Batch,
    added: Vec<Queued>,
    finished: Vec<JobId>,
    watch: Option<Watch>,
}

/// The campaign of an interaction's channel.
pub(super) struct CampaignAtHand {
    /// The channel, and its parent.
    pub place: (ChannelId, Option<ChannelId>),
    /// The id and the body.
    pub row: (i64, String),
}

/// Which interaction a transaction is for, and when, where and from whom it came.
pub struct Origin {
    pub interaction: InteractionId,
    pub now: Timestamp,
    pub channel: ChannelId,
    pub parent: Option<ChannelId>,
    pub user: UserId,
}

/// What an interaction's transaction reads as it begins.
#[derive(FromRow)]
struct Beginning {
    is_handled: bool,
    oldest_handled: Option<i64>,
    newest_handled: Option<i64>,
    next_entry: i64,
    name: Option<String>,
    campaign: Option<i64>,
    body: Option<String>,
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

impl Store {
    /// Waits for the server's turn. Its file is created at first use.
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

    /// Starts the write transaction of an interaction. False if that interaction was delivered before, or is so old
    /// that its id would have been let go. Age is judged by both the clock and the newest id, so that either can be wrong.
    pub async fn begin_once(&mut self, Origin { interaction, now, channel, parent, user }: Origin) -> Result<bool> {
        if self.schedule().was_refused(self.guild(), interaction) {
            return Ok(false);
        }
        self.transaction = Some(Transaction { interaction: Some(interaction), ..Transaction::new() });
        let begin = sqlx::query_as(concat!(
            "BEGIN IMMEDIATE;
             SELECT EXISTS (SELECT 1 FROM handled WHERE interaction = ?1) AS is_handled,
                 (SELECT min(interaction) FROM handled) AS oldest_handled,
                 (SELECT max(interaction) FROM handled) AS newest_handled,
                 (SELECT name FROM names WHERE user = ?2) AS name,
                 here.id AS campaign, here.body, (",
            next_entry!(),
            ") AS next_entry FROM (SELECT 1) LEFT JOIN campaigns AS here ON here.id = ",
            campaign_in!("?3", "?4")
        ));
        let begin = begin.bind(interaction.0).bind(user.0).bind(channel.0).bind(parent.map(|id| id.0));
        let found: Beginning = begin.fetch_one(self.sql().await?).await?;
        if found.is_handled || interaction.0 < found.newest_handled.unwrap_or(0).min(now.first_id()) - IDS_KEPT {
            return Ok(false);
        }
        found.name.inspect(|name| self.schedule().found_stored(self.guild(), user, name));
        let (transaction, oldest_kept) = (self.transaction(), interaction.0.min(now.first_id()) - IDS_KEPT);
        if found.oldest_handled.is_some_and(|oldest| oldest < oldest_kept) {
            transaction.let_go_below = Some(oldest_kept);
        }
        transaction.next_entry = Some(EntryNo(found.next_entry));
        transaction.campaign =
            found.campaign.zip(found.body).map(|row| CampaignAtHand { place: (channel, parent), row });
        Ok(true)
    }

    /// The campaign that came with [`Self::begin_once`], if this is the first thing asked for since.
    pub(super) fn campaign_at_hand(&mut self) -> Option<CampaignAtHand> {
        self.transaction.as_mut()?.campaign.take()
    }

    /// Writes in the transaction's next call, which may be its commit. So an error may show only then.
    pub(super) async fn write_soon(&mut self, add: impl FnOnce(&mut Batch)) -> Result<()> {
        self.read_ahead.clear();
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
        let (added, mut writes) = (std::mem::take(added), std::mem::take(writes));
        if let Some(oldest_kept) = *let_go_below {
            writes.push("DELETE FROM handled WHERE interaction < ?").bind(oldest_kept);
        }
        unwritten.handled.extend(*interaction);
        unwritten.finished.extend(finished.drain(..));
        commit(self.sql().await?, writes, &unwritten, &added).await?;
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
        let (interaction, let_go_below, next_entry, campaign, writes, added, finished, watch) = Default::default();
        Self { begun: Instant::now(), interaction, let_go_below, next_entry, campaign, writes, added, finished, watch }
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
