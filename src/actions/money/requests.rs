//! `/request`, and a GM's answer to it.

use itertools::Itertools;

use super::currencies::CurrencyUse;
use super::spending::TypedAmount;
use crate::actions::access::require_payable;
use crate::actions::ledger::Draft;
use crate::actions::{CampaignAccess, Recorded, Result, Who};
use crate::limits;
use crate::record::{Amount, Balance, Balances, Character, EntryNo, Event, Request, RequestState};
use crate::refusal::Refusal;

pub async fn ask(mut access: CampaignAccess, who: Who, sum: TypedAmount, reason: String) -> Result<Recorded> {
    let character = access.find_own(&who).await?;
    require_payable(&character)?;
    let (balance, amount) = sum.read(&access, CurrencyUse::Request, Balance::XpTotal)?;
    let theirs = match character.player {
        Some(player) => access.db.characters_of(access.campaign.id, player).await?.iter().map(|it| it.id).collect_vec(),
        None => vec![character.id],
    };
    if access.db.open_belongings_of::<Request>(access.campaign.id, &theirs).await?.len() >= limits::WAITING_REQUESTS {
        return Err(Refusal::TooManyRequests.into());
    }
    let mut draft = access.draft().await?;
    let event = Event::Requested { amount, balance: balance.clone(), reason: Some(reason.clone()) };
    let request = Request {
        id: draft.number,
        character: character.id,
        balance,
        amount,
        also: Balances::default(),
        reason: Some(reason),
        state: RequestState::Waiting,
    };
    draft.change_belonging(None, Some(request.into()));
    draft.character(character);
    access.record(draft, event).await
}

/// Pays what was asked for, or another amount.
pub async fn approve(mut access: CampaignAccess, id: EntryNo, amount: Option<Amount>) -> Result<Recorded> {
    let (request, character) = waiting(&mut access, id).await?;
    access.require_impartial(&character)?;
    require_payable(&character)?;
    let balance = request.balance.clone();
    let reason = request.reason.clone();
    let amount = access.campaign.rules().checked_amount(&balance, amount.unwrap_or(request.amount))?;
    let mut draft = access.draft().await?;
    let character = draft.character(character);
    character.earn(&balance, amount);
    for (balance, amount) in request.also.iter() {
        character.earn(balance, amount);
    }
    settle(&mut draft, request, RequestState::Approved);
    access.record(draft, Event::RequestApproved { request: id, amount, balance, reason }).await
}

pub async fn decline(mut access: CampaignAccess, id: EntryNo, reason: Option<String>) -> Result<Recorded> {
    let (request, character) = waiting(&mut access, id).await?;
    let mut draft = access.draft().await?;
    settle(&mut draft, request, RequestState::Declined);
    draft.character(character);
    access.record(draft, Event::RequestDeclined { request: id, reason }).await
}

/// Takes a request out of waiting.
pub fn settle(draft: &mut Draft, request: Request, state: RequestState) {
    let settled = request.with_state(state);
    draft.change_belonging(Some(request.into()), Some(settled.into()));
}

async fn waiting(access: &mut CampaignAccess, id: EntryNo) -> Result<(Request, Character)> {
    access.require_gm()?;
    let request = access.db.belonging::<Request>(access.campaign.id, id).await?.ok_or(Refusal::UnknownRequest(id))?;
    if request.state != RequestState::Waiting {
        return Err(Refusal::RequestSettled(id).into());
    }
    let character = access.find(&Who::Id(request.character)).await?;
    Ok((request, character))
}
