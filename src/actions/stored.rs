//! Buttons whose meaning is kept in the store: `Pay again`, `Take anyway` and `Note the failure`.

use super::character::awards;
use super::session::ending;
use super::sword_world::{levels, lines};
use super::{CampaignAccess, Recorded, Result};
use crate::record::{EntryNo, Event, InteractionId};
use crate::refusal::Refusal;
use crate::store::StoredAction;

impl CampaignAccess {
    /// Keeps an offer to the caller, and returns what its button goes by. The commit is left to the action.
    pub(super) async fn store_action(&mut self, offer: &StoredAction) -> Result<InteractionId> {
        let id = self.caller.interaction;
        self.db.store_action(id, Some(self.campaign.id), self.caller.user, offer, None).await?;
        Ok(id)
    }
}

/// The offer is closed in the transaction that carries it out, so it is taken once, and a refusal leaves it open.
pub async fn take(mut access: CampaignAccess, offer: InteractionId) -> Result<Recorded> {
    match access.db.take_action(offer).await? {
        Some(StoredAction::PayAgain { first, fingerprint }) => pay_again(access, first, fingerprint).await,
        Some(StoredAction::TakeAnyway { character, feat }) => levels::force_feat(access, character, &feat).await,
        Some(StoredAction::NoteFailure { session, character }) => lines::failure(access, session, character).await,
        Some(StoredAction::Import { .. }) | None => Err(Refusal::Settled.into()),
    }
}

async fn pay_again(mut access: CampaignAccess, first: EntryNo, fingerprint: i64) -> Result<Recorded> {
    access.require_gm()?;
    let first = access.entry(first).await?;
    let party = access.present(&first.characters().collect::<Vec<_>>()).await?;
    if party.is_empty() {
        return Err(Refusal::CharacterGone.into());
    }
    match first.event {
        Event::Awarded { asset, amount, reason } => {
            awards::pay(access, asset, party, amount, reason, fingerprint).await
        }
        Event::SessionEnded { terms, fallen } => ending::end_unstarted(access, terms, party, fallen, fingerprint).await,
        _ => Err(Refusal::Settled.into()),
    }
}
