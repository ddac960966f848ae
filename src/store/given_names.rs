//! The names that characters' traits and items go by in a campaign, so that completion reads no sheet.
//!
//! These tables repeat part of the characters' bodies. A name keeps its first spelling until all who ever had it are
//! deleted.

use std::collections::{BTreeSet, HashMap};

use rules::names::{key, search_key};
use strum::{IntoStaticStr, VariantArray};

use super::statements::Statements;
use super::{Db, Result, json};
use crate::record::{CampaignId, Character, CharacterId};

#[derive(Clone, Copy, Debug, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum NameKind {
    Trait,
    Item,
}

impl NameKind {
    fn held_by(self, character: Option<&Character>) -> BTreeSet<&str> {
        let Some(character) = character.filter(|it| it.is_present()) else { return BTreeSet::new() };
        match self {
            Self::Trait => character.traits.ratings.keys().map(String::as_str).collect(),
            Self::Item => character.items.iter().map(|(name, _)| name).collect(),
        }
    }

    fn name(self) -> &'static str {
        self.into()
    }
}

/// Stores the names that characters have come to hold, or have lost. Each comes with what the file has of them.
pub(super) fn push_names(
    statements: &mut Statements,
    campaign: CampaignId,
    characters: &[(&Character, Option<&Character>)],
) {
    let mut moved = Vec::new();
    for &(new, stored) in characters {
        for &kind in NameKind::VARIANTS {
            let before = kind.held_by(stored);
            let now = kind.held_by(Some(new));
            moved.extend(before.difference(&now).map(|&name| (kind, name, new.id, false)));
            moved.extend(now.difference(&before).map(|&name| (kind, name, new.id, true)));
        }
    }
    let spell = "INSERT OR IGNORE INTO given_names (campaign, kind, key, name, search_key) VALUES {rows}";
    statements.push_rows(spell, moved.iter().filter(|(.., is_held)| *is_held), |row, &(kind, name, ..)| {
        row.bind(campaign.0).bind(kind.name()).bind(key(name)).bind(name.to_owned()).bind(search_key(name))
    });
    let hold = "REPLACE INTO name_holders (campaign, kind, key, character, held) VALUES {rows}";
    statements.push_rows(hold, moved, |row, (kind, name, character, is_held)| {
        row.bind(campaign.0).bind(kind.name()).bind(key(name)).bind(character.0).bind(is_held)
    });
}

impl Db {
    /// The first spelling of each of these keys that the campaign has had.
    pub async fn spellings(
        &mut self,
        campaign: CampaignId,
        kind: NameKind,
        keys: &[String],
    ) -> Result<HashMap<String, String>> {
        let select = sqlx::query_as(
            "SELECT key, name FROM given_names WHERE campaign = ? AND kind = ? AND key IN (SELECT value FROM json_each(?))",
        );
        let select = select.bind(campaign.0).bind(kind.name()).bind(json(&keys));
        Ok(select.fetch_all(self.sql().await?).await?.into_iter().collect())
    }

    /// A page of the names that have a search key in them, once for each character who holds one.
    pub async fn holders_like(
        &mut self,
        campaign: CampaignId,
        kind: NameKind,
        part: &str,
        skip: u32,
        most: u32,
    ) -> Result<Vec<(String, CharacterId)>> {
        let select = sqlx::query_as(
            "SELECT name, character FROM given_names AS given CROSS JOIN name_holders AS holder INDEXED BY names_by_key
                 ON holder.campaign = ?1 AND holder.kind = ?2 AND holder.key = given.key AND held = 1
             WHERE given.campaign = ?1 AND given.kind = ?2 AND instr(search_key, ?3)
             ORDER BY given.key, character LIMIT ?4 OFFSET ?5",
        );
        let select = select.bind(campaign.0).bind(kind.name()).bind(part).bind(most).bind(skip);
        let rows: Vec<(String, u32)> = select.fetch_all(self.sql().await?).await?;
        Ok(rows.into_iter().map(|(name, id)| (name, CharacterId(id))).collect())
    }

    /// Some of the names that anyone holds, and that have `part` in them.
    pub async fn names_like(
        &mut self,
        campaign: CampaignId,
        kind: NameKind,
        part: &str,
        most: u32,
    ) -> Result<Vec<String>> {
        let select = sqlx::query_scalar(
            "SELECT name FROM given_names AS given WHERE campaign = ?1 AND kind = ?2 AND instr(search_key, ?3) AND EXISTS (
                 SELECT 1 FROM name_holders INDEXED BY names_by_key
                 WHERE campaign = ?1 AND kind = ?2 AND key = given.key AND held = 1)
             LIMIT ?4",
        );
        Ok(select
            .bind(campaign.0)
            .bind(kind.name())
            .bind(search_key(part))
            .bind(most)
            .fetch_all(self.sql().await?)
            .await?)
    }
}
