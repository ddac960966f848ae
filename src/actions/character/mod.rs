//! Characters, and what they own in every system.

pub mod finding;
pub mod life;
pub(super) mod list;
pub mod party;
pub mod pending;
pub(super) mod rolled;
pub mod roster;
