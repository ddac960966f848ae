//! `/spend` and `/give`.

use rules::names::key;

use super::currencies::{self, Use};
use crate::actions::access::require_payable;
use crate::actions::character::list::mention;
use crate::actions::{CampaignAccess, Recorded, Result, Who};
use crate::record::{Amount, Balance, Event, Status, checked_amount};
use crate::refusal::Refusal;

/// An amount as it was typed, with its `currency` option.
pub struct Sum {
    pub amount: Amount,
    pub currency: Option<String>,
}

impl Sum {
    pub fn read(&self, access: &CampaignAccess, purpose: Use, default: Balance) -> Result<(Balance, Amount)> {
        let balance =
            self.currency.as_ref().map_or(Ok(default), |it| currencies::read(&access.campaign, it, purpose))?;
        let amount = checked_amount(access.campaign.system, &balance, self.amount)?;
        Ok((balance, amount))
    }
}

pub async fn spend(mut access: CampaignAccess, who: Who, sum: Sum, reason: String) -> Result<Recorded> {
    let character = access.find_in_play(&who).await?;
    let (balance, amount) = sum.read(&access, Use::Spend, Balance::Gold)?;
    let mut draft = access.draft().await?;
    draft.character(character).spend(&balance, amount);
    access.record(draft, Event::Spent { amount, balance, reason: Some(reason) }).await
}

pub async fn give(mut access: CampaignAccess, who: Who, to: Who, sum: Sum, reason: Option<String>) -> Result<Recorded> {
    let giver = access.find_in_play(&who).await?;
    let receiver = match &to {
        // As in a party, where a name that looks like the mention is refused.
        Who::Typed(typed) if mention(&key(typed)).is_some() => access.party(typed).await?.remove(0),
        _ => access.find(&to).await?,
    };
    require_payable(&receiver)?;
    if receiver.status == Status::Dead {
        return Err(Refusal::DeadReceiver(receiver.name).into());
    }
    if giver.id == receiver.id {
        return Err(Refusal::GiftToSelf.into());
    }
    // Otherwise a player could make characters for their starting gold.
    if giver.player == receiver.player && !access.is_gm() {
        return Err(Refusal::GiftBetweenOwn.into());
    }
    let (balance, amount) = sum.read(&access, Use::Give, Balance::Gold)?;
    let mut draft = access.draft().await?;
    draft.character(giver).balances.add(&balance, -amount);
    draft.character(receiver).balances.add(&balance, amount);
    access.record(draft, Event::Gave { amount, balance, reason }).await
}
