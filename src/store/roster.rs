//! A campaign's present characters, a page at a time: the active, then the dead, then the retired.

use std::ops::RangeInclusive;

use itertools::Itertools;
use sqlx::{AssertSqlSafe, query};
use strum::VariantArray;

use super::characters::status_column;
use super::connection::Select;
use super::{Db, Result, json};
use crate::record::{CampaignId, Character, Status};

/// The most characters that are sorted by name. No index has both a range of levels and the order of names, so a few
/// matches are found by level and sorted, and of more than these a page is soon found among the names.
const MOST_SORTED: i64 = 120;

const BY_LEVEL: &str = "characters_by_level";
const BY_NAME: &str = "characters_by_name";

/// Which characters a roster lists.
#[derive(Clone, Debug, Default)]
pub struct RosterFilter {
    pub status: Option<Status>,
    pub levels: Option<LevelRange>,
}

/// A range of levels, in terms of what is stored.
#[derive(Clone, Debug)]
pub enum LevelRange {
    /// The levels themselves, where they are bought.
    Bought(RangeInclusive<i64>),
    /// The totals of XP that come to those levels, where the level follows the total.
    Totals(RangeInclusive<i64>),
}

impl Db {
    /// A page of all the characters, by name.
    pub async fn roster(&mut self, campaign: CampaignId, skip: u32, most: u32) -> Result<Vec<Character>> {
        self.roster_by_name(campaign, &RosterFilter::default(), skip, most).await
    }

    /// A page of the characters who pass a filter, by name.
    pub async fn roster_by_name(
        &mut self,
        campaign: CampaignId,
        filter: &RosterFilter,
        skip: u32,
        most: u32,
    ) -> Result<Vec<Character>> {
        let index = if filter.levels.is_some() && self.are_few(campaign, filter).await? { BY_LEVEL } else { BY_NAME };
        self.bodies(filter.page(campaign, index, "status, name_key, id", skip, most)).await
    }

    /// A page of the characters who pass a filter, from the highest level and total down.
    pub async fn roster_by_level(
        &mut self,
        campaign: CampaignId,
        filter: &RosterFilter,
        skip: u32,
        most: u32,
    ) -> Result<Vec<Character>> {
        let order = "status, bought_level DESC, xp_total DESC, name_key, id";
        self.bodies(filter.page(campaign, BY_LEVEL, order, skip, most)).await
    }

    /// Whether at most [`MOST_SORTED`] characters pass a filter.
    async fn are_few(&mut self, campaign: CampaignId, filter: &RosterFilter) -> Result<bool> {
        let one_too_many = format!("SELECT id {} LIMIT 1 OFFSET ?5", filter.clauses(BY_LEVEL));
        Ok(self.integers(filter.select(campaign, one_too_many).bind(MOST_SORTED)).await?.is_empty())
    }
}

impl RosterFilter {
    /// The query for the bodies on one page. The page is chosen first, so that no other body is read.
    fn page(
        &self,
        campaign: CampaignId,
        index: &'static str,
        order: &'static str,
        skip: u32,
        most: u32,
    ) -> Select<'static> {
        let clauses = self.clauses(index);
        let sql = format!(
            "SELECT body FROM characters
             WHERE rowid IN (SELECT rowid {clauses} ORDER BY {order} LIMIT ?5 OFFSET ?6) ORDER BY {order}"
        );
        self.select(campaign, sql).bind(most).bind(skip)
    }

    /// The `FROM` and `WHERE` clauses for those who pass. [`Self::select`] binds their parameters, `?1` to `?4`.
    fn clauses(&self, index: &'static str) -> String {
        let levels = match self.levels {
            None => "true",
            Some(LevelRange::Bought(_)) => "bought_level BETWEEN ?3 AND ?4",
            Some(LevelRange::Totals(_)) => "bought_level = 0 AND xp_total BETWEEN ?3 AND ?4",
        };
        format!(
            "FROM characters INDEXED BY {index}
             WHERE campaign = ?1 AND status IS NOT NULL AND status IN (SELECT value FROM json_each(?2)) AND {levels}"
        )
    }

    /// A query around [`Self::clauses`], whose text is made of literals alone.
    fn select(&self, campaign: CampaignId, sql: String) -> Select<'static> {
        let statuses = if self.status.is_some() { self.status.as_slice() } else { Status::VARIANTS };
        let statuses = statuses.iter().copied().map(status_column).collect_vec();
        let range = match &self.levels {
            None => &(i64::MIN..=i64::MAX),
            Some(LevelRange::Bought(range) | LevelRange::Totals(range)) => range,
        };
        query(AssertSqlSafe(sql)).bind(campaign.0).bind(json(&statuses)).bind(*range.start()).bind(*range.end())
    }
}
