//! What only Rolemaster has.

pub mod lines;
