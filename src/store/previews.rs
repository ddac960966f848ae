//! What the `Import` button under a preview would bring in. It is kept, since Discord's address for a file expires.

use rules::names::key;
use sqlx::query;

use super::{Db, Result, StoredAction, json, parse};
use crate::record::{CampaignId, InteractionId, UserId};

/// How many of a member's previews of characters are kept, and in how many bytes. The newest always is.
const PREVIEWS: u32 = 5;
const PREVIEW_BYTES: u32 = 2 << 20;
/// The name in a preview that stands for more than can be listed: an export's users, or whoever is in a file that is
/// kept unread.
pub const ANYONE: &str = "*";

impl Db {
    /// Keeps what was read, and drops those of the member's older previews that no longer fit.
    ///
    /// With no campaign it is a whole export, of which a member has one. `names` are the characters in it, or an
    /// export's campaigns and users: deleting one of those drops it.
    pub async fn store_preview(
        &mut self,
        id: InteractionId,
        campaign: Option<CampaignId>,
        user: UserId,
        action: &StoredAction,
        bytes: Vec<u8>,
        names: &[&str],
    ) -> Result<()> {
        let keys: Vec<String> = names.iter().map(|name| key(name)).collect();
        let insert =
            query("INSERT INTO stored_actions (id, campaign, user, body, names, file) VALUES (?, ?, ?, ?, ?, ?)");
        let insert = insert.bind(id.0).bind(campaign.map(|id| id.0)).bind(user.0).bind(json(action)).bind(json(&keys));
        insert.bind(bytes).execute(self.sql().await?).await?;
        let make_room = query(
            "DELETE FROM stored_actions WHERE id IN (
                 SELECT id FROM (
                     SELECT id, count(*) OVER newer AS previews, sum(bytes) OVER newer AS bytes FROM (
                         SELECT id, length(file) AS bytes FROM stored_actions INDEXED BY previews_by_user
                         WHERE user = ?1 AND names IS NOT NULL AND (campaign IS NULL) = ?2)
                     WINDOW newer AS (ORDER BY id = ?3 DESC, id DESC))
                 WHERE id != ?3 AND (?2 OR previews > ?4 OR bytes > ?5))",
        );
        let make_room = make_room.bind(user.0).bind(campaign.is_none()).bind(id.0);
        make_room.bind(PREVIEWS).bind(PREVIEW_BYTES).execute(self.sql().await?).await?;
        Ok(())
    }

    /// One of this member's previews, if it is still kept.
    pub async fn preview(&mut self, id: InteractionId, user: UserId) -> Result<Option<(StoredAction, Vec<u8>)>> {
        let select =
            sqlx::query_as("SELECT body, file FROM stored_actions WHERE id = ? AND user = ? AND file IS NOT NULL");
        let row: Option<(String, _)> = select.bind(id.0).bind(user.0).fetch_optional(self.sql().await?).await?;
        row.map(|(body, file)| Ok((parse(&body)?, file))).transpose()
    }

    /// Drops the previews that hold a character of this name in a campaign, or, with none, a campaign of this name.
    pub(super) async fn drop_previews_of(&mut self, campaign: Option<CampaignId>, name: &str) -> Result<()> {
        let delete = query(
            "DELETE FROM stored_actions INDEXED BY previews_by_user
             WHERE names IS NOT NULL AND campaign IS ?1
                 AND (?2 IN (SELECT value FROM json_each(names)) OR (?1 IS NOT NULL AND names = json_array(?3)))",
        );
        delete.bind(campaign.map(|id| id.0)).bind(key(name)).bind(ANYONE).execute(self.sql().await?).await?;
        Ok(())
    }
}
