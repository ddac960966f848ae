//! Calls to Discord, for answers and jobs alike.

mod pace;
pub mod rest;
pub mod sending;

/// The most messages or threads that Discord lists at a time.
pub const PAGE: usize = 100;
