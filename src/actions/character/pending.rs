//! The steps that are still owed.

use super::rolled;
use crate::actions::items::loot;
use crate::actions::ledger::Notices;
use crate::actions::posting::due::Judged;
use crate::actions::posting::naming::{self, HeldNames};
use crate::actions::{CampaignAccess, Page, Result, Who};
use crate::limits;
use crate::record::{
    Campaign, Character, CharacterId, Entry, EntryNo, FormulaFailure, InteractionId, Loot, Request, Session, ShardPool,
    Timestamp,
};
use crate::refusal::Refusal;
use crate::store::Job;

/// The most characters on a page, and the most sessions.
const PER_PAGE: u32 = 8;
/// How many characters are read at a time, in looking for those who can afford a step.
const BATCH: u32 = 32;
/// Requests on a page.
const REQUESTS: u32 = 5;
/// Sessions with loot left on a page.
const LOOTS: u32 = 3;
/// The most rolled characters that are listed, all on the first page.
const ROLLS: usize = 5;

pub struct Pending {
    pub campaign: Campaign,
    /// Those who may owe something, and perhaps some who do not.
    pub characters: Page<Character>,
    pub pools: Vec<ShardPool>,
    /// The character that the caller has rolled, and picked no set for.
    pub roll: Option<Entry>,
    /// Other people's rolled characters that wait for a set. Only a GM sees them.
    pub other_rolls: Vec<Entry>,
    /// The open sessions that concern the caller.
    pub sessions: Vec<Session>,
    /// The requests that wait, each with its character.
    pub requests: Vec<(Request, Character)>,
    /// The loot that is left, newest first.
    pub loot: Vec<Loot>,
    /// The newer sheets that wait for a GM.
    pub updates: Vec<(CharacterId, InteractionId)>,
    pub is_gm: bool,
    /// What the bot needs a GM for.
    pub notices: Notices,
    /// The names under which XP for the caller's posts is held.
    pub names: HeldNames,
    /// When the pay for posts should have been made, if that was long ago.
    pub held_payday: Option<Timestamp>,
    /// The formula that holds the pay for posts back. Only a manager sees it.
    pub posting_failure: Option<FormulaFailure>,
}

/// The steps that are owed: the whole campaign's for a GM, and their own characters' for a player.
pub async fn all(access: &mut CampaignAccess, page: u32) -> Result<Pending> {
    let campaign = access.campaign.id;
    let skip = page.saturating_mul(PER_PAGE);
    let mut sessions = access.db.open_sessions(campaign).await?;
    let roll = if page == 0 { rolled::open_roll(access).await? } else { None };
    let mut own_ids = None;
    let (characters, requests) = if access.is_gm() {
        (
            owing(access, skip).await?,
            access.db.open_belongings::<Request>(campaign, page.saturating_mul(REQUESTS), REQUESTS + 1).await?,
        )
    } else {
        let own = access.db.characters_of(campaign, access.caller.user).await?;
        if own.is_empty() && roll.is_none() {
            return Err(Refusal::NoCharacter { is_gm: false }.into());
        }
        sessions.retain(|session| own.iter().any(|character| session.has_signed_up(character.id)));
        let ids = own_ids.insert(own.iter().map(|it| it.id).collect::<Vec<_>>());
        let requests = access.db.open_belongings_of::<Request>(campaign, ids).await?;
        let requests = requests.into_iter().skip(page.saturating_mul(REQUESTS) as usize).collect();
        (own.into_iter().filter(Character::holds_name).skip(skip as usize).collect(), requests)
    };
    let sessions = Page::new(sessions.into_iter().skip(skip as usize).collect(), page, PER_PAGE);
    let characters = Page::new(characters, page, PER_PAGE);
    let requests = Page::new(requests, page, REQUESTS);
    let loot =
        access.db.open_belongings_naming(campaign, own_ids.as_deref(), page.saturating_mul(LOOTS), LOOTS + 1).await?;
    let mut loot: Page<Loot> = Page::new(loot, page, LOOTS);
    loot.items.retain(|loot| own_ids.as_ref().is_none_or(|own| own.iter().any(|id| loot.party.contains(id))));
    let has_next = characters.has_next || sessions.has_next || requests.has_next || loot.has_next;
    let mut notices = Notices::default();
    let mut other_rolls = Vec::new();
    if page == 0 && access.is_gm() {
        notices = access.notices().await?;
        other_rolls = rolled::open_rolls(access, ROLLS).await?;
        other_rolls.retain(|it| it.actor.user() != Some(access.caller.user));
    }
    let names = if page == 0 { naming::held_names(access).await? } else { HeldNames::default() };
    let payday = access.db.due_time(&Job::Payday(campaign)).await?;
    let mut posting_failure = None;
    if page == 0 && payday.is_some() && access.is_manager() && !access.campaign.settings.rulebook.is_empty() {
        let judged = Judged::campaign(&mut access.db, &access.campaign).await?;
        posting_failure = judged.due(&mut access.db, &access.campaign, None).await?.failure;
    }
    Ok(Pending {
        posting_failure,
        loot: loot.items,
        roll,
        other_rolls,
        notices,
        names,
        held_payday: payday.filter(|&due| page == 0 && due + limits::LATE_PAYDAY <= access.caller.now),
        ..completed(access, Page { has_next, ..characters }, sessions.items, requests.items).await?
    })
}

/// A page of the campaign's characters who may have a step to take, and one more.
async fn owing(access: &mut CampaignAccess, skip: u32) -> Result<Vec<Character>> {
    let campaign = &access.campaign;
    if !campaign.settings.rulebook.has_prices() {
        return Ok(access.db.characters_owing(campaign.id, skip, PER_PAGE + 1).await?);
    }
    // Who can afford a step depends on the rulebook, so no index has them.
    let wanted = skip.saturating_add(PER_PAGE + 1);
    let mut owing = access.db.characters_owing(campaign.id, 0, wanted).await?;
    let mut buyers = Vec::new();
    let mut after = CharacterId(0);
    while buyers.len() < wanted as usize {
        let batch = access.db.present_after(campaign.id, after, BATCH).await?;
        let Some(last) = batch.last() else { break };
        after = last.id;
        buyers.extend(batch.into_iter().filter(|character| campaign.can_afford_a_step(character)));
    }
    owing.extend(buyers);
    owing.sort_by_key(|character| character.id);
    owing.dedup_by_key(|character| character.id);
    Ok(owing.into_iter().skip(skip as usize).take(PER_PAGE as usize + 1).collect())
}

pub async fn of(access: &mut CampaignAccess, who: Who) -> Result<Pending> {
    let character = access.find_own(&who).await?;
    let requests = access.db.open_belongings_of::<Request>(access.campaign.id, &[character.id]).await?;
    let mut loot = loot::open_to(access, &character).await?;
    loot.truncate(LOOTS as usize);
    Ok(Pending { loot, ..completed(access, Page::new(vec![character], 0, PER_PAGE), Vec::new(), requests).await? })
}

async fn completed(
    access: &mut CampaignAccess,
    characters: Page<Character>,
    sessions: Vec<Session>,
    requests: Vec<Request>,
) -> Result<Pending> {
    let ids: Vec<CharacterId> = characters.items.iter().map(|character| character.id).collect();
    let pools = access.db.pools_of(access.campaign.id, &ids).await?;
    let askers =
        access.db.cast(access.campaign.id, &requests.iter().map(|it| it.character).collect::<Vec<_>>()).await?;
    let requests =
        requests.into_iter().filter_map(|it| askers.get(&it.character).cloned().map(|asker| (it, asker))).collect();
    Ok(Pending {
        campaign: access.campaign.clone(),
        characters,
        pools,
        roll: None,
        other_rolls: Vec::new(),
        notices: Notices::default(),
        names: HeldNames::default(),
        held_payday: None,
        posting_failure: None,
        loot: Vec::new(),
        sessions,
        requests,
        updates: access.db.updates_of(access.campaign.id, &ids).await?,
        is_gm: access.is_gm(),
    })
}

/// The character that a press under a party's payout means. None if it could mean several.
pub async fn payee(access: &mut CampaignAccess, payout: EntryNo) -> Result<Option<CharacterId>> {
    let paid: Vec<CharacterId> = access.entry_in_effect(payout).await?.characters().collect();
    access.presser_among(&paid).await
}
