//! What a campaign's currencies pay at the start of each Monday.

use crate::actions::ledger::Ledger;
use crate::actions::{Recorded, Result};
use crate::record::{Amount, Balance, Campaign, Event, Timestamp};

/// Pays all the weeks that are due as one entry. None if there are none, or nobody gains anything.
///
/// Where a wrong clock has paid weeks that are still to come, that pay stands, and the weeks count from now again.
pub async fn pay(ledger: &mut Ledger<'_>) -> Result<Option<Recorded>> {
    if ledger.campaign.is_paid_ahead(ledger.now) {
        count_from(ledger.campaign, ledger.now);
        ledger.db.save_campaign(ledger.campaign).await?;
        return Ok(None);
    }
    let old = ledger.campaign.clone();
    let monday = old.settings.monday_at(ledger.now);
    let Some(paid) = old.paid_up_to.filter(|&paid| paid < monday && old.pays_weekly()) else { return Ok(None) };
    let weeks = ((monday - paid).get_days() as u32).div_ceil(7);
    let new = Campaign { paid_up_to: Some(monday), ..old.clone() };
    let mut draft = ledger.draft().await?;
    let mut pays_anyone = false;
    let rules = old.rules();
    for character in ledger.db.present_characters(old.id).await?.into_iter().filter(|it| it.is_in_play()) {
        let mut balances = character.balances.clone();
        for (name, currency) in &old.currencies {
            let balance = Balance::Currency(name.clone());
            let room = currency.cap.unwrap_or_else(|| rules.largest(&balance)) - balances.get(&balance);
            balances.add(&balance, currency.weekly.unwrap_or_default().times(weeks.into()).min(room).max(Amount::ZERO));
        }
        if balances != character.balances {
            draft.character(character).balances = balances;
            pays_anyone = true;
        }
    }
    if !pays_anyone {
        *ledger.campaign = new;
        ledger.db.save_campaign(ledger.campaign).await?;
        return Ok(None);
    }
    draft.change_campaign(&old, new);
    Ok(Some(ledger.write(draft, Event::WeeksPaid { weeks }).await?))
}

/// Starts counting weeks if a campaign has just come to pay weekly. The weeks in which it had nothing weekly are not
/// owed.
pub fn start_counting(old: &Campaign, new: &mut Campaign, now: Timestamp) {
    if new.pays_weekly() && !old.pays_weekly() {
        count_from(new, now);
    }
}

/// Makes next Monday the first that is paid, unless it has been already, in another time zone.
pub fn count_from(campaign: &mut Campaign, now: Timestamp) {
    let paid = campaign.paid_up_to.filter(|_| !campaign.is_paid_ahead(now));
    campaign.paid_up_to = paid.max(Some(campaign.settings.monday_at(now)));
}
