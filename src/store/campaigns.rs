//! Campaigns, and the channels that are bound to them.

use super::{Db, Question, Result, json};
use crate::record::{Campaign, CampaignId, ChannelId};

/// A campaign's id and body, as a JSON pair.
macro_rules! document {
    () => {
        "'[' || id || ',' || body || ']'"
    };
}

/// The id of the campaign of a channel, else of a thread's parent, else of the server's only one if that applies everywhere.
macro_rules! campaign_in {
    ($channel:literal, $parent:literal) => {
        concat!(
            "coalesce((SELECT campaign FROM channels WHERE channel = ",
            $channel,
            "), (SELECT campaign FROM channels WHERE channel = ",
            $parent,
            "), (SELECT max(id) FROM campaigns WHERE hidden_until IS NULL
                HAVING count(*) = 1 AND max(body ->> 'keeps_to_its_channels') IS NULL))"
        )
    };
}

pub(super) use {campaign_in, document};

impl Question {
    pub(super) fn campaign(id: CampaignId) -> Self {
        Self::new(concat!("SELECT ", document!(), " FROM campaigns WHERE id = ?1 AND hidden_until IS NULL"))
            .integer(id.0)
    }

    pub(super) fn campaign_in(channel: ChannelId, parent: Option<ChannelId>) -> Self {
        let select = concat!("SELECT ", document!(), " FROM campaigns WHERE id = ", campaign_in!("?1", "?2"));
        Self::new(select).integer(channel.0).integer(parent.unwrap_or(channel).0)
    }
}

impl Db {
    /// Oldest first.
    pub async fn campaigns(&mut self) -> Result<Vec<Campaign>> {
        let select = concat!("SELECT ", document!(), " FROM campaigns WHERE hidden_until IS NULL ORDER BY id");
        self.found_campaigns(Question::new(select)).await
    }

    pub async fn campaign(&mut self, id: CampaignId) -> Result<Option<Campaign>> {
        Ok(self.found_campaigns(Question::campaign(id)).await?.pop())
    }

    /// The campaign of a channel, else of a thread's parent, else the server's only one.
    pub async fn campaign_in(&mut self, channel: ChannelId, parent: Option<ChannelId>) -> Result<Option<Campaign>> {
        Ok(self.found_campaigns(Question::campaign_in(channel, parent)).await?.pop())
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

    async fn found_campaigns(&mut self, question: Question) -> Result<Vec<Campaign>> {
        let found: Vec<(i64, Campaign)> = self.answer(question).await?;
        Ok(found.into_iter().map(|(id, campaign)| Campaign { id: CampaignId(id), ..campaign }).collect())
    }
}
