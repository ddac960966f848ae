//! Bringing characters up to a newer file: at once for a GM, and for a player once a GM approves, unless it only
//! spends what was earned.

use std::collections::HashSet;

use itertools::Itertools;

use super::characters::Pressed;
use crate::actions::character::life;
use crate::actions::{CampaignAccess, Recorded, Result, Who, unless_refused};
use crate::record::{Campaign, Character, CharacterId, Described, Digest, Event, InteractionId, digest};
use crate::refusal::Refusal;
use crate::store::{StoredAction, WaitingUpdate};
use crate::transfer::{Plan, Update};

/// A player's update that waits, as it would turn out now.
pub struct Asked {
    pub campaign: Campaign,
    pub id: InteractionId,
    pub update: Update,
}

/// What comes of a GM's answer.
pub enum Answered {
    Done(Recorded),
    /// The character is no longer as the GM saw them, so nothing was done.
    Outdated(Asked),
    /// The update of this character was turned down.
    Declined(Character),
}

impl Asked {
    pub fn digest(&self) -> Digest {
        digest(&(&self.update.old, &self.update.new))
    }
}

/// One entry, for those who change and those who are new.
pub(super) async fn update(mut access: CampaignAccess, plan: Plan) -> Result<Recorded> {
    access.require_gm()?;
    let mut draft = access.draft().await?;
    for Update { old, new, .. } in plan.known.into_iter().filter(Update::changes_anything) {
        *draft.character(old) = new;
    }
    life::admit_with(access, draft, plan.new, Event::Updated).await
}

/// Takes a player's update, in place of any earlier one of that character. It applies at once if it only spends what
/// was earned, and else the GMs are asked.
pub(super) async fn submit(mut access: CampaignAccess, update: Update, described: &Described) -> Result<Pressed> {
    for (_, earlier) in access.db.updates_of(access.campaign.id, &[update.old.id]).await? {
        access.db.take_action(earlier).await?;
    }
    if let Some(event) = update.as_spending(&access.campaign)
        && fits_its_sessions(&mut access, &update).await?
    {
        let mut draft = access.draft().await?;
        *draft.character(update.old) = update.new;
        return Ok(Pressed::Done(access.record_step(draft, event).await?));
    }
    Ok(Pressed::Asked(ask(access, update, described).await?))
}

/// Whether the sessions that the character plays in allow any level that the update adds.
async fn fits_its_sessions(access: &mut CampaignAccess, Update { old, new, .. }: &Update) -> Result<bool> {
    if access.campaign.level_of(new) <= access.campaign.level_of(old) {
        return Ok(true);
    }
    Ok(unless_refused(access.require_within_sessions(new).await)?.is_some())
}

async fn ask(mut access: CampaignAccess, update: Update, described: &Described) -> Result<Asked> {
    let character = update.old.id;
    let asked = Asked { campaign: access.campaign.clone(), id: access.caller.interaction, update };
    let waiting = WaitingUpdate { character, described: described.clone(), shown: asked.digest() };
    access.store_action(&StoredAction::Update(waiting)).await?;
    access.db.commit().await?;
    Ok(asked)
}

/// Shows an update that waits. Anyone may look, as they can at its announcement.
pub async fn review(access: &mut CampaignAccess, id: InteractionId) -> Result<Asked> {
    let (waiting, old) = find(access, id).await?;
    let shares_in_shards = shard_holders(access, std::slice::from_ref(&old)).await?.contains(&old.id);
    let update = Update::as_asked(&waiting.described, old, &access.campaign, shares_in_shards)?;
    Ok(Asked { campaign: access.campaign.clone(), id, update })
}

/// All who share in unclaimed Sword Shards with any of these characters.
pub(super) async fn shard_holders(access: &mut CampaignAccess, among: &[Character]) -> Result<HashSet<CharacterId>> {
    if among.is_empty() || !access.campaign.rules().has_shards {
        return Ok(HashSet::new());
    }
    let pools = access.db.pools_of(access.campaign.id, &among.iter().map(|it| it.id).collect_vec()).await?;
    Ok(pools.into_iter().flat_map(|pool| pool.holders).collect())
}

/// Approves an update. `shown` is the digest of the differences that the GM saw: with none, those of the announcement.
pub async fn approve(mut access: CampaignAccess, id: InteractionId, shown: Option<Digest>) -> Result<Answered> {
    access.require_gm()?;
    let announced = find(&mut access, id).await?.0.shown;
    let asked = review(&mut access, id).await?;
    access.require_impartial(&asked.update.old)?;
    if asked.digest() != shown.unwrap_or(announced) {
        return Ok(Answered::Outdated(asked));
    }
    access.db.take_action(id).await?;
    life::replace(access, asked.update.new, asked.update.old, Event::Updated).await.map(Answered::Done)
}

pub async fn decline(mut access: CampaignAccess, id: InteractionId) -> Result<Answered> {
    access.require_gm()?;
    let (_, character) = find(&mut access, id).await?;
    access.db.take_action(id).await?;
    access.db.commit().await?;
    Ok(Answered::Declined(character))
}

/// `/character approve` and `/character decline`: for the character if they wait, and else for their update.
pub async fn answer(mut access: CampaignAccess, who: Who, approves: bool) -> Result<Answered> {
    access.require_gm()?;
    let character = access.find(&who).await?;
    let update = access.db.updates_of(access.campaign.id, &[character.id]).await?.pop();
    match (update.filter(|_| !character.is_waiting()), approves) {
        (Some((_, id)), true) => approve(access, id, None).await,
        (Some((_, id)), false) => decline(access, id).await,
        (None, true) => life::approve(access, Who::Id(character.id)).await.map(Answered::Done),
        (None, false) => life::decline(access, Who::Id(character.id)).await.map(Answered::Done),
    }
}

async fn find(access: &mut CampaignAccess, id: InteractionId) -> Result<(WaitingUpdate, Character)> {
    let update = access.db.waiting_update(access.campaign.id, id).await?.ok_or(Refusal::Settled)?;
    let character = access.find(&Who::Id(update.character)).await?;
    Ok((update, character))
}
