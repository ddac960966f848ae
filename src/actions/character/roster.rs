//! `/party`: the campaign's characters, a page at a time.

use std::cmp::Reverse;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::actions::{CampaignAccess, Page, Result};
use crate::record::{Campaign, Character, Status, Timestamp, UserId};
use crate::refusal::Refusal;

const PER_PAGE: u32 = 10;

/// Within each, the active come first, then the dead, then the retired.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Order {
    #[default]
    #[serde(rename = "n")]
    Name,
    /// Highest first.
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
    /// With when each last played.
    pub characters: Page<(Character, Option<Timestamp>)>,
}

pub async fn roster(access: &mut CampaignAccess, filter: Filter, page: u32) -> Result<Roster> {
    if filter.min_level.zip(filter.max_level).is_some_and(|(least, most)| least > most) {
        return Err(Refusal::LevelsReversed.into());
    }
    let skip = page.saturating_mul(PER_PAGE);
    let characters = match filter == Filter::default() {
        true => access.db.roster(access.campaign.id, skip, PER_PAGE + 1).await?,
        false => sorted(access, filter).await?.into_iter().skip(skip as usize).take(PER_PAGE as usize + 1).collect(),
    };
    let played = last_played(access, &characters).await?;
    let characters = Page::new(characters.into_iter().zip(played).collect(), page, PER_PAGE);
    Ok(Roster { campaign: access.campaign.clone(), filter, characters })
}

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
