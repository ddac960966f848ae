//! The newer sheets that players have sent, and that wait for a GM.

use serde::{Deserialize, Serialize};
use sqlx::query;

use super::{Db, Result, StoredAction, json};
use crate::record::{CampaignId, CharacterId, Described, Digest, InteractionId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WaitingUpdate {
    pub character: CharacterId,
    pub described: Described,
    /// The digest of the differences that its announcement shows.
    pub shown: Digest,
}

impl Db {
    pub async fn waiting_update(&mut self, campaign: CampaignId, id: InteractionId) -> Result<Option<WaitingUpdate>> {
        let select = query("SELECT body FROM stored_actions WHERE id = ? AND campaign = ?").bind(id.0).bind(campaign.0);
        Ok(if let Some(StoredAction::Update(update)) = self.body(select).await? { Some(update) } else { None })
    }

    /// The characters that have an update waiting.
    pub async fn updates_waiting(&mut self, campaign: CampaignId) -> Result<Vec<CharacterId>> {
        let select = sqlx::query_scalar(
            "SELECT body ->> 'character' FROM stored_actions INDEXED BY updates_waiting
             WHERE campaign = ? AND body ->> 'kind' = 'update'",
        );
        Ok(select.bind(campaign.0).fetch_all(self.sql().await?).await?.into_iter().map(CharacterId).collect())
    }

    /// Those of these characters that have an update waiting, each with its id.
    pub async fn updates_of(
        &mut self,
        campaign: CampaignId,
        characters: &[CharacterId],
    ) -> Result<Vec<(CharacterId, InteractionId)>> {
        let select = sqlx::query_as(
            "SELECT body ->> 'character', id FROM stored_actions INDEXED BY updates_waiting
             WHERE campaign = ? AND body ->> 'kind' = 'update' AND body ->> 'character' IN (SELECT value FROM json_each(?))",
        );
        let rows = select.bind(campaign.0).bind(json(&characters)).fetch_all(self.sql().await?).await?;
        Ok(rows.into_iter().map(|(character, id)| (CharacterId(character), InteractionId(id))).collect())
    }
}
