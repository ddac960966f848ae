//! Unclaimed Sword Shards.

use sqlx::query;

use super::{Db, Result, json};
use crate::record::{CampaignId, CharacterId, Holding, HoldingId};

impl Db {
    /// Stores a holding, or deletes it if it is empty. `stored` is what the file has of it, if anything.
    pub async fn save_holding(
        &mut self,
        campaign: CampaignId,
        holding: &Holding,
        stored: Option<&Holding>,
    ) -> Result<()> {
        let write =
            if holding.shards > 0 && stored.is_some_and(|stored| stored.shards > 0 && stored.since == holding.since) {
                query("UPDATE holdings SET body = ?3 WHERE campaign = ?1 AND id = ?2")
            } else if holding.shards > 0 {
                query(
                    "INSERT OR IGNORE INTO holders (campaign, character, holding)
                     SELECT ?1, value, ?2 FROM json_each(?3, '$.holders');
                 REPLACE INTO holdings (campaign, id, since, body) VALUES (?1, ?2, ?3 ->> 'since', ?3)",
                )
            } else {
                query(
                    "DELETE FROM holders
                 WHERE campaign = ?1 AND holding = ?2 AND character IN (SELECT value FROM json_each(?3, '$.holders'));
                 DELETE FROM holdings WHERE campaign = ?1 AND id = ?2",
                )
            };
        write.bind(campaign.0).bind(holding.id().0).bind(json(holding)).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn holding(&mut self, campaign: CampaignId, id: HoldingId) -> Result<Option<Holding>> {
        self.body(query("SELECT body FROM holdings WHERE campaign = ? AND id = ?").bind(campaign.0).bind(id.0)).await
    }

    /// The holdings that any of these characters share in, oldest first.
    pub async fn holdings_of(&mut self, campaign: CampaignId, characters: &[CharacterId]) -> Result<Vec<Holding>> {
        let select = query(
            "SELECT body FROM holdings WHERE campaign = ?1 AND id IN (
                 SELECT holding FROM holders WHERE campaign = ?1 AND character IN (SELECT value FROM json_each(?2)))
             ORDER BY +since, id",
        );
        self.bodies(select.bind(campaign.0).bind(json(&characters))).await
    }

    /// The campaign's holdings, oldest first.
    pub async fn holdings(&mut self, campaign: CampaignId, most: u32) -> Result<Vec<Holding>> {
        let select =
            query("SELECT body FROM holdings INDEXED BY holdings_by_age WHERE campaign = ? ORDER BY since, id LIMIT ?");
        self.bodies(select.bind(campaign.0).bind(most)).await
    }
}
