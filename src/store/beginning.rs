//! The start of an interaction's transaction, which makes sure that the interaction has its effect once.

use sqlx::query_as;

use super::connection::Transaction;
use super::{Db, Result};
use crate::record::{InteractionId, Timestamp};

/// How far back the ids of interactions are kept: a day's worth. Discord repeats an interaction only while it can be
/// answered, which is 15 minutes.
const IDS_KEPT: i64 = (24 * 60 * 60 * 1000) << 22;

impl Db {
    /// Starts the write transaction of an interaction. It gives false if that interaction was delivered before, or is so
    /// old that its id would have been let go. Age is judged by both the clock and the newest id, so that either can be
    /// wrong.
    pub async fn begin_once(&mut self, interaction: InteractionId, now: Timestamp) -> Result<bool> {
        if self.schedule().was_refused(self.guild(), interaction) {
            return Ok(false);
        }
        self.transaction = Some(Transaction::new());
        self.transaction().interaction = Some(interaction);
        let begin = query_as(
            "BEGIN IMMEDIATE;
             SELECT EXISTS (SELECT 1 FROM handled WHERE interaction = ?),
                 (SELECT min(interaction) FROM handled), (SELECT max(interaction) FROM handled)",
        );
        let (is_handled, oldest, newest): (bool, Option<i64>, Option<i64>) =
            begin.bind(interaction.0).fetch_one(self.sql().await?).await?;
        let is_too_old = interaction.0 < newest.unwrap_or(0).min(now.first_id()) - IDS_KEPT;
        if is_handled || is_too_old {
            return Ok(false);
        }
        let oldest_kept = interaction.0.min(now.first_id()) - IDS_KEPT;
        if oldest.is_some_and(|oldest| oldest < oldest_kept) {
            self.transaction().let_go_below = Some(oldest_kept);
        }
        Ok(true)
    }
}
