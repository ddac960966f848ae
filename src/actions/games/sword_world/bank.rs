//! `/bank`: gold into and out of savings, and loans.

use crate::actions::{CampaignAccess, Recorded, Result, Who};
use crate::record::games::sword_world::{Banking, SwordWorldEvent};
use crate::record::{Amount, Balance};
use crate::refusal::Refusal;

pub async fn bank(mut access: CampaignAccess, who: Who, action: Banking, amount: Amount) -> Result<Recorded> {
    if action == Banking::Lend {
        access.require_gm()?;
    }
    let character = access.find_adventurer(&who).await?;
    let debt = character.balances.get(&Balance::Debt);
    // Said first, since more gold would not help.
    if action == Banking::Repay && amount > debt {
        return Err(
            Refusal::BelowZero { name: character.name, balance: Balance::Debt, has: debt, wanted: amount }.into()
        );
    }
    let (gold, account, change) = match action {
        Banking::Deposit => (-amount, Balance::Savings, amount),
        Banking::Withdraw => (amount, Balance::Savings, -amount),
        Banking::Lend => (amount, Balance::Debt, amount),
        Banking::Repay => (-amount, Balance::Debt, -amount),
    };
    let mut draft = access.draft().await?;
    let balances = &mut draft.character(character).balances;
    balances.add(&Balance::Gold, gold);
    balances.add(&account, change);
    access.record(draft, SwordWorldEvent::Banked { action, amount }.into()).await
}
