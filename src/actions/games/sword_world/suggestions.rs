//! What autocomplete offers of an adventurer.

use itertools::Itertools;
use rules::sword_world::{Build, Options, Quote};

use super::{adventurer, shards};
use crate::actions::suggestions::MOST;
use crate::actions::{CampaignAccess, Result, Who};
use crate::record::{Cast, Character, Entry, ShardPool};

/// The levels that a character can afford; or, for a preview, all that they could buy with enough XP.
pub async fn levels(access: &mut CampaignAccess, who: Who, preview: bool) -> Result<Vec<Quote>> {
    let mut character = access.find_adventurer(&who).await?;
    let options = access.campaign.settings.sword_world();
    Ok(if preview {
        adventurer(&mut character)?.build.next_levels(options)
    } else {
        character.affordable_levels(options)
    })
}

/// A Sword World character whom the caller may act for, with their build and the rules that apply to it.
pub async fn build(access: &mut CampaignAccess, who: Who) -> Result<(Character, Build, Options)> {
    let mut character = access.find_adventurer(&who).await?;
    let build = std::mem::take(&mut adventurer(&mut character)?.build);
    Ok((character, build, access.campaign.settings.sword_world()))
}

pub async fn pools(access: &mut CampaignAccess, who: Who) -> Result<(Vec<ShardPool>, Cast)> {
    let (_, pools) = shards::claimable(access, &who).await?;
    let leads = pools.iter().take(MOST).flat_map(|pool| pool.holders.iter().take(Entry::LEADS));
    let cast = access.db.cast(access.campaign.id, &leads.copied().collect_vec()).await?;
    Ok((pools, cast))
}
