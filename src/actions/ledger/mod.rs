//! Storing a change with its history. An action fills in a [`Draft`], and the [`Ledger`] stores the new state and the
//! entry that tells of it, in one transaction with the jobs that must follow.

mod announcing;
mod draft;
mod following;
mod items;
mod own_gain;
mod recorded;
pub mod watching;
mod writing;

pub use announcing::{Notices, add_notice, conclude};
pub use draft::{Draft, Telling};
pub use following::{ANSWER_WINDOW, deleted, imported, queue_announcement, queue_roles, queue_weekly};
pub use recorded::{Detail, EntryContext, PaySoFar, Recorded};
pub use writing::Ledger;
