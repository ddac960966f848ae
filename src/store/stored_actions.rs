//! What a button would do, where that does not fit in the button's id.

use rules::sword_world::Class;
use serde::{Deserialize, Serialize};
use sqlx::query;

use super::{Db, Result, json, parse};
use crate::record::{Campaign, CampaignId, Character, CharacterId, EntryNo, InteractionId, UserId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum StoredAction {
    PayAgain {
        first: EntryNo,
        fingerprint: i64,
        gm_character: Option<CharacterId>,
    },
    TakeAnyway {
        character: CharacterId,
        feat: String,
    },
    LearnAnyway {
        character: CharacterId,
        lesson: String,
    },
    /// What a rolled character was last asked for as.
    RolledAs {
        name: String,
        class: Option<Class>,
    },
    /// With the session that was open at the roll, if any.
    NoteFailure {
        session: Option<EntryNo>,
        character: CharacterId,
    },
    /// Likewise for a roller who has several characters, and had not said which is their usual one.
    NoteOwnFailure {
        session: Option<EntryNo>,
        roller: UserId,
    },
    /// The file itself is kept beside this, since Discord's address for it expires.
    Import {
        player: Option<UserId>,
    },
}

/// Files are large, so each user's older previews make way for the newer.
const FILES_KEPT: u32 = 5;

impl Db {
    /// An offer goes by the interaction that it answers.
    pub async fn store_action(
        &mut self,
        id: InteractionId,
        campaign: Option<CampaignId>,
        user: UserId,
        offer: &StoredAction,
        file: Option<&[u8]>,
    ) -> Result<()> {
        query(
            "INSERT INTO stored_actions (id, campaign, user, body, file) VALUES (?1, ?2, ?3, ?4, ?5);
             DELETE FROM stored_actions WHERE ?5 IS NOT NULL AND id IN (
                 SELECT id FROM stored_actions WHERE user = ?3 AND file IS NOT NULL ORDER BY id DESC LIMIT -1 OFFSET ?6)",
        )
        .bind(id.0)
        .bind(campaign.map(|id| id.0))
        .bind(user.0)
        .bind(json(offer))
        .bind(file)
        .bind(FILES_KEPT)
        .execute(self.sql())
        .await?;
        Ok(())
    }

    /// Closes an offer, and returns it if it was open.
    pub async fn take_action(&mut self, id: InteractionId) -> Result<Option<StoredAction>> {
        self.body(query("DELETE FROM stored_actions WHERE id = ? RETURNING body").bind(id.0)).await
    }

    /// An open offer that was made to this user, with its file.
    pub async fn offered_file(&mut self, id: InteractionId, user: UserId) -> Result<Option<(StoredAction, Vec<u8>)>> {
        let select =
            sqlx::query_as("SELECT body, file FROM stored_actions WHERE id = ? AND user = ? AND file IS NOT NULL");
        let row: Option<(String, _)> = select.bind(id.0).bind(user.0).fetch_optional(self.sql()).await?;
        row.map(|(body, file)| Ok((parse(&body)?, file))).transpose()
    }

    /// Deletes the actions that are for a character, and the previews that may hold them.
    pub async fn forget_character_in_actions(&mut self, campaign: CampaignId, character: &Character) -> Result<()> {
        let delete =
            query("DELETE FROM stored_actions WHERE campaign = ? AND (body ->> 'character' = ? OR instr(file, ?))");
        delete.bind(campaign.0).bind(character.id.0).bind(character.name.as_bytes()).execute(self.sql()).await?;
        Ok(())
    }

    /// Deletes the previews that may hold a campaign.
    pub async fn forget_campaign_in_actions(&mut self, campaign: &Campaign) -> Result<()> {
        let delete = query(
            "DELETE FROM stored_actions WHERE campaign IS NULL AND (instr(file, ?) OR substr(file, 1, 2) = x'1f8b')",
        );
        delete.bind(campaign.name.as_bytes()).execute(self.sql()).await?;
        Ok(())
    }

    /// Deletes the actions that a user stored or is named in, and the previews that may name them.
    pub async fn forget_user_in_actions(&mut self, user: UserId) -> Result<()> {
        let delete = query(
            "DELETE FROM stored_actions WHERE user = ?1 OR instr(body, ?2) OR instr(file, CAST(?2 AS BLOB)) OR substr(file, 1, 2) = x'1f8b'",
        );
        delete.bind(user.0).bind(user.to_string()).execute(self.sql()).await?;
        Ok(())
    }
}
