//! The display name that each player and GM last went by, since a phone shows a mention in a card as a raw id.

use std::collections::HashMap;

use sqlx::query;

use super::connection::Select;
use super::{Db, Result, json};
use crate::record::UserId;

pub type Names = HashMap<UserId, String>;

/// Whether the user `names.user` plays, runs a campaign or has made an entry. Nobody else's name is kept.
macro_rules! is_on_record {
    () => {
        "EXISTS (SELECT 1 FROM campaigns WHERE instr(campaigns.body, names.user)
             OR EXISTS (SELECT 1 FROM characters WHERE campaign = campaigns.id AND player = names.user AND status IS NOT NULL)
             OR EXISTS (SELECT 1 FROM entries WHERE campaign = campaigns.id AND actor = names.user AND in_effect))"
    };
}

/// Stores those of the names in its one parameter that have changed.
pub(super) const SAVE_NAMES: &str = concat!(
    "REPLACE INTO names (user, name)
     SELECT user, name FROM (SELECT CAST(key AS INTEGER) AS user, value AS name FROM json_each(?)) AS names
     WHERE name IS NOT (SELECT name FROM names AS stored WHERE stored.user = names.user) AND ",
    is_on_record!()
);

impl Db {
    /// Those of these users who have been seen.
    pub async fn names(&mut self, users: &[UserId]) -> Result<Names> {
        let select = query(
            "SELECT json_group_object(CAST(user AS TEXT), name) FROM names
             WHERE user IN (SELECT CAST(value AS INTEGER) FROM json_each(?))",
        );
        self.with_unwritten(select.bind(json(&users))).await
    }

    pub async fn all_names(&mut self) -> Result<Names> {
        self.with_unwritten(query("SELECT json_group_object(CAST(user AS TEXT), name) FROM names")).await
    }

    async fn with_unwritten(&mut self, select: Select<'_>) -> Result<Names> {
        let mut names: Names = self.body(select).await?.unwrap_or_default();
        names.extend(self.schedule().unwritten(self.guild()).names);
        Ok(names)
    }

    pub(super) async fn drop_unused_names(&mut self) -> Result<()> {
        query(concat!("DELETE FROM names WHERE NOT ", is_on_record!())).execute(self.sql().await?).await?;
        Ok(())
    }
}
