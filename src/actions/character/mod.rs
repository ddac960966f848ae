//! Characters, and what they own in every system.

pub mod awards;
pub mod finding;
pub mod life;
mod party;
pub mod pending;
