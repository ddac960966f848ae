//! What players have asked for.

use sqlx::query;

use super::{Db, Result, json};
use crate::record::{Balance, CampaignId, CharacterId, EntryNo, Request, RequestState};

impl Db {
    /// Stores a request, or deletes it if it is withdrawn.
    pub async fn save_request(&mut self, campaign: CampaignId, request: &Request) -> Result<()> {
        let write = if request.state == RequestState::Withdrawn {
            query("DELETE FROM requests WHERE campaign = ? AND id = ?").bind(campaign.0).bind(request.id.0)
        } else {
            let upsert = query("REPLACE INTO requests (campaign, id, character, waiting, body) VALUES (?, ?, ?, ?, ?)");
            let upsert = upsert.bind(campaign.0).bind(request.id.0).bind(request.character.0);
            upsert.bind(request.state == RequestState::Waiting).bind(json(request))
        };
        write.execute(self.sql().await?).await?;
        Ok(())
    }

    pub async fn request(&mut self, campaign: CampaignId, id: EntryNo) -> Result<Option<Request>> {
        self.body(query("SELECT body FROM requests WHERE campaign = ? AND id = ?").bind(campaign.0).bind(id.0)).await
    }

    /// A page of the requests that wait, oldest first.
    pub async fn requests_waiting(&mut self, campaign: CampaignId, skip: u32, most: u32) -> Result<Vec<Request>> {
        let select = query(
            "SELECT body FROM requests INDEXED BY requests_waiting
             WHERE campaign = ? AND waiting ORDER BY id LIMIT ? OFFSET ?",
        );
        self.bodies(select.bind(campaign.0).bind(most).bind(skip)).await
    }

    /// The oldest request that waits and is for this balance.
    pub async fn request_waiting_for(&mut self, campaign: CampaignId, balance: &Balance) -> Result<Option<Request>> {
        let select = query(
            "SELECT body FROM requests INDEXED BY requests_waiting
             WHERE campaign = ? AND waiting AND body ->> 'balance' = ? ORDER BY id LIMIT 1",
        );
        self.body(select.bind(campaign.0).bind(balance.to_string())).await
    }

    /// The requests of these characters that wait, oldest first.
    pub async fn requests_waiting_of(&mut self, campaign: CampaignId, of: &[CharacterId]) -> Result<Vec<Request>> {
        let select = query(
            "SELECT body FROM requests INDEXED BY requests_by_character
             WHERE campaign = ? AND character IN (SELECT value FROM json_each(?)) AND waiting = 1 ORDER BY +id",
        );
        self.bodies(select.bind(campaign.0).bind(json(&of))).await
    }
}
