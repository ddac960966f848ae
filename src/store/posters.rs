//! What is known of the people who post: their characters, and whom they want their posts to pay.

use sqlx::query;

use super::{Db, Result, json};
use crate::record::{CampaignId, CharacterId, Poster, Presence, Status, UserId};

/// As much of a present character as it takes to tell whose a post is.
#[derive(Clone, Debug, serde::Deserialize)]
pub struct OwnCharacter {
    pub campaign: CampaignId,
    pub id: CharacterId,
    pub player: Option<UserId>,
    pub name: String,
    pub name_key: String,
    pub presence: Presence,
    pub status: Status,
    /// Their player chose them with `/character use`.
    pub is_favourite: bool,
}

impl Db {
    /// These people's present characters in all campaigns, oldest first.
    pub async fn characters_played_by(&mut self, people: &[UserId]) -> Result<Vec<OwnCharacter>> {
        let select = query(
            "SELECT json_group_array(json_object(
                 'campaign', campaign, 'id', id, 'name_key', name_key, 'name', body -> 'name', 'player', body -> 'player',
                 'presence', body -> 'presence', 'status', body -> 'status', 'is_favourite', json(iif(EXISTS (
                     SELECT 1 FROM favourites
                     WHERE favourites.campaign = characters.campaign AND user = player AND character = characters.id
                 ), 'true', 'false'))) ORDER BY id)
             FROM characters INDEXED BY characters_by_player
             WHERE campaign IN (SELECT id FROM campaigns WHERE hidden_until IS NULL) AND status IS NOT NULL
               AND player IN (SELECT CAST(value AS INTEGER) FROM json_each(?))",
        );
        Ok(self.body(select.bind(json(&people))).await?.unwrap_or_default())
    }

    pub async fn poster(&mut self, campaign: CampaignId, player: UserId) -> Result<Poster> {
        let select = query("SELECT body FROM posters WHERE campaign = ? AND user = ?").bind(campaign.0).bind(player.0);
        Ok(self.body(select).await?.unwrap_or_else(|| Poster::new(player)))
    }

    /// By their ids.
    pub async fn posters_in(&mut self, campaign: CampaignId) -> Result<Vec<Poster>> {
        self.bodies(query("SELECT body FROM posters WHERE campaign = ? ORDER BY user").bind(campaign.0)).await
    }

    /// What is stored of these people, in all campaigns.
    pub async fn posters_among(&mut self, people: &[UserId]) -> Result<Vec<(CampaignId, Poster)>> {
        let select = query(
            "SELECT json_array(campaign, json(body)) FROM posters
             WHERE campaign IN (SELECT id FROM campaigns) AND user IN (SELECT CAST(value AS INTEGER) FROM json_each(?))",
        );
        self.bodies(select.bind(json(&people))).await
    }

    /// A player of whom there is nothing to know has no row.
    pub async fn save_poster(&mut self, campaign: CampaignId, poster: &Poster) -> Result<()> {
        let write = query(
            "DELETE FROM posters WHERE campaign = ?1 AND user = ?2;
             INSERT INTO posters (campaign, user, body) SELECT ?1, ?2, ?3 WHERE ?3 IS NOT NULL",
        );
        let body = (*poster != Poster::new(poster.player)).then(|| json(poster));
        write.bind(campaign.0).bind(poster.player.0).bind(body).execute(self.sql().await?).await?;
        Ok(())
    }
}
