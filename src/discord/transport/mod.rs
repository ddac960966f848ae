//! The connection to Discord: events in, and calls out.

pub mod bot;
pub mod close_codes;
mod courier;
pub mod dispatch;
pub mod rest;
