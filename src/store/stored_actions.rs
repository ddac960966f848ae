//! What a button would do, where that does not fit in the button's id.

use serde::{Deserialize, Serialize};
use sqlx::query;

use super::{Db, Result, json, parse};
use crate::record::{CampaignId, CharacterId, EntryNo, InteractionId, UserId};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum StoredAction {
    PayAgain {
        first: EntryNo,
        fingerprint: i64,
    },
    TakeAnyway {
        character: CharacterId,
        feat: String,
    },
    NoteFailure {
        session: EntryNo,
        character: CharacterId,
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
            "INSERT INTO offers VALUES (?1, ?2, ?3, ?4, ?5);
             DELETE FROM offers WHERE ?5 IS NOT NULL AND id IN (
                 SELECT id FROM offers WHERE user = ?3 AND file IS NOT NULL ORDER BY id DESC LIMIT -1 OFFSET ?6)",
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
        self.body(query("DELETE FROM offers WHERE id = ? RETURNING body").bind(id.0)).await
    }

    /// An open offer that was made to this user, with its file.
    pub async fn offered_file(&mut self, id: InteractionId, user: UserId) -> Result<Option<(StoredAction, Vec<u8>)>> {
        let select = sqlx::query_as("SELECT body, file FROM offers WHERE id = ? AND user = ? AND file IS NOT NULL");
        let row: Option<(String, _)> = select.bind(id.0).bind(user.0).fetch_optional(self.sql()).await?;
        row.map(|(body, file)| Ok((parse(&body)?, file))).transpose()
    }
}
