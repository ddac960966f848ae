//! `/request`, and a GM's answer to it.

use itertools::Itertools;

use super::currencies::CurrencyUse;
use super::rewards::{self, Payment};
use super::spending::TypedAmount;
use crate::actions::access::require_payable;
use crate::actions::items::trading;
use crate::actions::ledger::Draft;
use crate::actions::traits::raising::{self, Wanted};
use crate::actions::{CampaignAccess, Recorded, Result, SharedDice, Who};
use crate::limits;
use crate::record::{Amount, Balance, Balances, Character, EntryNo, Event, Request, RequestState, Wish};
use crate::refusal::Refusal;

pub async fn ask(mut access: CampaignAccess, who: Who, sum: TypedAmount, reason: String) -> Result<Recorded> {
    let character = access.find_own(&who).await?;
    require_payable(&character)?;
    let (balance, amount) = sum.read(&access, CurrencyUse::Request, Balance::XpTotal)?;
    ask_for(access, character, Wish::Pay { balance, amount, also: Balances::default() }, Some(reason)).await
}

pub async fn ask_for(
    mut access: CampaignAccess,
    character: Character,
    wish: Wish,
    reason: Option<String>,
) -> Result<Recorded> {
    let theirs = match character.player {
        Some(player) => access.db.characters_of(access.campaign.id, player).await?.iter().map(|it| it.id).collect_vec(),
        None => vec![character.id],
    };
    if access.db.open_belongings_of::<Request>(access.campaign.id, &theirs).await?.len() >= limits::WAITING_REQUESTS {
        return Err(Refusal::TooManyRequests.into());
    }
    let mut draft = access.draft().await?;
    let event = match wish.clone() {
        Wish::Pay { balance, amount, .. } => Event::Requested { amount, balance, reason: reason.clone() },
        wish => Event::Asked { wish, reason: reason.clone() },
    };
    let request = Request { id: draft.number, character: character.id, wish, reason, state: RequestState::Waiting };
    draft.change_belonging(None, Some(request.into()));
    draft.character(character);
    access.record(draft, event).await
}

/// Grants a request. One for an amount can be paid another amount, and a trade be made at another price in all.
pub async fn approve(
    mut access: CampaignAccess,
    id: EntryNo,
    other_amount: Option<Amount>,
    dice: SharedDice,
) -> Result<Recorded> {
    let (request, character) = waiting(&mut access, id).await?;
    access.require_impartial(&character)?;
    require_payable(&character)?;
    let Request { wish, reason, .. } = request.clone();
    let mut draft = access.draft().await?;
    settle(&mut draft, request, RequestState::Approved);
    match wish {
        Wish::Pay { balance, amount, also } => {
            let amount = access.campaign.rules().checked_amount(&balance, other_amount.unwrap_or(amount))?;
            let character = draft.character(character);
            for (balance, amount) in [(&balance, amount)].into_iter().chain(also.iter()) {
                access.campaign.pay(character, balance, amount);
            }
            access.record(draft, Event::RequestApproved { request: id, amount, balance, reason }).await
        }
        Wish::Trade { lot, mut trade } => {
            trade.price =
                access.campaign.rules().checked_amount(&trade.balance, other_amount.unwrap_or(trade.price))?;
            trading::make(access, draft, character, lot, trade, Some(id)).await
        }
        _ if other_amount.is_some() => Err(Refusal::RequestHasNoAmount(id).into()),
        Wish::Raise { name, group, to, price, .. } => {
            raising::approve(access, draft, character, Wanted { name, group: Some(group), to: Some(to) }, price).await
        }
        Wish::Reward { reward } => {
            let payment = Payment { reward, reason, party: vec![character], gm_character: None, taken: false };
            rewards::pay(access, draft, payment, dice).await
        }
    }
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
