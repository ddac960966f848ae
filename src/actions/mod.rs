//! One plain function for each thing that a user can do: load, authorise, decide, save. A button and its slash
//! command call the same function. They take typed text and return values; the wording is the views' business.

pub mod campaign;
pub mod character;
pub mod files;
pub mod games;
pub mod history;
pub mod items;
pub mod ledger;
pub mod money;
pub mod posting;
pub mod rolls;
pub mod session;
pub mod stored;
pub mod suggestions;
pub mod traits;

mod access;

#[cfg(test)]
mod tests;

pub use access::{Caller, CampaignAccess, ServerAccess, SharedDice};
pub use character::finding::Who;
pub use ledger::{Detail, EntryContext, PaySoFar, Recorded};
pub use money::payouts::Payout;

use crate::record::Character;
use crate::refusal::Refusal;
use crate::store::StoreError;

pub type Result<T> = std::result::Result<T, Failure>;

/// Why an action did nothing.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("{}", crate::text::refusal(.0))]
    Refused(Refusal),
    #[error(transparent)]
    Store(#[from] StoreError),
    /// The first delivery has been answered, or is about to be, so this one gets no answer.
    #[error("the interaction was delivered before")]
    Redelivered,
    #[error(transparent)]
    Bug(#[from] anyhow::Error),
}

impl<T: Into<Refusal>> From<T> for Failure {
    fn from(why: T) -> Self {
        Self::Refused(why.into())
    }
}

/// The outcome of a press that could be for several characters.
pub enum Choosing<T> {
    Done(T),
    /// The presser is to say which of these.
    Which(Vec<Character>),
}

/// One page of a list that is too long to load whole.
pub struct Page<T> {
    pub items: Vec<T>,
    /// The page's number, counted from 0.
    pub number: u32,
    pub has_next: bool,
}

impl<T> Page<T> {
    /// Cuts a page from `items`, which start at this page and go past it if there is another.
    fn new(mut items: Vec<T>, number: u32, size: u32) -> Self {
        let has_next = items.len() > size as usize;
        items.truncate(size as usize);
        Self { items, number, has_next }
    }
}

/// Turns a refusal into None, for a question to which a refusal is an answer.
pub fn unless_refused<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(Failure::Refused(_)) => Ok(None),
        other => other.map(Some),
    }
}

/// Runs work that takes long away from the async threads, so that other servers do not wait for it.
async fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(|error| Failure::Bug(error.into()))
}
