//! A payout typed twice pays once.

use serde::Serialize;

use crate::actions::{CampaignAccess, EntryContext, Recorded, Result};
use crate::limits;
use crate::record::{CharacterId, InteractionId, digest};
use crate::store::{Question, Selection, StoredAction};

pub enum Payout {
    Paid(Recorded),
    /// The same was paid a moment ago. Taking the offer pays it again.
    Repeat {
        first: EntryContext,
        offer: InteractionId,
    },
}

/// Whether a payout is new, and so has a fingerprint to be stored with, or was just made.
pub enum Novelty {
    New(CampaignAccess, i64),
    Repeat(Payout),
}

impl CampaignAccess {
    /// Looks for a payout in effect with the same options, made in this channel in the last few minutes.
    /// `gm_character` is whom paying it again would also reward. `next` is what the payout will ask if it is new.
    pub async fn novelty(
        mut self,
        options: &(impl Serialize + Sync),
        gm_character: Option<CharacterId>,
        mut next: Vec<Question>,
    ) -> Result<Novelty> {
        let fingerprint = digest(&(self.caller.channel, options));
        next.push(Question::latest(self.campaign.id, Selection::Like(fingerprint), None, 1));
        self.db.read_ahead(next).await?;
        let latest = self.db.latest(self.campaign.id, Selection::Like(fingerprint), None, 1).await?.pop();
        let Some(first) = latest.filter(|entry| self.caller.now.0 - entry.at.0 <= limits::REPEAT_SECONDS) else {
            return Ok(Novelty::New(self, fingerprint));
        };
        let offer =
            self.store_action(&StoredAction::PayAgain { first: first.number, fingerprint, gm_character }).await?;
        let first = EntryContext::load(&mut self.db, &self.campaign, first).await?;
        self.db.commit().await?;
        Ok(Novelty::Repeat(Payout::Repeat { first, offer }))
    }
}
