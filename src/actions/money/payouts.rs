//! The way from a typed award or session's end to its payment. One that is typed twice pays once, and one for a whole
//! server asks first.

use itertools::Itertools;
use serde::Serialize;

use super::awards;
use super::rewards::{self, Payment};
use crate::actions::character::party::Party;
use crate::actions::session::ending::{self, Payees};
use crate::actions::{CampaignAccess, EntryContext, Recorded, Result, SharedDice};
use crate::limits;
use crate::record::{CampaignId, Character, CharacterId, Digest, EntryNo, Event, InteractionId, digest};
use crate::refusal::Refusal;
use crate::store::{Selection, StoredAction};

pub enum Payout {
    Paid(Recorded),
    /// The same was paid a moment ago. Taking the offer pays it again.
    Repeat {
        first: EntryContext,
        offer: InteractionId,
    },
    /// The payout is for everyone, who are many. Taking the offer pays them.
    Everyone {
        campaign: CampaignId,
        count: usize,
        left_out: Vec<String>,
        offer: InteractionId,
    },
}

/// All of a payout but its party.
#[derive(Clone)]
pub struct PayoutOrder {
    /// An award, a reward, or the end of a session that was never started.
    pub event: Event,
    pub gm_character: Option<CharacterId>,
    pub fingerprint: Digest,
}

impl CampaignAccess {
    /// What payouts share that are typed in one channel with the same options.
    pub fn fingerprint(&self, options: &impl Serialize) -> Digest {
        digest(&(self.caller.channel, options))
    }

    /// Looks for a like payout in effect, made in the last few minutes. If there is one, this commits an offer to pay it
    /// again, which would also reward `gm_character`.
    pub async fn find_repeat(
        &mut self,
        fingerprint: Digest,
        gm_character: Option<CharacterId>,
    ) -> Result<Option<Payout>> {
        let latest = self.db.latest(self.campaign.id, Selection::Like(fingerprint), None, 1).await?.pop();
        let Some(first) = latest.filter(|entry| self.caller.now - entry.at <= limits::REPEAT_WINDOW) else {
            return Ok(None);
        };
        let offer =
            self.store_action(&StoredAction::PayAgain { first: first.number, fingerprint, gm_character }).await?;
        let first = EntryContext::load(&mut self.db, &self.campaign, first).await?;
        self.db.commit().await?;
        Ok(Some(Payout::Repeat { first, offer }))
    }
}

/// Pays a party that was just typed, unless it is everyone and they are many.
pub async fn pay_or_ask(
    mut access: CampaignAccess,
    party: Party,
    order: PayoutOrder,
    dice: SharedDice,
) -> Result<Payout> {
    match ask_first(&mut access, &party, &order).await? {
        Some(question) => Ok(question),
        None => Ok(Payout::Paid(pay(access, party.members, order, dice).await?)),
    }
}

/// Commits an offer to pay a party, if it is everyone and they are many.
pub async fn ask_first(access: &mut CampaignAccess, party: &Party, order: &PayoutOrder) -> Result<Option<Payout>> {
    let count = party.members.len();
    if !party.is_everyone || count <= limits::PAID_UNASKED {
        return Ok(None);
    }
    let PayoutOrder { event, gm_character, fingerprint } = order.clone();
    let party = party.members.iter().map(|it| it.id).collect();
    let offer = access.store_action(&StoredAction::PayAll { party, event, gm_character, fingerprint }).await?;
    access.db.commit().await?;
    Ok(Some(Payout::Everyone { campaign: access.campaign.id, count, left_out: access.left_out.clone(), offer }))
}

/// Pays those who were counted and are still in play, at a press of `Pay all`.
pub async fn pay_all(
    mut access: CampaignAccess,
    party: &[CharacterId],
    order: PayoutOrder,
    dice: SharedDice,
) -> Result<Payout> {
    access.require_gm()?;
    if let Some(repeat) = access.find_repeat(order.fingerprint, order.gm_character).await? {
        return Ok(repeat);
    }
    let mut party = access.present(party).await?;
    party.retain(Character::is_in_play);
    Ok(Payout::Paid(pay(access, party, order, dice).await?))
}

/// Repeats a payout, at a press of `Pay again`.
pub async fn pay_again(
    mut access: CampaignAccess,
    first: EntryNo,
    fingerprint: Digest,
    gm_character: Option<CharacterId>,
    dice: SharedDice,
) -> Result<Recorded> {
    access.require_gm()?;
    let first = access.entry(first).await?;
    let mut party = access.present(&first.characters().collect_vec()).await?;
    party.retain(|character| Some(character.id) != first.event.gm_character());
    pay(access, party, PayoutOrder { event: first.event, gm_character, fingerprint }, dice).await
}

async fn pay(
    mut access: CampaignAccess,
    party: Vec<Character>,
    order: PayoutOrder,
    dice: SharedDice,
) -> Result<Recorded> {
    if party.is_empty() {
        return Err(Refusal::CharacterGone.into());
    }
    let gm_character = access.present(order.gm_character.as_slice()).await?.pop();
    match order.event {
        Event::SessionEnded { terms, fallen, .. } => {
            ending::end_unstarted(access, terms, Payees { party, fallen, gm_character }, order.fingerprint, dice).await
        }
        Event::Rewarded { reward, reason, .. } => {
            let mut draft = access.draft().await?;
            draft.fingerprint = Some(order.fingerprint);
            let payment = Payment { reward, reason, party, gm_character, taken: false };
            rewards::pay(access, draft, payment, dice).await
        }
        award => awards::pay(access, party, award, order.fingerprint).await,
    }
}
