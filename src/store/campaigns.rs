//! Campaigns, and the channels that are bound to them.

use super::connection::campaign_in;
use super::{Db, Result, json, parse};
use crate::record::{Campaign, CampaignId, ChannelId};

impl Db {
    /// Oldest first.
    pub async fn campaigns(&mut self) -> Result<Vec<Campaign>> {
        let rows = sqlx::query_as("SELECT id, body FROM campaigns WHERE hidden_until IS NULL ORDER BY id")
            .fetch_all(self.sql().await?)
            .await?;
        rows.into_iter().map(campaign).collect()
    }

    pub async fn campaign(&mut self, id: CampaignId) -> Result<Option<Campaign>> {
        if let Some(found) = self.campaign_at_hand().filter(|it| it.row.0 == id.0) {
            return campaign(found.row).map(Some);
        }
        let select = sqlx::query_as("SELECT id, body FROM campaigns WHERE id = ? AND hidden_until IS NULL").bind(id.0);
        select.fetch_optional(self.sql().await?).await?.map(campaign).transpose()
    }

    /// The campaign of a channel, else of a thread's parent, else the server's only one.
    pub async fn campaign_in(&mut self, channel: ChannelId, parent: Option<ChannelId>) -> Result<Option<Campaign>> {
        if let Some(found) = self.campaign_at_hand().filter(|it| it.place == (channel, parent)) {
            return campaign(found.row).map(Some);
        }
        let select = sqlx::query_as(concat!("SELECT id, body FROM campaigns WHERE id = ", campaign_in!("?", "?")));
        let row = select.bind(channel.0).bind(parent.map(|id| id.0)).fetch_optional(self.sql().await?).await?;
        row.map(campaign).transpose()
    }

    /// Stores a new campaign, and gives it its id.
    pub async fn add_campaign(&mut self, campaign: &mut Campaign) -> Result<()> {
        let insert = sqlx::query("INSERT INTO campaigns (body) VALUES (?)").bind(json(campaign));
        campaign.id = CampaignId(insert.execute(self.sql().await?).await?.last_insert_rowid());
        Ok(())
    }

    pub async fn save_campaign(&mut self, campaign: &Campaign) -> Result<()> {
        let update = sqlx::query("UPDATE campaigns SET body = ? WHERE id = ?");
        update.bind(json(campaign)).bind(campaign.id.0).execute(self.sql().await?).await?;
        Ok(())
    }

    pub async fn bind_channel(&mut self, channel: ChannelId, campaign: CampaignId) -> Result<()> {
        let upsert = sqlx::query("INSERT OR REPLACE INTO channels (channel, campaign) VALUES (?, ?)");
        upsert.bind(channel.0).bind(campaign.0).execute(self.sql().await?).await?;
        Ok(())
    }

    /// The campaign that this very channel is bound to.
    pub async fn binding(&mut self, channel: ChannelId) -> Result<Option<CampaignId>> {
        let select = sqlx::query_scalar("SELECT campaign FROM channels WHERE channel = ?").bind(channel.0);
        Ok(select.fetch_optional(self.sql().await?).await?.map(CampaignId))
    }

    pub async fn channels(&mut self, campaign: CampaignId) -> Result<Vec<ChannelId>> {
        let select = sqlx::query_scalar("SELECT channel FROM channels WHERE campaign = ?").bind(campaign.0);
        Ok(select.fetch_all(self.sql().await?).await?.into_iter().map(ChannelId).collect())
    }
}

fn campaign((id, body): (i64, String)) -> Result<Campaign> {
    Ok(Campaign { id: CampaignId(id), ..parse(&body)? })
}
