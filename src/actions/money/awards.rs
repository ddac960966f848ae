//! `/award`.

use rules::names::key;

use super::currencies::{self, CurrencyUse};
use super::payouts::{self, PayoutOrder};
use crate::actions::access::require_payable;
use crate::actions::{CampaignAccess, Detail, Payout, Recorded, Result, items};
use crate::record::{Amount, Asset, Balance, Campaign, Character, Digest, Event, Invalid, Progression};
use crate::refusal::Refusal;

pub async fn award(
    access: CampaignAccess,
    asset: Asset,
    party: &str,
    amount: Amount,
    reason: Option<String>,
) -> Result<Payout> {
    access.require_gm()?;
    match asset.balance().filter(|balance| access.campaign.has(balance)) {
        Some(balance) => {
            access.campaign.rules().checked_amount(&balance, amount)?;
        }
        None => access.require_rules(|rules| rules.has(&asset))?,
    }
    if amount == Amount::ZERO {
        return Err(Refusal::ZeroAmount.into());
    }
    pay_once(access, party, Event::Awarded { asset, amount, reason, post: None }).await
}

pub async fn award_currency(
    access: CampaignAccess,
    currency: &str,
    party: &str,
    amount: Amount,
    reason: Option<String>,
) -> Result<Payout> {
    access.require_gm()?;
    let balance = currencies::read(&access.campaign, currency, CurrencyUse::Award)?;
    award(access, Asset::Other(balance), party, amount, reason).await
}

pub async fn award_item(
    access: CampaignAccess,
    party: &str,
    item: &str,
    count: i64,
    reason: Option<String>,
) -> Result<Payout> {
    access.require_gm()?;
    if count == 0 {
        return Err(Refusal::ZeroAmount.into());
    }
    pay_once(access, party, Event::ItemAwarded { item: Some(items::typed_name(item)?), count, reason }).await
}

/// Raises each character to the start of their next level, or of `to`, for milestone play.
pub async fn award_level(
    mut access: CampaignAccess,
    party: &str,
    to: Option<u32>,
    reason: Option<String>,
) -> Result<Payout> {
    access.require_gm()?;
    access.require_levels()?;
    if access.campaign.rules().progression != Progression::ByTotal {
        return Err(Refusal::NoLevelAward.into());
    }
    if to.is_some() {
        // Before the look for a repeat, whose `Pay again` could do nothing.
        let party = access.party(party).await?;
        xp_to_rise(&access.campaign, &party.members, to)?;
    }
    pay_once(access, party, Event::LevelAwarded { to, reason }).await
}

async fn pay_once(mut access: CampaignAccess, party: &str, event: Event) -> Result<Payout> {
    let fingerprint = match &event {
        Event::ItemAwarded { item, count, reason } => {
            access.fingerprint(&(key(party), item.as_deref().map(key), count, reason))
        }
        other => access.fingerprint(&(key(party), other)),
    };
    if let Some(repeat) = access.find_repeat(fingerprint, None).await? {
        return Ok(repeat);
    }
    let party = access.payees(party).await?;
    let order = PayoutOrder { event, gm_character: None, fingerprint };
    match payouts::ask_first(&mut access, &party, &order).await? {
        Some(question) => Ok(question),
        None => Ok(Payout::Paid(pay(access, party.members, order.event, fingerprint).await?)),
    }
}

/// Carries out an `Awarded`, an `ItemAwarded` or a `LevelAwarded`.
pub async fn pay(
    mut access: CampaignAccess,
    party: Vec<Character>,
    award: Event,
    fingerprint: Digest,
) -> Result<Recorded> {
    for character in &party {
        require_payable(character)?;
    }
    let mut draft = access.draft().await?;
    draft.fingerprint = Some(fingerprint);
    match &award {
        Event::Awarded { asset, amount, .. } => {
            let balance = asset.balance();
            if balance.is_none() {
                let holders = party.iter().map(|character| character.id).collect();
                access.move_shards(&mut draft, holders, amount.units()).await?;
            }
            for character in party {
                let character = draft.character(character);
                if let Some(balance) = &balance {
                    access.campaign.pay(character, balance, *amount);
                }
            }
        }
        Event::ItemAwarded { item: Some(item), count, .. } => {
            for character in party {
                if *count < 0 {
                    items::held(&character, item, -count)?;
                }
                draft.character(character).items.add(item, *count);
            }
        }
        &Event::LevelAwarded { to, .. } => {
            let missing = xp_to_rise(&access.campaign, &party, to)?;
            let mut others = Vec::new();
            // Whoever is there already is left out, so that `all` works for a party of mixed levels.
            for (character, xp) in party.into_iter().zip(missing) {
                match xp {
                    Some(xp) => access.campaign.pay(draft.character(character), &Balance::XpTotal, xp.into()),
                    None => others.push((character.name.clone(), access.campaign.level_of(&character))),
                }
            }
            return Ok(Recorded { detail: Detail::NotRaised(others), ..access.record(draft, award).await? });
        }
        _ => return Err(Refusal::Settled.into()),
    }
    access.record(draft, award).await
}

/// What each of a party lacks for `to`, or for their next level. It is refused if nobody lacks anything.
fn xp_to_rise(campaign: &Campaign, party: &[Character], to: Option<u32>) -> Result<Vec<Option<i64>>> {
    let levels = &campaign.settings.levels;
    if let Some(top) = levels.top().filter(|&top| to.is_some_and(|to| to > top)) {
        return Err(Invalid::PastTopLevel(top).into());
    }
    let missing = |it: &Character| {
        let level = to.unwrap_or_else(|| levels.level(it.xp_total()).saturating_add(1));
        Some(levels.threshold(level)? - it.xp_total()).filter(|&missing| missing > 0)
    };
    let missing: Vec<_> = party.iter().map(missing).collect();
    if missing.iter().any(Option::is_some) {
        return Ok(missing);
    }
    let name = party[0].name.clone();
    match to {
        Some(level) => Err(Refusal::NotBelowLevel { name, level }.into()),
        None => Err(Refusal::AtTopLevel(name).into()),
    }
}
