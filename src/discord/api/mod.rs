//! Calls to Discord, for answers and jobs alike.

mod pace;
pub mod rest;
pub mod route;
pub mod sending;
pub mod work_error;

/// The most messages or threads that Discord lists at a time.
pub const PAGE: usize = 100;
