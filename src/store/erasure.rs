//! Removing data for good.

use sqlx::query;

use super::{Db, Result, StoreError, json};
use crate::record::{CampaignId, CharacterId, Entry, EntryNo, Line, UserId};

impl Db {
    pub async fn delete_entry(&mut self, campaign: CampaignId, entry: &Entry) -> Result<()> {
        query(
            "DELETE FROM entries WHERE campaign = ?1 AND number = ?2;
             DELETE FROM parts WHERE campaign = ?1 AND entry = ?2 AND character IN (SELECT value FROM json_each(?3))",
        )
        .bind(campaign.0)
        .bind(entry.number.0)
        .bind(json(&entry.characters().collect::<Vec<_>>()))
        .execute(self.sql())
        .await?;
        Ok(())
    }

    /// Deletes the rows that are about one character.
    pub async fn delete_references(&mut self, campaign: CampaignId, character: CharacterId) -> Result<()> {
        query(
            "DELETE FROM favourites WHERE campaign = ?1 AND character = ?2;
             DELETE FROM holders WHERE campaign = ?1 AND character = ?2;
             DELETE FROM requests WHERE campaign = ?1 AND character = ?2",
        )
        .bind(campaign.0)
        .bind(character.0)
        .execute(self.sql())
        .await?;
        Ok(())
    }

    /// The next entries below a number that hold a user's id anywhere. It reads the whole history.
    pub async fn entries_mentioning(
        &mut self,
        campaign: CampaignId,
        user: UserId,
        below: Option<EntryNo>,
        most: u32,
    ) -> Result<Vec<Entry>> {
        let select = query(
            "SELECT body FROM entries WHERE campaign = ? AND number < ? AND instr(body, ?) ORDER BY number DESC LIMIT ?",
        );
        let select = select.bind(campaign.0).bind(below.map_or(i64::MAX, |number| number.0));
        self.bodies(select.bind(user.to_string()).bind(most)).await
    }

    /// Likewise, all such tally lines.
    pub async fn lines_mentioning(&mut self, campaign: CampaignId, user: UserId) -> Result<Vec<Line>> {
        let select = query("SELECT body FROM lines WHERE campaign = ? AND instr(body, ?)");
        self.bodies(select.bind(campaign.0).bind(user.to_string())).await
    }

    /// Deletes the rows that are about one user.
    pub async fn delete_user(&mut self, user: UserId) -> Result<()> {
        let delete = query("DELETE FROM favourites WHERE user = ?1; DELETE FROM granted_roles WHERE user = ?1");
        delete.bind(user.0).execute(self.sql()).await?;
        Ok(())
    }

    /// Empties the server's file.
    pub async fn delete_everything(&mut self) -> Result<()> {
        query("DELETE FROM campaigns; DELETE FROM stored_actions; DELETE FROM granted_roles; DELETE FROM handled")
            .execute(self.sql())
            .await?;
        Ok(())
    }

    /// Commits, and then rewrites the file and empties its log, since SQLite leaves deleted text in both. If only the
    /// rewriting fails the deletion stands, and the host is warned.
    pub async fn commit_and_scrub(&mut self) -> Result<()> {
        self.commit().await?;
        if let Err(error) = self.scrub().await {
            tracing::warn!("Deleted data may stay in a server's file until its next deletion: {error}");
        }
        Ok(())
    }

    async fn scrub(&mut self) -> Result<()> {
        query("VACUUM").execute(self.sql()).await?;
        // The log cannot be emptied while an export or a backup reads it. Each attempt waits a while.
        for _ in 0..6 {
            let is_busy: bool = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(self.sql()).await?;
            if !is_busy {
                return Ok(());
            }
        }
        Err(StoreError::Locked)
    }
}
