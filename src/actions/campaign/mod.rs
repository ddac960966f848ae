//! A campaign as a whole.

pub mod check;
pub mod help;
pub mod level_roles;
pub mod log_channel;
pub mod news;
pub mod settings;
pub mod setup;
pub mod staff;
