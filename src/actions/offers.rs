//! Buttons whose meaning is kept in the store: `Pay again`, `Take anyway` and `Note the failure`.

use super::{Desk, Recorded, Result, awards, levels, session_end, sword_world_tally};
use crate::record::{EntryNo, Event, InteractionId};
use crate::refusal::Refusal;
use crate::store::Offer;

impl Desk {
    /// Keeps an offer to the caller, and returns what its button goes by. The commit is left to the action.
    pub(super) async fn offer(&mut self, offer: &Offer) -> Result<InteractionId> {
        let id = self.caller.interaction;
        self.db.add_offer(id, Some(self.campaign.id), self.caller.user, offer, None).await?;
        Ok(id)
    }
}

/// The offer is closed in the transaction that carries it out, so it is taken once, and a refusal leaves it open.
pub async fn take(mut desk: Desk, offer: InteractionId) -> Result<Recorded> {
    match desk.db.take_offer(offer).await? {
        Some(Offer::PayAgain { first, fingerprint }) => pay_again(desk, first, fingerprint).await,
        Some(Offer::TakeAnyway { character, feat }) => levels::force_feat(desk, character, &feat).await,
        Some(Offer::NoteFailure { session, character }) => sword_world_tally::failure(desk, session, character).await,
        Some(Offer::Import { .. }) | None => Err(Refusal::Settled.into()),
    }
}

async fn pay_again(mut desk: Desk, first: EntryNo, fingerprint: i64) -> Result<Recorded> {
    desk.require_gm()?;
    let first = desk.entry(first).await?;
    let party = desk.present(&first.characters().collect::<Vec<_>>()).await?;
    if party.is_empty() {
        return Err(Refusal::CharacterGone.into());
    }
    match first.event {
        Event::Awarded { asset, amount, reason } => awards::pay(desk, asset, party, amount, reason, fingerprint).await,
        Event::SessionEnded { terms, fallen } => {
            session_end::end_unstarted(desk, terms, party, fallen, fingerprint).await
        }
        _ => Err(Refusal::Settled.into()),
    }
}
