//! The level roles that the bot has given.

use sqlx::query;

use super::{Db, Result};
use crate::record::{CampaignId, RoleId, UserId};

impl Db {
    pub async fn granted_roles(&mut self, user: UserId) -> Result<Vec<RoleId>> {
        let select = sqlx::query_scalar("SELECT role FROM granted_roles WHERE user = ?").bind(user.0);
        Ok(select.fetch_all(self.sql()).await?.into_iter().map(RoleId).collect())
    }

    pub async fn set_granted(&mut self, user: UserId, role: RoleId, granted: bool) -> Result<()> {
        let write = query(if granted {
            "INSERT OR IGNORE INTO granted_roles (user, role) VALUES (?, ?)"
        } else {
            "DELETE FROM granted_roles WHERE user = ? AND role = ?"
        });
        write.bind(user.0).bind(role.0).execute(self.sql()).await?;
        Ok(())
    }

    /// Everyone who plays in a campaign, or holds a level role.
    pub async fn role_candidates(&mut self, campaign: CampaignId) -> Result<Vec<UserId>> {
        let select = sqlx::query_scalar(
            "SELECT player FROM characters WHERE campaign = ? AND player IS NOT NULL AND status IS NOT NULL
             UNION SELECT user FROM granted_roles",
        );
        Ok(select.bind(campaign.0).fetch_all(self.sql()).await?.into_iter().map(UserId).collect())
    }
}
