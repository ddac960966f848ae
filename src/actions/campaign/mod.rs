//! A campaign as a whole.

pub mod level_roles;
pub mod setup;
