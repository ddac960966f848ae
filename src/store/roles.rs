//! The level roles that the bot answers for.

use serde::{Deserialize, Serialize};
use sqlx::query;

use super::{Db, Result, json};
use crate::record::{CampaignId, RoleId, UserId};

/// Why a role could not be given or taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RoleObstacle {
    NoPermission,
    Outranked(RoleId),
    Deleted,
    /// Discord refused, though nothing that the bot can see is wrong.
    Unclear(RoleId),
}

impl Db {
    /// The roles that a user earned at some time, and may still hold.
    pub async fn granted_roles(&mut self, user: UserId) -> Result<Vec<RoleId>> {
        let select = sqlx::query_scalar("SELECT role FROM granted_roles WHERE user = ?").bind(user.0);
        Ok(select.fetch_all(self.sql().await?).await?.into_iter().map(RoleId).collect())
    }

    pub async fn set_granted(&mut self, user: UserId, roles: &[RoleId], granted: bool) -> Result<()> {
        let write = query(if granted {
            "INSERT OR IGNORE INTO granted_roles (user, role) SELECT ?, CAST(value AS INTEGER) FROM json_each(?)"
        } else {
            "DELETE FROM granted_roles WHERE user = ? AND role IN (SELECT CAST(value AS INTEGER) FROM json_each(?))"
        });
        if !roles.is_empty() {
            write.bind(user.0).bind(json(&roles)).execute(self.sql().await?).await?;
        }
        Ok(())
    }

    /// Everyone who plays in a campaign, or holds a level role.
    pub async fn role_candidates(&mut self, campaign: CampaignId) -> Result<Vec<UserId>> {
        let select = sqlx::query_scalar(
            "SELECT player FROM characters WHERE campaign = ? AND player IS NOT NULL AND status IS NOT NULL
             UNION SELECT user FROM granted_roles",
        );
        Ok(select.bind(campaign.0).fetch_all(self.sql().await?).await?.into_iter().map(UserId).collect())
    }
}
