//! `/award`.

use rules::names::key;

use super::currencies::{self, Use};
use crate::actions::access::require_payable;
use crate::actions::ledger::Novelty;
use crate::actions::{CampaignAccess, Payout, Recorded, Result};
use crate::record::{Amount, Asset, Balance, Character, Event, Invalid, System, checked_amount};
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
        Some(balance) => drop(checked_amount(access.campaign.system, &balance, amount)?),
        None => access.require_system(System::SwordWorld)?,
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
    let balance = currencies::read(&access.campaign, currency, Use::Award)?;
    award(access, Asset::Other(balance), party, amount, reason).await
}

/// For milestone play: each character rises to the start of their next level, or of `to`.
pub async fn award_level(
    access: CampaignAccess,
    party: &str,
    to: Option<u32>,
    reason: Option<String>,
) -> Result<Payout> {
    access.require_gm()?;
    if access.campaign.system.traits().buys_levels {
        return Err(Invalid::LevelIsBought.into());
    }
    pay_once(access, party, Event::LevelAwarded { to, reason }).await
}

async fn pay_once(access: CampaignAccess, party: &str, award: Event) -> Result<Payout> {
    match access.novelty(&(key(party), &award), None).await? {
        Novelty::Repeat(repeat) => Ok(repeat),
        Novelty::New(mut access, fingerprint) => {
            let party = access.party(party).await?;
            Ok(Payout::Paid(pay(access, party, award, fingerprint).await?))
        }
    }
}

/// Carries out an `Awarded` or a `LevelAwarded`.
pub async fn pay(
    mut access: CampaignAccess,
    mut party: Vec<Character>,
    award: Event,
    fingerprint: i64,
) -> Result<Recorded> {
    party.iter().try_for_each(require_payable)?;
    let mut draft = access.draft().await?;
    draft.fingerprint = Some(fingerprint);
    match &award {
        Event::Awarded { asset, amount, .. } => {
            let balance = asset.balance();
            if balance.is_none() {
                access
                    .move_shards(&mut draft, party.iter().map(|character| character.id).collect(), amount.units())
                    .await?;
            }
            for character in party {
                let character = draft.character(character);
                balance.iter().for_each(|balance| character.earn(balance, *amount));
            }
        }
        &Event::LevelAwarded { to, .. } => {
            let levels = &access.campaign.settings.levels;
            if let Some(top) = levels.top().filter(|&top| to.is_some_and(|to| to > top)) {
                return Err(Invalid::PastTopLevel(top).into());
            }
            let missing = |it: &Character| {
                let level = to.unwrap_or_else(|| levels.level(it.xp_total()).saturating_add(1));
                Some(levels.threshold(level)? - it.xp_total()).filter(|&missing| missing > 0)
            };
            // Whoever is there already is left out, so that `all` works for a party of mixed levels.
            let name = party[0].name.clone();
            party.retain(|character| missing(character).is_some());
            if party.is_empty() {
                return Err(to
                    .map_or(Refusal::AtTopLevel(name.clone()), |level| Refusal::NotBelowLevel { name, level })
                    .into());
            }
            for character in party {
                let xp = missing(&character).unwrap_or(0);
                draft.character(character).earn(&Balance::XpTotal, xp.into());
            }
        }
        _ => return Err(Refusal::Settled.into()),
    }
    access.record(draft, award).await
}
