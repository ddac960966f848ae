//! The views that only Rolemaster has.

pub mod deeds;
pub mod rules;
