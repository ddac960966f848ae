//! Whether the bot is still in a server.

use serde::{Deserialize, Serialize};
use sqlx::SqliteConnection;

use super::{Db, FileSummary, Result};
use crate::record::{Timestamp, UserId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Membership {
    /// The application that last saw its bot in the server.
    pub application: UserId,
    /// When it noticed that the bot had been removed.
    pub removed_since: Option<Timestamp>,
}

impl Db {
    pub async fn membership(&mut self) -> Result<Option<Membership>> {
        Ok(FileSummary::read(self.sql().await?).await?.membership)
    }

    pub async fn set_membership(&mut self, membership: Membership) -> Result<()> {
        save(self.sql().await?, membership).await?;
        let index = self.store().index();
        let guild = self.guild();
        index.set(guild, None, FileSummary { membership: Some(membership), ..index.last_seen(guild) });
        Ok(())
    }
}

/// Stores the membership. It writes nothing if that is what the file says already.
pub(super) async fn save(connection: &mut SqliteConnection, membership: Membership) -> Result<()> {
    let upsert = sqlx::query(
        "REPLACE INTO membership (id, application, removed_since) SELECT 1, ?1, ?2
         WHERE NOT EXISTS (SELECT 1 FROM membership WHERE application = ?1 AND removed_since IS ?2)",
    );
    upsert.bind(membership.application.0).bind(membership.removed_since.map(|at| at.0)).execute(connection).await?;
    Ok(())
}
