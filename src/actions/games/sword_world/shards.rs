//! Handing in Sword Shards: one die for each, and every holder gains the whole sum.

use itertools::Itertools;
use rules::dice::Dice;
use rules::sword_world::roll_shards;

use crate::actions::access::require_in_play;
use crate::actions::{CampaignAccess, Failure, Page, Recorded, Result, Who};
use crate::limits;
use crate::record::games::sword_world::SwordWorldEvent;
use crate::record::{Balance, Cast, Character, CharacterId, Entry, EntryNo, ShardPool, ShardPoolId, Shared, System};
use crate::refusal::Refusal;
use crate::refusal::games::sword_world::SwordWorldRefusal;
use crate::words::GLOSS;

/// How many of a character's pools are on a page.
const PER_PAGE: u32 = 5;

/// A page of the pools that a character shares in, oldest first.
pub struct HeldShards {
    pub holder: Character,
    pub pools: Page<ShardPool>,
    /// The first few holders of each.
    pub leads: Cast,
}

/// The very shards that a button is for.
#[derive(Clone, Copy, Debug)]
pub struct SeenShards {
    pub pool: ShardPoolId,
    /// An entry by which they were there. A pool that began later holds other shards.
    pub by: EntryNo,
    pub shards: i64,
}

/// Hands in shards. `pool` is what autocomplete offered, or the holders' names. The default is the oldest, and all of
/// it.
pub async fn claim(
    mut access: CampaignAccess,
    who: Who,
    pool: Option<&str>,
    count: Option<i64>,
    dice: &mut (dyn Dice + Send),
) -> Result<Recorded> {
    access.require_system(System::SwordWorld)?;
    let pool = match pool {
        Some(typed) => named(&mut access, typed, &who).await?,
        None => {
            let (claimant, pools) = claimable(&mut access, &who).await?;
            if let Some(claimant) = &claimant
                && !access.is_gm()
            {
                require_in_play(claimant)?;
            }
            pools.into_iter().next().ok_or(SwordWorldRefusal::NoShards(claimant.map(|character| character.name)))?
        }
    };
    let count = count.unwrap_or(pool.shards);
    if count > limits::CLAIM {
        return Err(SwordWorldRefusal::ClaimTooLarge(count).into());
    }
    roll(access, pool, count, dice).await
}

/// Hands in shards at a press of `Claim shards`. It takes the whole pool, so a second press finds nothing. A pool too
/// large for one claim must be just as the button saw it.
pub async fn claim_seen(
    mut access: CampaignAccess,
    seen: SeenShards,
    dice: &mut (dyn Dice + Send),
) -> Result<Recorded> {
    let same = |pool: &ShardPool| {
        pool.since <= seen.by && (pool.shards == seen.shards || pool.shards.max(seen.shards) <= limits::CLAIM)
    };
    let pool =
        access.db.pool(access.campaign.id, seen.pool).await?.filter(same).ok_or(SwordWorldRefusal::ShardsClaimed)?;
    let count = pool.shards.min(limits::CLAIM);
    roll(access, pool, count, dice).await
}

/// The pool that `Claim some` is for, as it is now, and its first few holders.
pub async fn offered(access: &mut CampaignAccess, pool: ShardPoolId, by: EntryNo) -> Result<(ShardPool, Cast)> {
    let pool = seen(access, pool, by).await?;
    let leads = pool.holders.iter().copied().take(Entry::LEADS).collect_vec();
    Ok((pool, access.db.cast(access.campaign.id, &leads).await?))
}

async fn seen(access: &mut CampaignAccess, pool: ShardPoolId, by: EntryNo) -> Result<ShardPool> {
    let pool = access.db.pool(access.campaign.id, pool).await?;
    Ok(pool.filter(|pool| pool.since <= by).ok_or(SwordWorldRefusal::ShardsClaimed)?)
}

/// Hands in as many shards as were chosen from the menu of `Claim some`. The pool must be just as the menu saw it, so
/// that it settles once.
pub async fn claim_some(
    mut access: CampaignAccess,
    shards: SeenShards,
    count: i64,
    dice: &mut (dyn Dice + Send),
) -> Result<Recorded> {
    let pool = seen(&mut access, shards.pool, shards.by).await?;
    if pool.shards != shards.shards || !(1..=limits::CLAIM).contains(&count) {
        return Err(Refusal::Settled.into());
    }
    roll(access, pool, count, dice).await
}

/// The shards that a press of `Claim shards` under a payout means. None if it could mean several pools.
pub async fn shards_from(access: &mut CampaignAccess, payout: EntryNo) -> Result<Option<SeenShards>> {
    let entry = access.entry_in_effect(payout).await?;
    let own = access.db.characters_of(access.campaign.id, access.caller.user).await?;
    let seen = entry.shared.iter().filter_map(|shared| match shared {
        Shared::Shards { holders, to, .. } if access.is_gm() || own.iter().any(|c| holders.contains(&c.id)) => {
            Some(SeenShards { pool: ShardPoolId::of(holders), by: payout, shards: *to })
        }
        _ => None,
    });
    match seen.at_most_one() {
        Ok(None) => Err(SwordWorldRefusal::NotAHolder.into()),
        other => Ok(other.ok().flatten()),
    }
}

pub async fn held_by(access: &mut CampaignAccess, id: CharacterId, page: u32) -> Result<HeldShards> {
    let holder = access.find_own(&Who::Id(id)).await?;
    let all = access.db.pools_of(access.campaign.id, &[id]).await?;
    let page = page.min(all.len().saturating_sub(1) as u32 / PER_PAGE);
    let pools = Page::new(all.into_iter().skip((page * PER_PAGE) as usize).collect(), page, PER_PAGE);
    let leads = pools.items.iter().flat_map(|pool: &ShardPool| pool.holders.iter().take(Entry::LEADS));
    let leads = access.db.cast(access.campaign.id, &leads.copied().unique().collect_vec()).await?;
    Ok(HeldShards { holder, pools, leads })
}

/// A character's pools, oldest first; or the campaign's, for a GM who has no character in mind.
pub async fn claimable(access: &mut CampaignAccess, who: &Who) -> Result<(Option<Character>, Vec<ShardPool>)> {
    const OFFERED: u32 = 25;
    match access.find_own(who).await {
        Ok(character) => {
            let pools = access.db.pools_of(access.campaign.id, &[character.id]).await?;
            Ok((Some(character), pools))
        }
        Err(Failure::Refused(Refusal::NoCharacter { is_gm: true })) => {
            Ok((None, access.db.pools(access.campaign.id, OFFERED).await?))
        }
        Err(other) => Err(other),
    }
}

async fn named(access: &mut CampaignAccess, typed: &str, who: &Who) -> Result<ShardPool> {
    if let Some((_, short_id)) = typed.rsplit_once(GLOSS)
        && let Ok(labelled) =
            claimable(access, who).await?.1.into_iter().filter(|it| it.id().short_form() == short_id).exactly_one()
    {
        return Ok(labelled);
    }
    let id = match typed.strip_prefix(ShardPoolId::PREFIX).and_then(|number| number.parse().ok()) {
        Some(number) => ShardPoolId(number),
        None => ShardPoolId::of(&access.party(typed).await?.members.iter().map(|character| character.id).collect()),
    };
    let pool = access.db.pool(access.campaign.id, id).await?.ok_or(SwordWorldRefusal::UnknownPool)?;
    match who {
        Who::Usual => Ok(pool),
        named if pool.holders.contains(&access.find_own(named).await?.id) => Ok(pool),
        _ => Err(SwordWorldRefusal::NotAHolder.into()),
    }
}

async fn roll(
    mut access: CampaignAccess,
    pool: ShardPool,
    count: i64,
    dice: &mut (dyn Dice + Send),
) -> Result<Recorded> {
    let ids: Vec<CharacterId> = pool.holders.iter().copied().collect();
    let holders = access.present(&ids).await?;
    if !holders.iter().any(|holder| access.is_gm_for(holder)) && !access.is_manager() {
        let claimant = holders.iter().filter(|holder| access.owns(holder)).max_by_key(|holder| holder.is_in_play());
        require_in_play(claimant.ok_or(SwordWorldRefusal::NotAHolder)?)?;
    }
    let mut draft = access.draft().await?;
    access.move_shards(&mut draft, pool.holders, -count).await?;
    draft.dice = roll_shards(count as u32, dice);
    let gained: i64 = draft.dice.iter().map(|&face| i64::from(face)).sum();
    let alone = holders.len() == 1;
    for holder in holders {
        draft.character(holder).balances.add(&Balance::Reputation, gained.into());
    }
    if alone {
        access.record_step(draft, SwordWorldEvent::Claimed.into()).await
    } else {
        access.record(draft, SwordWorldEvent::Claimed.into()).await
    }
}
