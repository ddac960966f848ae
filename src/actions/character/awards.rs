//! `/award` and `/spend`: balances that move at once, outside any session.

use rules::names::key;

use crate::actions::access::{adventurer, require_payable};
use crate::actions::ledger::repeats::Novelty;
use crate::actions::{CampaignAccess, Payout, Recorded, Result, Who};
use crate::record::{Asset, Character, Event, System};
use crate::refusal::Refusal;

pub async fn award(
    access: CampaignAccess,
    asset: Asset,
    party: &str,
    amount: i64,
    reason: Option<String>,
) -> Result<Payout> {
    access.require_gm()?;
    if asset != Asset::Xp {
        access.require_system(System::SwordWorld)?;
    }
    if amount == 0 {
        return Err(Refusal::ZeroAmount.into());
    }
    match access.novelty(&(asset, key(party), amount, &reason)).await? {
        Novelty::Repeat(repeat) => Ok(repeat),
        Novelty::New(mut access, fingerprint) => {
            let party = access.party(party).await?;
            Ok(Payout::Paid(pay(access, asset, party, amount, reason, fingerprint).await?))
        }
    }
}

pub async fn pay(
    mut access: CampaignAccess,
    asset: Asset,
    party: Vec<Character>,
    amount: i64,
    reason: Option<String>,
    fingerprint: i64,
) -> Result<Recorded> {
    let mut draft = access.draft().await?;
    draft.fingerprint = Some(fingerprint);
    if asset == Asset::Shards {
        access.move_shards(&mut draft, party.iter().map(|character| character.id).collect(), amount).await?;
    }
    for character in party {
        require_payable(&character)?;
        let character = draft.character(character);
        match asset {
            Asset::Xp => character.earn(amount),
            Asset::Gold => adventurer(character)?.gold += amount,
            Asset::Reputation => adventurer(character)?.reputation += amount,
            Asset::Growth => adventurer(character)?.rolls_owed += amount,
            Asset::Shards => {}
        }
    }
    access.record(draft, Event::Awarded { asset, amount, reason }).await
}

pub async fn spend(mut access: CampaignAccess, who: Who, amount: i64, reason: String) -> Result<Recorded> {
    let character = access.find_adventurer(&who).await?;
    let mut draft = access.draft().await?;
    adventurer(draft.character(character))?.gold -= amount;
    access.record(draft, Event::Spent { amount, reason }).await
}
