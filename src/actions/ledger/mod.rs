//! The only way to write. An action fills in a [`Draft`], and the [`Ledger`] stores the new state and the entry that
//! tells of it, in one transaction.

mod draft;
mod recorded;
mod repeats;
mod writing;

pub use draft::Draft;
pub use recorded::{Detail, EntryContext, Holdings, PaySoFar, Recorded, Workings};
pub use repeats::{Novelty, Payout};
pub use writing::Ledger;
