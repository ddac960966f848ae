//! `/award` and `/spend`: balances that move at once, outside any session.

use rules::names::key;

use super::desk::{adventurer, require_payable};
use super::payouts::Novelty;
use super::{Desk, Payout, Recorded, Result, Who};
use crate::record::{Asset, Character, Event, System};
use crate::refusal::Refusal;

pub async fn award(desk: Desk, asset: Asset, party: &str, amount: i64, reason: Option<String>) -> Result<Payout> {
    desk.require_gm()?;
    if asset != Asset::Xp {
        desk.require_system(System::SwordWorld)?;
    }
    if amount == 0 {
        return Err(Refusal::ZeroAmount.into());
    }
    match desk.novelty(&(asset, key(party), amount, &reason)).await? {
        Novelty::Repeat(repeat) => Ok(repeat),
        Novelty::New(mut desk, fingerprint) => {
            let party = desk.party(party).await?;
            Ok(Payout::Paid(pay(desk, asset, party, amount, reason, fingerprint).await?))
        }
    }
}

pub(super) async fn pay(
    mut desk: Desk,
    asset: Asset,
    party: Vec<Character>,
    amount: i64,
    reason: Option<String>,
    fingerprint: i64,
) -> Result<Recorded> {
    let mut draft = desk.draft().await?;
    draft.fingerprint = Some(fingerprint);
    if asset == Asset::Shards {
        desk.move_shards(&mut draft, party.iter().map(|character| character.id).collect(), amount).await?;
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
    desk.record(draft, Event::Awarded { asset, amount, reason }).await
}

pub async fn spend(mut desk: Desk, who: Who, amount: i64, reason: String) -> Result<Recorded> {
    let character = desk.find_adventurer(&who).await?;
    let mut draft = desk.draft().await?;
    adventurer(draft.character(character))?.gold -= amount;
    desk.record(draft, Event::Spent { amount, reason }).await
}
