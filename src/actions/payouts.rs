//! A payout typed twice pays once.

use serde::Serialize;

use super::{Desk, Recorded, Result, Telling};
use crate::limits;
use crate::record::{InteractionId, digest};
use crate::store::{Offer, Trail};

pub enum Payout {
    Paid(Recorded),
    /// The same was paid a moment ago. Taking the offer pays it again.
    Repeat {
        first: Telling,
        offer: InteractionId,
    },
}

/// Whether a payout is new, and so has a fingerprint to be stored with, or was just made.
pub(super) enum Novelty {
    New(Desk, i64),
    Repeat(Payout),
}

impl Desk {
    /// Looks for a standing payout with the same options, made in this channel in the last few minutes.
    pub(super) async fn novelty(mut self, options: &(impl Serialize + Sync)) -> Result<Novelty> {
        let fingerprint = digest(&(self.caller.channel, options));
        let latest = self.db.trail(self.campaign.id, Trail::Like(fingerprint), None, 1).await?.pop();
        let Some(first) = latest.filter(|entry| self.caller.now.0 - entry.at.0 <= limits::REPEAT_SECONDS) else {
            return Ok(Novelty::New(self, fingerprint));
        };
        let offer = self.offer(&Offer::PayAgain { first: first.number, fingerprint }).await?;
        let first = self.telling(first).await?;
        self.db.commit().await?;
        Ok(Novelty::Repeat(Payout::Repeat { first, offer }))
    }
}
