//! What a button would do, where that does not fit in the button's id.

use serde::{Deserialize, Serialize};
use sqlx::query;
use strum::EnumCount;

use super::{ANYONE, Db, Result, WaitingUpdate, json};
use crate::record::{
    Campaign, CampaignId, Character, CharacterId, Digest, EntryNo, Event, GameOffer, InteractionId, Setting, UserId,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, EnumCount)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum StoredAction {
    PayAgain {
        first: EntryNo,
        fingerprint: Digest,
        gm_character: Option<CharacterId>,
    },
    /// A payout to everyone, who were these.
    PayAll {
        party: Vec<CharacterId>,
        event: Event,
        fingerprint: Digest,
        gm_character: Option<CharacterId>,
    },
    /// With the digest of the levels that it was said to lower.
    SetAnyway {
        setting: Setting,
        value: String,
        shown: Digest,
    },
    /// The file itself is kept beside this, since Discord's address for it expires.
    Import {
        player: Option<UserId>,
    },
    /// What was read from a file of characters is kept beside this.
    Read {
        player: Option<UserId>,
        /// The preview that asked about the file, and so keeps it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        asked_by: Option<InteractionId>,
    },
    Mark {
        character: CharacterId,
        name: String,
    },
    /// The text of a rulebook is kept beside this.
    Rulebook,
    Update(WaitingUpdate),
    #[serde(untagged)]
    Game(GameOffer),
}

impl Db {
    /// An offer goes by the interaction that it answers.
    pub async fn store_action(
        &mut self,
        id: InteractionId,
        campaign: Option<CampaignId>,
        user: UserId,
        offer: &StoredAction,
    ) -> Result<()> {
        let insert = query("INSERT INTO stored_actions (id, campaign, user, body) VALUES (?, ?, ?, ?)");
        insert
            .bind(id.0)
            .bind(campaign.map(|id| id.0))
            .bind(user.0)
            .bind(json(offer))
            .execute(self.sql().await?)
            .await?;
        Ok(())
    }

    /// Closes an offer, and returns it if it was open.
    pub async fn take_action(&mut self, id: InteractionId) -> Result<Option<StoredAction>> {
        self.body(query("DELETE FROM stored_actions WHERE id = ? RETURNING body").bind(id.0)).await
    }

    /// Deletes the actions that are for a character, and the previews that hold them.
    pub async fn forget_character_in_actions(&mut self, campaign: CampaignId, character: &Character) -> Result<()> {
        let delete = query(
            "DELETE FROM stored_actions WHERE campaign = ?1
                 AND (body ->> 'character' = ?2 OR ?2 IN (SELECT value FROM json_each(body, '$.party')))",
        );
        delete.bind(campaign.0).bind(character.id.0).execute(self.sql().await?).await?;
        self.drop_previews_of(Some(campaign), &character.name).await
    }

    /// Deletes the previews that hold a campaign.
    pub async fn forget_campaign_in_actions(&mut self, campaign: &Campaign) -> Result<()> {
        self.drop_previews_of(None, &campaign.name).await
    }

    /// Deletes the actions that a user stored or is named in, and the previews that may name them.
    pub async fn forget_user_in_actions(&mut self, user: UserId) -> Result<()> {
        let delete = query(
            "DELETE FROM stored_actions WHERE user = ?1 OR instr(body, ?2) OR CASE
                 WHEN campaign IS NULL AND names != '[]' THEN instr(names, ?2) OR instr(names, json_quote(?3))
                 ELSE instr(file, CAST(?2 AS BLOB)) OR substr(file, 1, 2) = x'1f8b' OR names = json_array(?3) END",
        );
        delete.bind(user.0).bind(user.to_string()).bind(ANYONE).execute(self.sql().await?).await?;
        Ok(())
    }
}
