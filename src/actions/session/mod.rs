//! Sessions, from sign-up to payout.

pub mod amending;
pub mod ending;
pub(super) mod gm_reward;
pub mod running;
pub mod seating;
pub mod sign_up;
pub mod striking;
pub mod tally;
