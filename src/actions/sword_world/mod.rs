//! What only Sword World has.

pub mod bank;
pub mod corrections;
pub mod creation;
pub mod failures;
pub mod growth;
pub mod lessons;
pub mod levels;
pub mod lines;
pub mod ranks;
pub mod rolls;
pub mod shards;

use super::{CampaignAccess, Recorded, Result};
use crate::record::InteractionId;
use crate::refusal::Refusal;
use crate::store::StoredAction;

/// What the rules say of a feat, a lesson or a correction.
pub enum Ruling {
    Allowed(Recorded),
    /// They say no, and the caller, a GM, may overrule them.
    Overrulable {
        refusal: Refusal,
        offer: InteractionId,
    },
}

impl CampaignAccess {
    /// `overruling` is what `Take anyway` would do, if it could do anything.
    async fn refuse_or_offer(mut self, refusal: Refusal, overruling: Option<StoredAction>) -> Result<Ruling> {
        let Some(action) = overruling.filter(|_| self.is_gm()) else { return Err(refusal.into()) };
        let offer = self.store_action(&action).await?;
        self.db.commit().await?;
        Ok(Ruling::Overrulable { refusal, offer })
    }
}
