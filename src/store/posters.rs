//! What is known of the people who post: their characters, and whom they want their posts to pay.

use sqlx::{Row, query};

use super::connection::body_of;
use super::{Db, Result, json, parse};
use crate::record::{CampaignId, CharacterId, Poster, Presence, Status, UserId};

/// As much of a present character as it takes to tell whose a post is.
#[derive(Clone, Debug)]
pub struct OwnCharacter {
    pub campaign: CampaignId,
    pub id: CharacterId,
    pub player: Option<UserId>,
    pub name: String,
    pub name_key: String,
    pub presence: Presence,
    pub status: Status,
    /// Whether their player chose them with `/character use`.
    pub is_favourite: bool,
}

impl Db {
    /// These people's present characters in all campaigns, oldest first.
    pub async fn characters_played_by(&mut self, people: &[UserId]) -> Result<Vec<OwnCharacter>> {
        let select = query(
            "SELECT campaign, id, player, name_key, body ->> 'name' AS name, body -> 'presence' AS presence,
                 body -> 'status' AS status_name, EXISTS (
                     SELECT 1 FROM favourites
                     WHERE favourites.campaign = characters.campaign AND user = player AND character = characters.id
                 ) AS is_favourite
             FROM characters INDEXED BY characters_by_player
             WHERE campaign IN (SELECT id FROM campaigns WHERE hidden_until IS NULL) AND status IS NOT NULL
               AND player IN (SELECT CAST(value AS INTEGER) FROM json_each(?))
             ORDER BY id",
        );
        let mut characters = Vec::new();
        for row in self.rows(select.bind(json(&people))).await? {
            characters.push(OwnCharacter {
                campaign: CampaignId(row.try_get("campaign")?),
                id: CharacterId(row.try_get("id")?),
                player: Some(UserId(row.try_get("player")?)),
                name: row.try_get("name")?,
                name_key: row.try_get("name_key")?,
                presence: parse(row.try_get("presence")?)?,
                status: parse(row.try_get("status_name")?)?,
                is_favourite: row.try_get("is_favourite")?,
            });
        }
        Ok(characters)
    }

    pub async fn poster(&mut self, campaign: CampaignId, player: UserId) -> Result<Poster> {
        let select = query("SELECT body FROM posters WHERE campaign = ? AND user = ?").bind(campaign.0).bind(player.0);
        Ok(self.body(select).await?.unwrap_or_else(|| Poster::new(player)))
    }

    /// What is stored of a campaign's players, in the order of their ids.
    pub async fn posters_in(&mut self, campaign: CampaignId) -> Result<Vec<Poster>> {
        self.bodies(query("SELECT body FROM posters WHERE campaign = ? ORDER BY user").bind(campaign.0)).await
    }

    /// What is stored of these people, in all campaigns.
    pub async fn posters_among(&mut self, people: &[UserId]) -> Result<Vec<(CampaignId, Poster)>> {
        let select = query(
            "SELECT body, campaign FROM posters
             WHERE campaign IN (SELECT id FROM campaigns) AND user IN (SELECT CAST(value AS INTEGER) FROM json_each(?))",
        );
        let mut posters = Vec::new();
        for row in self.rows(select.bind(json(&people))).await? {
            posters.push((CampaignId(row.try_get(1)?), body_of(&row)?));
        }
        Ok(posters)
    }

    /// Stores what is known of a player. One of whom there is nothing to know has no row.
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
