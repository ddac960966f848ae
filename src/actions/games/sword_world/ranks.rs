//! `/rank`: adventurer ranks, which 2.5 sells for unspent reputation.

use rules::sword_world::Rank;

use super::adventurer;
use crate::actions::{CampaignAccess, Recorded, Result, Who};
use crate::record::Balance;
use crate::record::games::sword_world::SwordWorldEvent;
use crate::refusal::games::sword_world::SwordWorldRefusal;
use crate::words::without_gloss;

pub async fn buy(mut access: CampaignAccess, who: Who, typed: &str) -> Result<Recorded> {
    let character = access.find_adventurer(&who).await?;
    let name = character.name.clone();
    let unspent = character.reputation_unspent();
    let rank = read(without_gloss(typed))?;
    let mut draft = access.draft().await?;
    let character = draft.character(character);
    let bought = adventurer(character)?.build.buy_rank(rank, unspent, access.campaign.settings.sword_world());
    let price = bought.map_err(|why| SwordWorldRefusal::Rank { name, why })?.price;
    character.spend(&Balance::Reputation, price.into());
    access.record(draft, SwordWorldEvent::RankBought.into()).await
}

pub fn read(typed: &str) -> Result<Rank> {
    let unknown = || SwordWorldRefusal::UnknownRank { typed: typed.to_owned(), candidates: Rank::near_misses(typed) };
    Ok(Rank::find(typed).ok_or_else(unknown)?)
}
