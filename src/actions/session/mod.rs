//! Sessions, from sign-up to payout.

pub mod ending;
pub mod running;
pub mod sums;
pub mod tally;
