//! Unclaimed Sword Shards.

use sqlx::query;

use super::statements::Statements;
use super::{Db, Result, json};
use crate::record::{CampaignId, CharacterId, ShardPool, ShardPoolId};

impl Db {
    /// Stores a shard pool, or deletes it if it is empty. `stored` is what the file has of it, if anything.
    pub async fn save_pool(
        &mut self,
        campaign: CampaignId,
        pool: &ShardPool,
        stored: Option<&ShardPool>,
    ) -> Result<()> {
        let id = pool.id().0;
        let body = json(pool);
        let is_update = stored.is_some_and(|stored| stored.shards > 0 && stored.since == pool.since);
        let mut statements = Statements::default();
        if pool.shards <= 0 {
            let delete = "DELETE FROM holders
                    WHERE campaign = ? AND holding = ? AND character IN (SELECT value FROM json_each(?, '$.holders'))";
            statements.push(delete).bind(campaign.0).bind(id).bind(body);
            statements.push("DELETE FROM holdings WHERE campaign = ? AND id = ?").bind(campaign.0).bind(id);
        } else if is_update {
            let update = "UPDATE holdings SET body = ? WHERE campaign = ? AND id = ?";
            statements.push(update).bind(body).bind(campaign.0).bind(id);
        } else {
            let insert = "INSERT OR IGNORE INTO holders (campaign, holding, character)
                    SELECT ?, ?, value FROM json_each(?, '$.holders')";
            statements.push(insert).bind(campaign.0).bind(id).bind(&body);
            let replace = "REPLACE INTO holdings (campaign, id, since, body) VALUES (?, ?, ?, ?)";
            statements.push(replace).bind(campaign.0).bind(id).bind(pool.since.0).bind(body);
        }
        statements.run(self.sql().await?).await
    }

    pub async fn pool(&mut self, campaign: CampaignId, id: ShardPoolId) -> Result<Option<ShardPool>> {
        self.body(query("SELECT body FROM holdings WHERE campaign = ? AND id = ?").bind(campaign.0).bind(id.0)).await
    }

    /// The shard pools that any of these characters share in, oldest first.
    pub async fn pools_of(&mut self, campaign: CampaignId, characters: &[CharacterId]) -> Result<Vec<ShardPool>> {
        let select = query(
            "SELECT body FROM holdings WHERE campaign = ?1 AND id IN (
                 SELECT holding FROM holders WHERE campaign = ?1 AND character IN (SELECT value FROM json_each(?2)))
             ORDER BY +since, id",
        );
        self.bodies(select.bind(campaign.0).bind(json(&characters))).await
    }

    /// The campaign's shard pools, oldest first.
    pub async fn pools(&mut self, campaign: CampaignId, most: u32) -> Result<Vec<ShardPool>> {
        let select =
            query("SELECT body FROM holdings INDEXED BY holdings_by_age WHERE campaign = ? ORDER BY since, id LIMIT ?");
        self.bodies(select.bind(campaign.0).bind(most)).await
    }
}
