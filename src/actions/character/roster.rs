//! `/party`: the campaign's characters, a page at a time.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use itertools::Itertools;
use rules::levels::LevelTable;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::actions::{CampaignAccess, Page, Result};
use crate::record::{Campaign, Character, Status, Timestamp, UserId};
use crate::refusal::Refusal;
use crate::store::{LevelRange, RosterFilter};

const PER_PAGE: u32 = 10;

/// What a roster is sorted by. In any order the active come first, then the dead, then the retired.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Order {
    #[default]
    #[serde(rename = "n")]
    Name,
    /// The highest level first, and within a level the highest total.
    #[serde(rename = "l")]
    Level,
    #[serde(rename = "s")]
    LongestWithoutSession,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub order: Order,
    pub min_level: Option<u32>,
    pub max_level: Option<u32>,
    pub player: Option<UserId>,
    pub status: Option<Status>,
}

pub struct Roster {
    pub campaign: Campaign,
    pub filter: Filter,
    /// The characters on the page, with when each last played.
    pub characters: Page<(Character, Option<Timestamp>)>,
}

pub async fn roster(access: &mut CampaignAccess, filter: Filter, page: u32) -> Result<Roster> {
    if filter.min_level.zip(filter.max_level).is_some_and(|(least, most)| least > most) {
        return Err(Refusal::RangeReversed("min-level", "max-level").into());
    }
    if filter.min_level.or(filter.max_level).is_some() || filter.order == Order::Level {
        access.require_levels()?;
    }
    let skip = page.saturating_mul(PER_PAGE);
    let characters = if filter.player.is_some() || filter.order == Order::LongestWithoutSession {
        sorted(access, filter).await?.into_iter().skip(skip as usize).take(PER_PAGE as usize + 1).collect()
    } else {
        indexed_page(access, filter, skip).await?
    };
    let played = last_played(access, &characters).await?;
    let characters = Page::new(characters.into_iter().zip(played).collect(), page, PER_PAGE);
    Ok(Roster { campaign: access.campaign.clone(), filter, characters })
}

/// Reads one page, and one character more, by an index.
async fn indexed_page(access: &mut CampaignAccess, filter: Filter, skip: u32) -> Result<Vec<Character>> {
    let campaign = &access.campaign;
    let mut wanted = RosterFilter { status: filter.status, levels: None };
    if filter.min_level.is_some() || filter.max_level.is_some() {
        let least = filter.min_level.unwrap_or(0);
        let most = filter.max_level.unwrap_or(u32::MAX);
        if campaign.buys_levels() {
            wanted.levels = Some(LevelRange::Bought(least.into()..=most.into()));
        } else {
            let Some(totals) = totals_between(&campaign.settings.levels, least, most) else { return Ok(Vec::new()) };
            wanted.levels = Some(LevelRange::Totals(totals));
        }
    }
    if filter.order == Order::Level {
        Ok(access.db.roster_by_level(campaign.id, &wanted, skip, PER_PAGE + 1).await?)
    } else {
        Ok(access.db.roster_by_name(campaign.id, &wanted, skip, PER_PAGE + 1).await?)
    }
}

/// The totals of XP whose level is from `least` to `most`, if the table has any such level.
fn totals_between(table: &LevelTable, least: u32, most: u32) -> Option<RangeInclusive<i64>> {
    if most == 0 {
        return None;
    }
    // A total below the table's first is of level 1 too.
    let lowest = if least <= 1 { i64::MIN } else { table.threshold(least)? };
    let next_level = most.checked_add(1).and_then(|level| table.threshold(level));
    Some(lowest..=next_level.map_or(i64::MAX, |total| total - 1))
}

/// All who pass a filter, in its order. It is for one player's few characters, and for the order that no index has.
async fn sorted(access: &mut CampaignAccess, filter: Filter) -> Result<Vec<Character>> {
    let mut characters = match filter.player {
        Some(player) => access.db.characters_of(access.campaign.id, player).await?,
        None => access.db.present_characters(access.campaign.id).await?,
    };
    let levels = filter.min_level.unwrap_or(0)..=filter.max_level.unwrap_or(u32::MAX);
    characters
        .retain(|it| levels.contains(&access.campaign.level_of(it)) && filter.status.is_none_or(|s| s == it.status));
    let played = match filter.order {
        Order::LongestWithoutSession => last_played(access, &characters).await?,
        Order::Name | Order::Level => vec![None; characters.len()],
    };
    let place = |(it, played): &(Character, Option<Timestamp>)| {
        let level = (filter.order == Order::Level).then(|| Reverse((access.campaign.level_of(it), it.xp_total())));
        (it.status, level, *played, rules::names::key(&it.name))
    };
    Ok(characters.into_iter().zip(played).sorted_by_cached_key(place).map(|(character, _)| character).collect())
}

async fn last_played(access: &mut CampaignAccess, characters: &[Character]) -> Result<Vec<Option<Timestamp>>> {
    Ok(access.db.last_played(access.campaign.id, &characters.iter().map(|it| it.id).collect_vec()).await?)
}
