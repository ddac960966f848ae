//! Handing in Sword Shards: one die for each, and every holder gains the whole sum.

use itertools::Itertools;
use rules::dice::Dice;
use rules::sword_world::roll_shards;

use super::desk::{adventurer, require_in_play};
use super::{Desk, Failure, Recorded, Result, Who};
use crate::limits;
use crate::record::{Character, CharacterId, EntryNo, Event, Holding, HoldingId, Shared, System};
use crate::refusal::Refusal;

/// The very shards that a button is for.
#[derive(Clone, Copy, Debug)]
pub struct Sighting {
    pub holding: HoldingId,
    /// An entry by which they were there. A holding that began later holds other shards.
    pub by: EntryNo,
    pub shards: i64,
}

/// `holding` is what autocomplete offered, or the holders' names. The default is the oldest, and all of it.
pub async fn claim(
    mut desk: Desk,
    who: Who,
    holding: Option<&str>,
    count: Option<i64>,
    dice: &mut (dyn Dice + Send),
) -> Result<Recorded> {
    desk.require_system(System::SwordWorld)?;
    let holding = match holding {
        Some(typed) => named(&mut desk, typed, &who).await?,
        None => {
            let (claimant, holdings) = claimable(&mut desk, &who).await?;
            claimant.as_ref().filter(|_| !desk.is_gm()).map(require_in_play).transpose()?;
            holdings.into_iter().next().ok_or(Refusal::NoShards(claimant.map(|character| character.name)))?
        }
    };
    match count.unwrap_or(holding.shards) {
        count if count > limits::CLAIM => Err(Refusal::ClaimTooLarge(count).into()),
        count => roll(desk, holding, count, dice).await,
    }
}

/// A press of `Claim shards`. It takes the whole holding, so a second press finds nothing. A holding too large for
/// one claim must be just as the button saw it.
pub async fn claim_seen(mut desk: Desk, seen: Sighting, dice: &mut (dyn Dice + Send)) -> Result<Recorded> {
    let same = |holding: &Holding| {
        holding.since <= seen.by && (holding.shards == seen.shards || holding.shards.max(seen.shards) <= limits::CLAIM)
    };
    let holding = desk.db.holding(desk.campaign.id, seen.holding).await?.filter(same).ok_or(Refusal::ShardsClaimed)?;
    let count = holding.shards.min(limits::CLAIM);
    roll(desk, holding, count, dice).await
}

/// The shards that a press of `Claim shards` under a payout means. None if it could mean several holdings.
pub async fn shards_from(desk: &mut Desk, payout: EntryNo) -> Result<Option<Sighting>> {
    let entry = desk.standing_entry(payout).await?;
    let own = desk.db.characters_of(desk.campaign.id, desk.caller.user).await?;
    let sightings = entry.shared.iter().filter_map(|shared| match shared {
        Shared::Shards { holders, to, .. } if desk.is_gm() || own.iter().any(|c| holders.contains(&c.id)) => {
            Some(Sighting { holding: HoldingId::of(holders), by: payout, shards: *to })
        }
        _ => None,
    });
    match sightings.at_most_one() {
        Ok(None) => Err(Refusal::NotAHolder.into()),
        other => Ok(other.ok().flatten()),
    }
}

/// A character's holdings, oldest first; or the campaign's, for a GM who has no character in mind.
pub(super) async fn claimable(desk: &mut Desk, who: &Who) -> Result<(Option<Character>, Vec<Holding>)> {
    const OFFERED: u32 = 25;
    match desk.find_own(who).await {
        Ok(character) => {
            let holdings = desk.db.holdings_of(desk.campaign.id, &[character.id]).await?;
            Ok((Some(character), holdings))
        }
        Err(Failure::Refused(Refusal::NoCharacter { is_gm: true })) => {
            Ok((None, desk.db.holdings(desk.campaign.id, OFFERED).await?))
        }
        Err(other) => Err(other),
    }
}

async fn named(desk: &mut Desk, typed: &str, who: &Who) -> Result<Holding> {
    let id = match typed.strip_prefix(HoldingId::PREFIX).and_then(|number| number.parse().ok()) {
        Some(number) => HoldingId(number),
        None => HoldingId::of(&desk.party(typed).await?.iter().map(|character| character.id).collect()),
    };
    let holding = desk.db.holding(desk.campaign.id, id).await?.ok_or(Refusal::UnknownHolding)?;
    match who {
        Who::Usual => Ok(holding),
        named if holding.holders.contains(&desk.find_own(named).await?.id) => Ok(holding),
        _ => Err(Refusal::NotAHolder.into()),
    }
}

async fn roll(mut desk: Desk, holding: Holding, count: i64, dice: &mut (dyn Dice + Send)) -> Result<Recorded> {
    let ids: Vec<CharacterId> = holding.holders.iter().copied().collect();
    let holders = desk.present(&ids).await?;
    if !desk.is_gm() {
        let claimant = holders.iter().filter(|holder| desk.owns(holder)).max_by_key(|holder| holder.is_in_play());
        require_in_play(claimant.ok_or(Refusal::NotAHolder)?)?;
    }
    let mut draft = desk.draft().await?;
    desk.move_shards(&mut draft, holding.holders, -count).await?;
    draft.dice = roll_shards(count as u32, dice);
    let gained: i64 = draft.dice.iter().map(|&face| i64::from(face)).sum();
    let alone = holders.len() == 1;
    for holder in holders {
        adventurer(draft.character(holder))?.reputation += gained;
    }
    if alone { desk.record_step(draft, Event::Claimed).await } else { desk.record(draft, Event::Claimed).await }
}
