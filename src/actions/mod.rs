//! One plain function for each thing that a user can do: load, authorise, decide, save. A button and its slash
//! command call the same function. They take typed text and return values; the wording is the views' business.

pub mod awards;
pub mod campaigns;
pub mod characters;
pub mod erasure;
pub mod growth;
pub mod levels;
pub mod offers;
pub mod pending;
pub mod reports;
pub mod rolemaster_tally;
pub mod roles;
pub mod rolls;
pub mod session_end;
pub mod sessions;
pub mod shards;
pub mod suggestions;
pub mod sums;
pub mod sword_world_tally;
pub mod tally;
pub mod transfers;
pub mod undo;

mod desk;
mod draft;
mod finding;
mod party;
mod payouts;
#[cfg(test)]
mod tests;

pub use desk::{Caller, Cup, Desk, Visit};
pub use draft::{Detail, Recorded, Telling};
pub use finding::Who;
pub use payouts::Payout;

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
