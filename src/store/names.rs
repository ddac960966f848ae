//! The display name that each player and GM last went by, since a phone shows a mention in a card as a raw id.

use std::collections::HashMap;

use sqlx::{Row, query};

use super::commit::is_on_record;
use super::connection::Select;
use super::{Db, Result, json};
use crate::record::UserId;

pub type Names = HashMap<UserId, String>;

impl Db {
    /// The names of those of these users who have been seen.
    pub async fn names(&mut self, users: &[UserId]) -> Result<Names> {
        let select =
            query("SELECT user, name FROM names WHERE user IN (SELECT CAST(value AS INTEGER) FROM json_each(?))");
        self.with_unwritten(select.bind(json(&users))).await
    }

    pub async fn all_names(&mut self) -> Result<Names> {
        self.with_unwritten(query("SELECT user, name FROM names")).await
    }

    async fn with_unwritten(&mut self, select: Select<'_>) -> Result<Names> {
        let mut names = Names::new();
        for row in self.rows(select).await? {
            names.insert(UserId(row.try_get(0)?), row.try_get(1)?);
        }
        names.extend(self.schedule().unwritten(self.guild()).names);
        Ok(names)
    }

    pub(super) async fn drop_unused_names(&mut self) -> Result<()> {
        query(concat!("DELETE FROM names WHERE NOT ", is_on_record!())).execute(self.sql().await?).await?;
        Ok(())
    }
}
