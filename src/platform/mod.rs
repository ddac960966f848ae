//! What Unix and Windows do differently.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::{sync_folder, told_to_stop};
#[cfg(windows)]
pub use windows::{keep_to_owner, keep_window_open, sync_folder, told_to_stop};
