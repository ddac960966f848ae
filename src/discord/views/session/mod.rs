//! A session before its end.

pub mod sign_up;
pub mod tally;
