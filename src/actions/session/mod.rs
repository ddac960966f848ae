//! Sessions, from sign-up to payout.

pub mod amending;
pub mod book;
pub mod ending;
pub mod running;
pub mod shelf;
pub mod sign_up;
pub mod sums;
pub mod tally;
