//! Taking a piece of what a session left for its party.

use rules::names::key;

use super::{alike, typed_name};
use crate::actions::access::require_payable;
use crate::actions::{CampaignAccess, Choosing, Recorded, Result, Who};
use crate::record::{Character, EntryNo, Event, Loot};
use crate::refusal::{ItemRefusal, Refusal};

/// Among how many of a character's sessions with loot left, newest first, `/item take` looks.
const LOOK_BACK: u32 = 100;

/// Takes a piece of one lot, at a press of `Take`.
pub async fn take(mut access: CampaignAccess, end: EntryNo, place: usize, who: Who) -> Result<Choosing<Recorded>> {
    access.entry_in_effect(end).await?;
    let loot = access.db.belonging::<Loot>(access.campaign.id, end).await?.ok_or(Refusal::Settled)?;
    let lot = loot.lots.get(place).ok_or(Refusal::StrangeButton)?;
    if loot.left[place] == 0 {
        return Err(ItemRefusal::AllTaken(lot.item.clone()).into());
    }
    let mut takers = match who {
        Who::Usual => access.db.characters_of(access.campaign.id, access.caller.user).await?,
        named => vec![access.find_own(&named).await?],
    };
    takers.retain(|character| loot.party.contains(&character.id));
    if takers.is_empty() && access.is_gm() {
        takers = access.present(&loot.party).await?;
        takers.retain(Character::can_be_paid);
        if !takers.is_empty() {
            return Ok(Choosing::Which(takers));
        }
    }
    if takers.iter().any(Character::can_be_paid) {
        takers.retain(Character::can_be_paid);
    }
    if takers.len() > 1 {
        return Ok(Choosing::Which(takers));
    }
    let taker = takers.pop().ok_or(ItemRefusal::NotTheirLoot)?;
    Ok(Choosing::Done(hand_over(access, loot, place, taker).await?))
}

/// Takes a piece by its name, from the oldest loot that has one.
pub async fn take_named(mut access: CampaignAccess, who: Who, typed: &str) -> Result<Recorded> {
    let taker = access.find_own(&who).await?;
    let typed = typed_name(typed)?;
    let all = open_to(&mut access, &taker).await?;
    for loot in all.iter().rev() {
        if let Some((place, _)) = loot.remaining().find(|(_, lot)| key(&lot.item) == key(&typed)) {
            return hand_over(access, loot.clone(), place, taker).await;
        }
    }
    let lots: Vec<_> = all.iter().flat_map(Loot::remaining).collect();
    let candidates = alike(&typed, lots.iter().map(|(_, lot)| lot.item.as_str()).collect());
    Err(ItemRefusal::NoSuchLoot { name: taker.name, typed, candidates }.into())
}

/// The loot that a character can still take of, newest first.
pub async fn open_to(access: &mut CampaignAccess, character: &Character) -> Result<Vec<Loot>> {
    let mut all: Vec<Loot> =
        access.db.open_belongings_naming(access.campaign.id, Some(&[character.id]), 0, LOOK_BACK).await?;
    all.retain(|loot| loot.party.contains(&character.id));
    Ok(all)
}

/// A session's loot as it stands.
pub async fn of_end(access: &mut CampaignAccess, end: EntryNo) -> Result<Loot> {
    Ok(access.db.belonging(access.campaign.id, end).await?.ok_or(Refusal::Settled)?)
}

async fn hand_over(mut access: CampaignAccess, old: Loot, place: usize, taker: Character) -> Result<Recorded> {
    require_payable(&taker)?;
    let mut new = old.clone();
    new.left[place] -= 1;
    let mut draft = access.draft().await?;
    draft.character(taker).items.add(&old.lots[place].item, 1);
    draft.change_belonging(Some(old.into()), Some(new.into()));
    access.record(draft, Event::LootTaken).await
}
