//! Campaigns, and the channels that are bound to them.
//!
//! Storing a campaign queues the job that looks at the server's commands, so no action has to know what they depend on.

use std::io;

use sqlx::sqlite::SqliteRow;
use sqlx::{Row, query};
use tokio::task::spawn_blocking;

use super::connection::body_of;
use super::{Db, Result, json};
use crate::record::{Campaign, CampaignId, ChannelId};

impl Db {
    /// The server's campaigns, oldest first.
    pub async fn campaigns(&mut self) -> Result<Vec<Campaign>> {
        let rows = self.rows(query("SELECT body, id FROM campaigns WHERE hidden_until IS NULL ORDER BY id")).await?;
        // Each may have a large rulebook to parse, which must not hold up other servers.
        let parse = move || rows.iter().map(campaign_of).collect();
        spawn_blocking(parse).await.map_err(io::Error::other)?
    }

    pub async fn campaign(&mut self, id: CampaignId) -> Result<Option<Campaign>> {
        let select = query("SELECT body, id FROM campaigns WHERE id = ? AND hidden_until IS NULL");
        self.rows(select.bind(id.0)).await?.first().map(campaign_of).transpose()
    }

    /// The campaign of a channel, else of a thread's parent, else the server's only one if that applies everywhere.
    pub async fn campaign_in(&mut self, channel: ChannelId, parent: Option<ChannelId>) -> Result<Option<Campaign>> {
        let select = query(
            "SELECT body, id FROM campaigns WHERE id = coalesce(
                 (SELECT campaign FROM channels WHERE channel = ?),
                 (SELECT campaign FROM channels WHERE channel = ?),
                 (SELECT max(id) FROM campaigns WHERE hidden_until IS NULL
                  HAVING count(*) = 1 AND max(body ->> 'keeps_to_its_channels') IS NULL))",
        );
        let rows = self.rows(select.bind(channel.0).bind(parent.map(|id| id.0))).await?;
        rows.first().map(campaign_of).transpose()
    }

    /// Stores a new campaign, and gives it its id.
    pub async fn add_campaign(&mut self, campaign: &mut Campaign) -> Result<()> {
        let insert = query("INSERT INTO campaigns (body) VALUES (?)").bind(json(campaign));
        campaign.id = CampaignId(insert.execute(self.sql().await?).await?.last_insert_rowid());
        self.queue_commands();
        Ok(())
    }

    pub async fn save_campaign(&mut self, campaign: &Campaign) -> Result<()> {
        let update = query("UPDATE campaigns SET body = ? WHERE id = ?");
        update.bind(json(campaign)).bind(campaign.id.0).execute(self.sql().await?).await?;
        self.queue_commands();
        Ok(())
    }

    pub async fn bind_channel(&mut self, channel: ChannelId, campaign: CampaignId) -> Result<()> {
        let upsert = query("INSERT OR REPLACE INTO channels (channel, campaign) VALUES (?, ?)");
        upsert.bind(channel.0).bind(campaign.0).execute(self.sql().await?).await?;
        Ok(())
    }

    /// The campaign that this very channel is bound to.
    pub async fn binding(&mut self, channel: ChannelId) -> Result<Option<CampaignId>> {
        let select = sqlx::query_scalar("SELECT campaign FROM channels WHERE channel = ?").bind(channel.0);
        Ok(select.fetch_optional(self.sql().await?).await?.map(CampaignId))
    }

    /// The campaign that each of these channels is bound to, for those that are.
    pub async fn bindings(&mut self, channels: &[ChannelId]) -> Result<Vec<(ChannelId, CampaignId)>> {
        let select = sqlx::query_as(
            "SELECT channel, campaign FROM channels WHERE channel IN (SELECT CAST(value AS INTEGER) FROM json_each(?))",
        );
        let rows = select.bind(json(&channels)).fetch_all(self.sql().await?).await?;
        Ok(rows.into_iter().map(|(channel, campaign)| (ChannelId(channel), CampaignId(campaign))).collect())
    }

    pub async fn channels(&mut self, campaign: CampaignId) -> Result<Vec<ChannelId>> {
        let select = sqlx::query_scalar("SELECT channel FROM channels WHERE campaign = ?").bind(campaign.0);
        Ok(select.fetch_all(self.sql().await?).await?.into_iter().map(ChannelId).collect())
    }
}

/// The campaign of a row that holds a body and an id.
fn campaign_of(row: &SqliteRow) -> Result<Campaign> {
    Ok(Campaign { id: CampaignId(row.try_get("id")?), ..body_of(row)? })
}
