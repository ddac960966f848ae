//! Using an item, giving it away, and finding who has it.

use itertools::Itertools;
use rules::names::search_key;

use super::held;
use crate::actions::money::spending;
use crate::actions::{CampaignAccess, Page, Recorded, Result, Who};
use crate::record::{Campaign, Character, Event, Giving, Lot};
use crate::store::NameKind;

const PER_PAGE: u32 = 15;
/// The most of a search that counts, in UTF-16 units of its JSON. More would not fit in the id of a button to the next page.
const LONGEST_SEARCH: usize = 50;

pub struct Found {
    pub campaign: Campaign,
    /// What was looked for, as a search key.
    pub part: String,
    pub holders: Page<(Lot, Character)>,
}

pub async fn use_up(
    mut access: CampaignAccess,
    who: Who,
    item: &str,
    count: i64,
    reason: Option<String>,
) -> Result<Recorded> {
    let character = access.find_in_play(&who).await?;
    let lot = held(&character, item, count)?;
    let mut draft = access.draft().await?;
    draft.character(character).items.add(&lot.item, -count);
    access.record(draft, Event::ItemUsed { reason }).await
}

pub async fn give(mut access: CampaignAccess, who: Who, to: Who, item: &str, count: i64) -> Result<Recorded> {
    let [giver, receiver] = spending::giver_and_receiver(&mut access, &who, &to).await?;
    spending::allows_gift(&access, Giving::Anyone, [&giver, &receiver])?;
    let lot = held(&giver, item, count)?;
    let mut draft = access.draft().await?;
    draft.gain_facts.as_player = !access.is_gm_for(&giver);
    draft.character(giver).items.add(&lot.item, -count);
    draft.character(receiver).items.add(&lot.item, count);
    access.record(draft, Event::ItemGiven).await
}

/// Who holds anything with this in its name.
pub async fn find(access: &mut CampaignAccess, typed: &str, page: u32) -> Result<Found> {
    let campaign = access.campaign.clone();
    let mut part = search_key(typed);
    while crate::words::length(&serde_json::json!(part).to_string()) > LONGEST_SEARCH {
        part.pop();
    }
    let skip = page.saturating_mul(PER_PAGE);
    let rows = access.db.holders_like(campaign.id, NameKind::Item, &part, skip, PER_PAGE + 1).await?;
    let cast = access.db.cast(campaign.id, &rows.iter().map(|&(_, id)| id).unique().collect_vec()).await?;
    let mut holders = Vec::new();
    for (item, id) in rows {
        if let Some(holder) = cast.get(&id) {
            holders.push((Lot { count: holder.items.count(&item), item }, holder.clone()));
        }
    }
    Ok(Found { campaign, part, holders: Page::new(holders, page, PER_PAGE) })
}
