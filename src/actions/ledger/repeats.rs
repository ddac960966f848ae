//! A payout typed twice pays once.

use serde::Serialize;

use crate::actions::{CampaignAccess, EntryContext, Recorded, Result};
use crate::limits;
use crate::record::{InteractionId, digest};
use crate::store::{Selection, StoredAction};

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
    /// Looks for a standing payout with the same options, made in this channel in the last few minutes.
    pub async fn novelty(mut self, options: &(impl Serialize + Sync)) -> Result<Novelty> {
        let fingerprint = digest(&(self.caller.channel, options));
        let latest = self.db.latest(self.campaign.id, Selection::Like(fingerprint), None, 1).await?.pop();
        let Some(first) = latest.filter(|entry| self.caller.now.0 - entry.at.0 <= limits::REPEAT_SECONDS) else {
            return Ok(Novelty::New(self, fingerprint));
        };
        let offer = self.store_action(&StoredAction::PayAgain { first: first.number, fingerprint }).await?;
        let first = self.context_of(first).await?;
        self.db.commit().await?;
        Ok(Novelty::Repeat(Payout::Repeat { first, offer }))
    }
}
