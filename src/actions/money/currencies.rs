//! A campaign's own currencies, and which balance a `currency` option means.

use itertools::Itertools;
use rules::names::near_misses;

use super::weekly;
use crate::actions::{CampaignAccess, Recorded, Result};
use crate::limits;
use crate::record::{Amount, Balance, Campaign, Currency, Event, Giving, checked_currency};
use crate::refusal::Refusal;

/// What a `currency` option is for, which decides what it takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CurrencyUse {
    Award,
    Spend,
    Give,
    Request,
    /// Changing a currency, which takes only the campaign's own.
    Define,
}

/// A change to one currency. What was left out stays as it was. Zero takes a weekly amount or a cap away.
pub struct CurrencyChange {
    pub weekly: Option<Amount>,
    pub cap: Option<Amount>,
    pub give: Option<Giving>,
    pub remove: bool,
}

pub async fn change(mut access: CampaignAccess, name: &str, change: CurrencyChange) -> Result<Recorded> {
    access.require_manager()?;
    let mut new = access.campaign.clone();
    if change.remove {
        if change.weekly.or(change.cap).is_some() || change.give.is_some() {
            return Err(Refusal::RemoveAndSet.into());
        }
        let removed = read(&new, name, CurrencyUse::Define)?;
        new.currencies.retain(|name, _| Balance::Currency(name.clone()) != removed);
    } else {
        let name = new.currency_named(name).cloned().map_or_else(|| checked_currency(name), Ok)?;
        // An allowance that could be traded would be a reason to make characters.
        let give = if change.weekly.is_some_and(Amount::is_positive) { Giving::Nobody } else { Giving::Anyone };
        let currency = new.currencies.entry(name).or_insert(Currency { give, ..Currency::default() });
        let given = |new: Option<Amount>, old| new.or(old).filter(|amount| amount.is_positive());
        *currency = Currency {
            weekly: given(change.weekly, currency.weekly),
            cap: given(change.cap, currency.cap),
            give: change.give.unwrap_or(currency.give),
            fills: currency.fills.take(),
        };
    }
    if new.currencies == access.campaign.currencies {
        return Err(Refusal::AlreadySo.into());
    }
    if new.currencies.len() > limits::CURRENCIES {
        return Err(Refusal::TooManyCurrencies.into());
    }
    weekly::start_counting(&access.campaign, &mut new, access.caller.now);
    let mut draft = access.draft().await?;
    draft.change_campaign(&access.campaign, new);
    access.record(draft, Event::CurrencyChanged).await
}

/// The balances that an option takes.
pub fn offered(campaign: &Campaign, purpose: CurrencyUse) -> Vec<Balance> {
    let takes = |balance: &Balance| match purpose {
        CurrencyUse::Award => *balance == Balance::Gold || balance.currency_name().is_some(),
        CurrencyUse::Spend if *balance == Balance::XpTotal => campaign.settings.rulebook.spend_xp,
        CurrencyUse::Spend => balance.is_money() || *balance == Balance::Reputation,
        CurrencyUse::Give => balance.is_money(),
        CurrencyUse::Request => balance.is_money() || *balance == Balance::XpTotal,
        CurrencyUse::Define => matches!(balance, Balance::Currency(_)),
    };
    campaign.balances().filter(takes).collect()
}

pub fn read(campaign: &Campaign, typed: &str, purpose: CurrencyUse) -> Result<Balance> {
    let all = offered(campaign, purpose);
    let typed = campaign.settings.rulebook.untranslated(typed);
    match campaign.balances().find(|balance| balance.is_called(typed)) {
        Some(balance) if all.contains(&balance) => Ok(balance),
        Some(balance) => Err(Refusal::NotForThis { balance, all }.into()),
        None => {
            let near = near_misses(typed, all.iter().flat_map(Balance::spellings));
            let is_near = |balance: &&Balance| balance.spellings().iter().any(|name| near.contains(name));
            let candidates = all.iter().filter(is_near).cloned().collect_vec();
            Err(Refusal::UnknownCurrency { typed: typed.to_owned(), candidates, all }.into())
        }
    }
}
