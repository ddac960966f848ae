//! Campaigns that no command sees: one that is being imported, or one that was deleted and whose rows are still there.
//!
//! Either takes many short transactions, between which the server's commands run. One that a kill interrupted is
//! abandoned once its time has passed, and is then removed like a deleted one.

use std::time::{Duration, Instant};

use sqlx::query;

use super::{Db, Result, json};
use crate::record::{Campaign, CampaignId, Timestamp, UserId, days};

/// How long one transaction goes on removing rows.
const LONGEST_REMOVAL: Duration = Duration::from_millis(100);

/// The statements that each delete a few rows of a table that grows with play. The other tables' go with the campaign's
/// own.
const REMOVALS: [&str; 10] = [
    "DELETE FROM name_holders WHERE campaign = ?1 AND (character, kind, key) IN (
         SELECT character, kind, key FROM name_holders WHERE campaign = ?1 LIMIT 2000)",
    "DELETE FROM given_names WHERE campaign = ?1 AND (kind, key) IN (SELECT kind, key FROM given_names WHERE campaign = ?1 LIMIT 2000)",
    "DELETE FROM entries WHERE rowid IN (SELECT rowid FROM entries WHERE campaign = ?1 LIMIT 100)",
    "DELETE FROM parts WHERE campaign = ?1 AND (character, entry) IN (
         SELECT character, entry FROM parts WHERE campaign = ?1 LIMIT 2000)",
    "DELETE FROM lines WHERE campaign = ?1 AND (session, id) IN (SELECT session, id FROM lines WHERE campaign = ?1 LIMIT 500)",
    "DELETE FROM sessions WHERE campaign = ?1 AND id IN (SELECT id FROM sessions WHERE campaign = ?1 LIMIT 500)",
    "DELETE FROM belongings WHERE campaign = ?1 AND (kind, id) IN (SELECT kind, id FROM belongings WHERE campaign = ?1 LIMIT 500)",
    "DELETE FROM holders WHERE campaign = ?1 AND (character, holding) IN (
         SELECT character, holding FROM holders WHERE campaign = ?1 LIMIT 2000)",
    "DELETE FROM holdings WHERE campaign = ?1 AND id IN (SELECT id FROM holdings WHERE campaign = ?1 LIMIT 500)",
    "DELETE FROM characters WHERE rowid IN (SELECT rowid FROM characters WHERE campaign = ?1 LIMIT 500)",
];

impl Db {
    /// Stores a new campaign that is hidden, and gives it its id.
    pub async fn add_hidden(&mut self, campaign: &mut Campaign, until: Timestamp) -> Result<()> {
        let insert =
            query("INSERT INTO campaigns (body, hidden_until) VALUES (?, ?)").bind(json(campaign)).bind(until.0);
        campaign.id = CampaignId(insert.execute(self.sql().await?).await?.last_insert_rowid());
        Ok(())
    }

    /// Keeps hidden campaigns for longer, or with no time shows them. False if the removal of any has begun.
    pub async fn keep_hidden(&mut self, campaigns: &[CampaignId], until: Option<Timestamp>) -> Result<bool> {
        let update = query(
            "UPDATE campaigns SET hidden_until = ? WHERE id IN (SELECT value FROM json_each(?)) AND hidden_until > 0",
        );
        let done = update.bind(until.map(|it| it.0)).bind(json(&campaigns)).execute(self.sql().await?).await?;
        Ok(done.rows_affected() == campaigns.len() as u64)
    }

    /// Hides campaigns for good, and frees their channels.
    pub async fn discard(&mut self, campaigns: &[CampaignId]) -> Result<()> {
        let update = query(
            "UPDATE campaigns SET hidden_until = 0 WHERE id IN (SELECT value FROM json_each(?1));
             DELETE FROM channels WHERE campaign IN (SELECT value FROM json_each(?1));
             DELETE FROM stored_actions WHERE campaign IN (SELECT value FROM json_each(?1))",
        );
        update.bind(json(&campaigns)).execute(self.sql().await?).await?;
        Ok(())
    }

    /// The imports that are under way or were cut off, and hold a user's id.
    pub async fn imports_mentioning(&mut self, user: UserId) -> Result<Vec<CampaignId>> {
        let select = query(
            "SELECT id FROM campaigns WHERE hidden_until > 0 AND (
                 EXISTS (SELECT 1 FROM characters WHERE campaign = campaigns.id AND instr(body, ?1))
                 OR EXISTS (SELECT 1 FROM favourites WHERE campaign = campaigns.id AND user = ?1)
                 OR EXISTS (SELECT 1 FROM sessions WHERE campaign = campaigns.id AND instr(body, ?1))
                 OR EXISTS (SELECT 1 FROM lines WHERE campaign = campaigns.id AND instr(body, ?1))
                 OR EXISTS (SELECT 1 FROM belongings WHERE campaign = campaigns.id AND instr(body, ?1))
                 OR EXISTS (SELECT 1 FROM entries WHERE campaign = campaigns.id AND instr(body, ?1)))",
        );
        Ok(self.integers(select.bind(user.to_string())).await?.into_iter().map(CampaignId).collect())
    }

    /// The soonest that a hidden campaign may turn out to be abandoned.
    pub async fn next_abandoned(&mut self) -> Result<Option<Timestamp>> {
        let until: Option<i64> =
            sqlx::query_scalar("SELECT min(hidden_until) FROM campaigns").fetch_one(self.sql().await?).await?;
        Ok(until.map(|until| Timestamp(until + 1)))
    }

    /// Removes some rows of a campaign that was discarded or abandoned. False if there is no such campaign.
    ///
    /// No import keeps one for a day, so one that is kept for longer was abandoned under a wrong clock.
    pub async fn remove_some_hidden(&mut self, now: Timestamp) -> Result<bool> {
        let next = query(
            "UPDATE campaigns SET hidden_until = 0
             WHERE id = (SELECT min(id) FROM campaigns WHERE hidden_until NOT BETWEEN ? AND ?) RETURNING id",
        );
        let next = next.bind(now.0).bind((now + days(1)).0);
        let Some(id) = self.integers(next).await?.pop() else { return Ok(false) };
        let start = Instant::now();
        for removal in REMOVALS {
            while query(removal).bind(id).execute(self.sql().await?).await?.rows_affected() > 0 {
                if start.elapsed() > LONGEST_REMOVAL {
                    return Ok(true);
                }
            }
        }
        query("DELETE FROM campaigns WHERE id = ?").bind(id).execute(self.sql().await?).await?;
        Ok(true)
    }
}
