//! The steps that are still owed.

use crate::actions::history::reports::Page;
use crate::actions::{CampaignAccess, Result, Who};
use crate::record::{Campaign, Character, CharacterId, EntryNo, Holding, Session};
use crate::refusal::Refusal;

/// Characters on a page, and likewise sessions.
const PER_PAGE: u32 = 8;

pub struct Pending {
    pub campaign: Campaign,
    /// Those who may owe something, and perhaps some who do not.
    pub characters: Page<Character>,
    pub holdings: Vec<Holding>,
    /// The open sessions that concern the caller.
    pub sessions: Vec<Session>,
    pub is_gm: bool,
}

/// For a GM, the whole campaign's; for a player, their own characters'.
pub async fn all(access: &mut CampaignAccess, page: u32) -> Result<Pending> {
    let (campaign, skip) = (access.campaign.id, page.saturating_mul(PER_PAGE));
    let mut sessions = access.db.open_sessions(campaign).await?;
    let characters = if access.is_gm() {
        access.db.characters_owing(campaign, skip, PER_PAGE + 1).await?
    } else {
        let own = access.db.characters_of(campaign, access.caller.user).await?;
        if own.is_empty() {
            return Err(Refusal::NoCharacter { is_gm: false }.into());
        }
        sessions.retain(|session| own.iter().any(|character| session.party.contains(&character.id)));
        own.into_iter().filter(Character::holds_name).skip(skip as usize).collect()
    };
    let sessions = Page::new(sessions.into_iter().skip(skip as usize).collect(), page, PER_PAGE);
    let characters = Page::new(characters, page, PER_PAGE);
    with_holdings(access, Page { has_next: characters.has_next || sessions.has_next, ..characters }, sessions.items)
        .await
}

pub async fn of(access: &mut CampaignAccess, who: Who) -> Result<Pending> {
    let character = access.find_own(&who).await?;
    with_holdings(access, Page::new(vec![character], 0, PER_PAGE), Vec::new()).await
}

async fn with_holdings(
    access: &mut CampaignAccess,
    characters: Page<Character>,
    sessions: Vec<Session>,
) -> Result<Pending> {
    let ids: Vec<CharacterId> = characters.items.iter().map(|character| character.id).collect();
    let holdings = access.db.holdings_of(access.campaign.id, &ids).await?;
    Ok(Pending { campaign: access.campaign.clone(), characters, holdings, sessions, is_gm: access.is_gm() })
}

/// The character that a press of `Level up` under a party's payout means. None if it could mean several.
pub async fn payee(access: &mut CampaignAccess, payout: EntryNo) -> Result<Option<CharacterId>> {
    let paid: Vec<CharacterId> = access.entry_in_effect(payout).await?.characters().collect();
    access.presser_among(&paid).await
}
