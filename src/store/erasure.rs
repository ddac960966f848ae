//! Removing data for good.

use sqlx::query;

use super::{Db, Result, StoreError, json};
use crate::record::{CampaignId, CharacterId, Entry, UserId};

impl Db {
    /// Deletes a campaign and all that belongs to it.
    pub async fn delete_campaign(&mut self, campaign: CampaignId) -> Result<()> {
        query("DELETE FROM campaigns WHERE id = ?").bind(campaign.0).execute(self.sql()).await?;
        Ok(())
    }

    /// Deletes an entry, and the tally line that it noted.
    pub async fn delete_entry(&mut self, campaign: CampaignId, entry: &Entry) -> Result<()> {
        query(
            "DELETE FROM entries WHERE campaign = ?1 AND number = ?2;
             DELETE FROM lines WHERE campaign = ?1 AND session = ?3 AND id = ?2;
             DELETE FROM parts WHERE campaign = ?1 AND entry = ?2 AND character IN (SELECT value FROM json_each(?4))",
        )
        .bind(campaign.0)
        .bind(entry.number.0)
        .bind(entry.session.map(|id| id.0))
        .bind(json(&entry.characters().collect::<Vec<_>>()))
        .execute(self.sql())
        .await?;
        Ok(())
    }

    /// Deletes the rows that point at a character.
    pub async fn delete_references(&mut self, campaign: CampaignId, character: CharacterId) -> Result<()> {
        query(
            "DELETE FROM favourites WHERE campaign = ?1 AND character = ?2;
             DELETE FROM holders WHERE campaign = ?1 AND character = ?2;
             DELETE FROM offers WHERE campaign = ?1 AND body ->> 'character' = ?2",
        )
        .bind(campaign.0)
        .bind(character.0)
        .execute(self.sql())
        .await?;
        Ok(())
    }

    /// Deletes the files waiting to be imported that hold this text, or are gzipped and so might. With a campaign,
    /// those that are meant for another stay.
    pub async fn delete_files_holding(&mut self, text: &str, campaign: Option<CampaignId>) -> Result<()> {
        let delete = query(
            "DELETE FROM offers WHERE (instr(file, ?) OR substr(file, 1, 2) = x'1f8b') AND coalesce(campaign = ?, true)",
        );
        delete.bind(text.as_bytes()).bind(campaign.map(|id| id.0)).execute(self.sql()).await?;
        Ok(())
    }

    /// The entries whose text holds a user's id. It reads the whole history.
    pub async fn entries_mentioning(&mut self, campaign: CampaignId, user: UserId) -> Result<Vec<Entry>> {
        let select = query(list!("SELECT body FROM entries WHERE campaign = ? AND instr(body, ?)"));
        self.bodies(select.bind(campaign.0).bind(json(&user))).await
    }

    /// Removes a user's id from everything but campaigns, characters and entries.
    pub async fn forget_user(&mut self, user: UserId) -> Result<()> {
        query(
            "UPDATE sessions SET body = json_set(body, '$.starter', NULL) WHERE body ->> 'starter' = ?2;
             UPDATE lines SET body = json_set(body, '$.author', NULL) WHERE body ->> 'author' = ?2;
             DELETE FROM favourites WHERE user = ?1;
             DELETE FROM granted_roles WHERE user = ?1;
             DELETE FROM offers WHERE user = ?1 OR body ->> 'player' = ?2",
        )
        .bind(user.0)
        .bind(user.to_string())
        .execute(self.sql())
        .await?;
        Ok(())
    }

    /// Empties the server's file.
    pub async fn delete_everything(&mut self) -> Result<()> {
        let delete = query("DELETE FROM campaigns; DELETE FROM offers; DELETE FROM granted_roles; DELETE FROM handled");
        delete.execute(self.sql()).await?;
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
