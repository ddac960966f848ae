//! Windows.

mod console;
mod files;
mod session_end;

use std::io;

use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};

pub use console::keep_window_open;
pub use files::{keep_to_owner, sync_folder};

/// Starts to listen for Ctrl-C, Ctrl-Break, the closing of the window, a logoff and a shutdown. The future ends at the
/// first of them. After the last three, Windows ends the process in about five seconds, whether or not it has stopped.
pub fn told_to_stop() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = ctrl_c()?;
    let mut pause_break = ctrl_break()?;
    let mut close = ctrl_close()?;
    // This is how a service hears of a shutdown. `ctrl_logoff` is left out, since a service gets that whenever anyone
    // logs off.
    let mut shutdown = ctrl_shutdown()?;
    let session_end = session_end::listen()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = pause_break.recv() => {}
            _ = close.recv() => {}
            _ = shutdown.recv() => {}
            () = session_end => {}
        }
    })
}
