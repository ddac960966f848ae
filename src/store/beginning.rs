//! The start of an interaction's transaction, which reads in one call all that nearly every change needs.

use sqlx::FromRow;

use super::campaigns::{campaign_in, document};
use super::connection::Transaction;
use super::{Db, Question, Result};
use crate::record::{CampaignId, ChannelId, EntryNo, InteractionId, Timestamp, UserId};

const SHARED_NUMBERS: i64 = 10_000_000;

/// A day's worth of ids. Discord repeats an interaction only while it can be answered, which is 15 minutes.
const IDS_KEPT: i64 = (24 * 60 * 60 * 1000) << 22;

/// Which interaction a transaction is for, and when, where and from whom it came.
pub struct Origin {
    pub interaction: InteractionId,
    pub now: Timestamp,
    pub channel: ChannelId,
    pub parent: Option<ChannelId>,
    pub user: UserId,
}

#[derive(FromRow)]
struct Beginning {
    is_handled: bool,
    oldest_handled: Option<i64>,
    newest_handled: Option<i64>,
    next_entry: i64,
    name: Option<String>,
    campaign: Option<i64>,
    document: Option<String>,
}

macro_rules! next_entry {
    () => {
        "SELECT coalesce(max((SELECT max(number) FROM entries WHERE campaign = id)), 0) + 1 FROM campaigns"
    };
}

impl Db {
    /// Starts the write transaction of an interaction. False if that interaction was delivered before, or is so old
    /// that its id would have been let go. Age is judged by both the clock and the newest id, so that either can be wrong.
    pub async fn begin_once(&mut self, Origin { interaction, now, channel, parent, user }: Origin) -> Result<bool> {
        if self.schedule().was_refused(self.guild(), interaction) {
            return Ok(false);
        }
        self.transaction = Some(Transaction::new());
        self.transaction().interaction = Some(interaction);
        let begin = sqlx::query_as(concat!(
            "BEGIN IMMEDIATE;
             SELECT EXISTS (SELECT 1 FROM handled WHERE interaction = ?1) AS is_handled,
                 (SELECT min(interaction) FROM handled) AS oldest_handled,
                 (SELECT max(interaction) FROM handled) AS newest_handled,
                 (SELECT name FROM names WHERE user = ?2) AS name,
                 id AS campaign, (",
            next_entry!(),
            ") AS next_entry, ",
            document!(),
            " AS document FROM (SELECT 1) LEFT JOIN campaigns ON id = ",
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
        if let Some((id, document)) = found.campaign.zip(found.document) {
            // A command asks for the campaign by its place, and a button by its id.
            let questions = [Question::campaign_in(channel, parent), Question::campaign(CampaignId(id))];
            self.read_ahead = questions.map(|question| (question, vec![document.clone()])).into();
        }
        Ok(true)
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
}
