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
        let (id, body) = (holding.id().0, json(holding));
        let is_update = stored.is_some_and(|stored| stored.shards > 0 && stored.since == holding.since);
        self.write_soon(|batch| {
            if holding.shards <= 0 {
                let delete = "DELETE FROM holders
                    WHERE campaign = ? AND holding = ? AND character IN (SELECT value FROM json_each(?, '$.holders'))";
                batch.push(delete).bind(campaign.0).bind(id).bind(body);
                batch.push("DELETE FROM holdings WHERE campaign = ? AND id = ?").bind(campaign.0).bind(id);
            } else if is_update {
                batch
                    .push("UPDATE holdings SET body = ? WHERE campaign = ? AND id = ?")
                    .bind(body)
                    .bind(campaign.0)
                    .bind(id);
            } else {
                let insert = "INSERT OR IGNORE INTO holders (campaign, holding, character)
                    SELECT ?, ?, value FROM json_each(?, '$.holders')";
                batch.push(insert).bind(campaign.0).bind(id).bind(&body);
                let replace = "REPLACE INTO holdings (campaign, id, since, body) VALUES (?, ?, ?, ?)";
                batch.push(replace).bind(campaign.0).bind(id).bind(holding.since.0).bind(body);
            }
        })
        .await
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
