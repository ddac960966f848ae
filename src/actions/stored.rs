//! Buttons whose meaning is kept in the store, such as `Pay again`, `Take anyway` and `Note the failure`.

use super::campaign::settings::{self, SettingOutcome};
use super::money::payouts::{self, Payout, PayoutOrder};
use super::traits::improving;
use super::{CampaignAccess, Recorded, Result, SharedDice, Who, games};
use crate::record::InteractionId;
use crate::refusal::Refusal;
use crate::store::StoredAction;

/// What comes of a stored action. Two kinds may have to ask again.
pub enum OfferOutcome {
    Done(Recorded),
    Payout(Payout),
    Setup(SettingOutcome),
}

impl CampaignAccess {
    /// Keeps an action for a button, and returns what the button goes by. The commit is left to the caller.
    pub async fn store_action(&mut self, action: &StoredAction) -> Result<InteractionId> {
        let id = self.caller.interaction;
        self.db.store_action(id, Some(self.campaign.id), self.caller.user, action).await?;
        Ok(id)
    }
}

/// Carries out a stored action. It is deleted in the same transaction, so it is taken once, and a refusal leaves it
/// there.
pub async fn take(mut access: CampaignAccess, action: InteractionId, dice: SharedDice) -> Result<OfferOutcome> {
    let recorded = match access.db.take_action(action).await?.ok_or(Refusal::Settled)? {
        StoredAction::PayAll { party, event, gm_character, fingerprint } => {
            return payouts::pay_all(access, &party, PayoutOrder { event, gm_character, fingerprint }, dice)
                .await
                .map(OfferOutcome::Payout);
        }
        StoredAction::SetAnyway { setting, value, shown } => {
            return settings::set(access, setting, &value, Some(shown)).await.map(OfferOutcome::Setup);
        }
        StoredAction::PayAgain { first, fingerprint, gm_character } => {
            payouts::pay_again(access, first, fingerprint, gm_character, dice).await?
        }
        StoredAction::Mark { character, name } => improving::mark(access, Who::Id(character), &name).await?,
        StoredAction::Game(offer) => games::take_offer(access, offer).await?,
        StoredAction::Import { .. } | StoredAction::Read { .. } | StoredAction::Update(_) | StoredAction::Rulebook => {
            return Err(Refusal::Settled.into());
        }
    };
    Ok(OfferOutcome::Done(recorded))
}
