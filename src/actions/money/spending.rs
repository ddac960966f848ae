//! `/spend` and `/give`.

use rules::names::key;

use super::currencies::{self, CurrencyUse};
use crate::actions::access::{require_in_play, require_payable};
use crate::actions::character::list::mention;
use crate::actions::{CampaignAccess, Recorded, Result, Who};
use crate::record::{Amount, Balance, Character, Currency, Event, Giving, Status};
use crate::refusal::Refusal;

/// An amount as it was typed, with its `currency` option.
pub struct TypedAmount {
    pub amount: Amount,
    pub currency: Option<String>,
}

impl TypedAmount {
    pub fn read(&self, access: &CampaignAccess, purpose: CurrencyUse, default: Balance) -> Result<(Balance, Amount)> {
        let balance =
            self.currency.as_ref().map_or(Ok(default), |it| currencies::read(&access.campaign, it, purpose))?;
        let amount = access.campaign.rules().checked_amount(&balance, self.amount)?;
        Ok((balance, amount))
    }
}

pub async fn spend(mut access: CampaignAccess, who: Who, sum: TypedAmount, reason: String) -> Result<Recorded> {
    let character = access.find_advancing(&who).await?;
    let (balance, amount) = sum.read(&access, CurrencyUse::Spend, Balance::Gold)?;
    let balance = access.campaign.to_spend(balance);
    let mut draft = access.draft().await?;
    draft.character(character).spend(&balance, amount);
    access.record(draft, Event::Spent { amount, balance, reason: Some(reason) }).await
}

pub async fn give(
    mut access: CampaignAccess,
    who: Who,
    to: Who,
    sum: TypedAmount,
    reason: Option<String>,
) -> Result<Recorded> {
    let [giver, receiver] = giver_and_receiver(&mut access, &who, &to).await?;
    let (balance, amount) = sum.read(&access, CurrencyUse::Give, Balance::Gold)?;
    check_gift(&access, [&giver, &receiver], &balance, amount)?;
    let mut draft = access.draft().await?;
    draft.gain_facts.as_player = !access.is_gm_for(&giver);
    draft.character(giver).balances.add(&balance, -amount);
    draft.character(receiver).balances.add(&balance, amount);
    access.record(draft, Event::Gave { amount, balance, reason }).await
}

/// The two sides of a gift, if the caller may make one between them.
pub async fn giver_and_receiver(access: &mut CampaignAccess, who: &Who, to: &Who) -> Result<[Character; 2]> {
    let giver = access.find_own(who).await?;
    // A GM passes on what the dead and the retired leave.
    if giver.is_waiting() || !access.is_gm_for(&giver) {
        require_in_play(&giver)?;
    }
    let receiver = match to {
        // As in a party, where a name that looks like the mention is refused.
        Who::Typed(typed) if mention(&key(typed)).is_some() => access.party(typed).await?.members.remove(0),
        _ => access.find(to).await?,
    };
    require_payable(&receiver)?;
    if receiver.status == Status::Dead {
        return Err(Refusal::DeadReceiver(receiver.name).into());
    }
    if giver.id == receiver.id {
        return Err(Refusal::GiftToSelf.into());
    }
    Ok([giver, receiver])
}

/// Whether something that is given on these terms may pass between two characters. A player who could give to their own
/// could make characters for what they start with, so that is refused.
pub fn allows_gift(access: &CampaignAccess, terms: Giving, [giver, receiver]: [&Character; 2]) -> Result<bool> {
    let is_one_players = giver.player.is_some() && giver.player == receiver.player;
    match terms {
        Giving::Anyone if is_one_players && !access.is_gm_for(giver) => Err(Refusal::GiftBetweenOwn.into()),
        Giving::Anyone => Ok(true),
        Giving::Own => Ok(is_one_players),
        Giving::Nobody => Ok(false),
    }
}

/// Refuses what the currency does not allow, whoever asks.
fn check_gift(
    access: &CampaignAccess,
    [giver, receiver]: [&Character; 2],
    balance: &Balance,
    amount: Amount,
) -> Result<()> {
    let currency = match balance {
        Balance::Currency(name) => access.campaign.currencies[name].clone(),
        _ => Currency::default(),
    };
    if !allows_gift(access, currency.give, [giver, receiver])? {
        return Err(Refusal::NotToGive { balance: balance.clone(), give: currency.give }.into());
    }
    let has = receiver.balances.get(balance);
    match currency.cap {
        Some(cap) if has + amount > cap => {
            Err(Refusal::GiftPastCap { name: receiver.name.clone(), balance: balance.clone(), has, cap }.into())
        }
        _ => Ok(()),
    }
}
