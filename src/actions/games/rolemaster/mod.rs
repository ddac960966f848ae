//! What only Rolemaster has.

pub mod lines;
pub mod suggestions;
