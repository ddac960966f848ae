//! What posts earn where.

use itertools::Itertools;
use sqlx::{Row, query};

use super::{Db, Result};
use crate::record::{CampaignId, ChannelId, MessageId, PlacedRate, Rate, Rates};

impl Db {
    pub async fn rates(&mut self) -> Result<Rates> {
        let select = query(
            "SELECT place, campaign, since, until, xp, per_100_words
             FROM rates JOIN campaigns ON id = campaign WHERE hidden_until IS NULL",
        );
        let mut rates = Vec::new();
        for row in self.rows(select).await? {
            let until: Option<i64> = row.try_get("until")?;
            rates.push(PlacedRate {
                place: ChannelId(row.try_get("place")?),
                campaign: CampaignId(row.try_get("campaign")?),
                rate: Rate { xp: row.try_get("xp")?, per_100_words: row.try_get("per_100_words")? },
                since: MessageId(row.try_get("since")?),
                until: until.map(MessageId),
            });
        }
        Ok(Rates(rates.into_iter().into_group_map_by(|it| it.place)))
    }

    /// Ends a place's rate, whichever campaign's it is. Rates that ended before `forget` are deleted.
    pub async fn end_rate(&mut self, place: ChannelId, until: MessageId, forget: MessageId) -> Result<()> {
        let update =
            query("UPDATE rates SET until = ?2 WHERE place = ?1 AND until IS NULL; DELETE FROM rates WHERE until < ?3");
        update.bind(place.0).bind(until.0).bind(forget.0).execute(self.sql().await?).await?;
        Ok(())
    }

    /// Gives a rate to a place that has none.
    pub async fn add_rate(
        &mut self,
        place: ChannelId,
        campaign: CampaignId,
        rate: Rate,
        since: MessageId,
    ) -> Result<()> {
        let insert = query("REPLACE INTO rates (place, campaign, since, xp, per_100_words) VALUES (?, ?, ?, ?, ?)");
        let insert = insert.bind(place.0).bind(campaign.0).bind(since.0).bind(rate.xp).bind(rate.per_100_words);
        insert.execute(self.sql().await?).await?;
        Ok(())
    }
}
