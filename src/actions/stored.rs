//! Buttons whose meaning is kept in the store: `Pay again`, `Take anyway` and `Note the failure`.

use itertools::Itertools;

use super::money::awards;
use super::session::ending::{self, Payees};
use super::sword_world::{corrections, failures, lessons, levels};
use super::{CampaignAccess, Recorded, Result, Who};
use crate::record::{CharacterId, EntryNo, Event, InteractionId};
use crate::refusal::Refusal;
use crate::store::StoredAction;

impl CampaignAccess {
    /// Keeps an action for a button, and returns what the button goes by. The commit is left to the caller.
    pub async fn store_action(&mut self, action: &StoredAction) -> Result<InteractionId> {
        let id = self.caller.interaction;
        self.db.store_action(id, Some(self.campaign.id), self.caller.user, action).await?;
        Ok(id)
    }
}

/// The action is deleted in the transaction that carries it out, so it is taken once, and a refusal leaves it there.
pub async fn take(mut access: CampaignAccess, action: InteractionId) -> Result<Recorded> {
    match access.db.take_action(action).await? {
        Some(StoredAction::PayAgain { first, fingerprint, gm_character }) => {
            pay_again(access, first, fingerprint, gm_character).await
        }
        Some(StoredAction::TakeAnyway { character, feat }) => levels::force_feat(access, character, &feat).await,
        Some(StoredAction::LearnAnyway { character, lesson }) => lessons::force(access, character, &lesson).await,
        Some(StoredAction::EditAnyway { character, field, value, reason }) => {
            corrections::force(access, character, &field, &value, reason).await
        }
        Some(StoredAction::NoteFailure { session, character }) => {
            let character = access.find(&Who::Id(character)).await?;
            failures::note_rolled(access, session, character).await
        }
        Some(StoredAction::NoteOwnFailure { session, roller }) => {
            if roller != access.caller.user {
                access.require_gm()?;
            }
            let character = access.usual_character(roller, None).await?;
            failures::note_rolled(access, session, character).await
        }
        Some(
            StoredAction::Import { .. }
            | StoredAction::Read { .. }
            | StoredAction::Update(_)
            | StoredAction::RolledAs { .. },
        )
        | None => Err(Refusal::Settled.into()),
    }
}

async fn pay_again(
    mut access: CampaignAccess,
    first: EntryNo,
    fingerprint: i64,
    gm_character: Option<CharacterId>,
) -> Result<Recorded> {
    access.require_gm()?;
    let first = access.entry(first).await?;
    let mut party = access.present(&first.characters().collect_vec()).await?;
    if let Event::SessionEnded { gm: Some(reward), .. } = &first.event {
        party.retain(|character| character.id != reward.character);
    }
    if party.is_empty() {
        return Err(Refusal::CharacterGone.into());
    }
    let Event::SessionEnded { terms, fallen, .. } = first.event else {
        return awards::pay(access, party, first.event, fingerprint).await;
    };
    let gm_character = access.present(gm_character.as_slice()).await?.pop();
    ending::end_unstarted(access, terms, Payees { party, fallen, gm_character }, fingerprint).await
}
