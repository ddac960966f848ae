//! A GM who is no manager gains nothing by their own acts that a player could not. Every entry of theirs passes here.

use super::{Draft, EntryContext, Recorded};
use crate::actions::posting::bonuses;
use crate::actions::session::seating;
use crate::actions::{CampaignAccess, Result};
use crate::record::{Actor, Change, CharacterId, CreationStep, Entry, Event, Shared};
use crate::refusal::{OwnGain, Refusal};

/// What an action knows of its change that the entry does not show.
#[derive(Default)]
pub struct GainFacts {
    /// Whether the caller was held to all that a player is.
    pub as_player: bool,
    /// The character whose reward for running a session has been kept within its bounds.
    pub rewarded: Option<CharacterId>,
    /// Those to whom a tally now promises more.
    pub promised: Vec<CharacterId>,
}

impl CampaignAccess {
    /// Stores a change, and leaves the commit to the caller.
    pub async fn write(&mut self, mut draft: Draft, event: Event) -> Result<Recorded> {
        let gain_facts = std::mem::take(&mut draft.gain_facts);
        // Boxed, or each of the many actions that end here would be given room for it on the stack.
        let mut recorded = Box::pin(self.ledger().write(draft, event)).await?;
        recorded.left_out = std::mem::take(&mut self.left_out);
        // One who gets the GM's reward is not left out after all.
        recorded.left_out.retain(|name| recorded.context.cast.values().all(|it| it.name != *name));
        if !self.campaign.bonuses.is_empty() {
            bonuses::note_callers_roles(self).await?;
        }
        if self.is_plain_gm() && !gain_facts.as_player && !recorded.context.entry.event.gains_by_the_rules() {
            self.refuse_own_gain(&recorded, gain_facts).await?;
        }
        // Whoever undoes a seating does not want it made again at once.
        let EntryContext { entry, reversed, .. } = &recorded.context;
        if seating::may_free_a_seat(entry) && reversed.iter().all(|it| it.event != Event::Seated) {
            Box::pin(seating::fill_seats(&mut self.ledger())).await?;
        }
        Ok(recorded)
    }

    async fn refuse_own_gain(&mut self, recorded: &Recorded, gain_facts: GainFacts) -> Result<()> {
        let entry = &recorded.context.entry;
        let is_own_roll = |it: &Entry| {
            matches!(it.event.creation_step(), Some(CreationStep::Rolled(_)))
                && it.actor == Actor::User(self.caller.user)
        };
        let withdraws_own = recorded.context.cast.values().any(|it| self.owns(it) && !it.is_present());
        let drops_dice = withdraws_own && recorded.context.reversed.iter().any(|it| !it.dice.is_empty());
        if drops_dice || recorded.context.reversed.iter().any(is_own_roll) {
            return Err(Refusal::OwnRoll.into());
        }

        // Whether a newcomer must wait for approval is decided as for a player's.
        let known = entry.parts.iter().filter(|part| recorded.before.contains_key(&part.character));
        let mut gainers: Vec<CharacterId> =
            known.filter(|part| part.changes.iter().any(Change::is_gain)).map(|part| part.character).collect();
        gainers.retain(|&id| Some(id) != gain_facts.rewarded);
        gainers.extend(gain_facts.promised);
        for shared in &entry.shared {
            if let Shared::Shards { holders, from, to, .. } = shared
                && to > from
            {
                gainers.extend(holders);
            }
        }

        let own = self.db.characters_of(self.campaign.id, self.caller.user).await?;
        let Some(gainer) = own.into_iter().find(|it| gainers.contains(&it.id)) else { return Ok(()) };
        let by = match entry.event {
            _ if recorded.before.get(&gainer.id).is_some_and(|it| !self.owns(it)) => OwnGain::Transfer,
            Event::SessionEnded { .. } | Event::Tallied { .. } if entry.session.is_some() => OwnGain::Session,
            _ => OwnGain::Other,
        };
        Err(Refusal::OwnGain { name: gainer.name, by }.into())
    }
}
