//! An entry in words. An announcement, the history and the log all tell it the same way.

pub mod announcement;
pub mod changes;
pub mod deeds;
pub mod details;
pub mod headline;
mod next_steps;
mod notes;
mod payout;
