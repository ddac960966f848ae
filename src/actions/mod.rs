//! One plain function for each thing that a user can do: load, authorise, decide, save. A button and its slash
//! command call the same function. They take typed text and return values; the wording is the views' business.

pub mod campaign;
pub mod character;
pub mod files;
pub mod history;
pub mod rolemaster;
pub mod session;
pub mod stored;
pub mod suggestions;
pub mod sword_world;

mod access;
mod ledger;
#[cfg(test)]
mod tests;

pub use access::{Caller, CampaignAccess, ServerAccess, SharedDice};
pub use character::finding::Who;
pub use ledger::draft::{Detail, EntryContext, Recorded};
pub use ledger::repeats::Payout;

use crate::refusal::Refusal;
use crate::store::StoreError;

pub type Result<T> = std::result::Result<T, Failure>;

/// Why an action did nothing.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Store(#[from] StoreError),
    /// The first delivery has been answered, or is about to be, so this one gets no answer.
    #[error("the interaction was delivered before")]
    Redelivered,
    #[error(transparent)]
    Bug(#[from] anyhow::Error),
}

/// Runs work that takes long away from the async threads, so that other servers do not wait for it.
async fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(|error| Failure::Bug(error.into()))
}
