//! Linux and macOS.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

use futures::future::select_all;
use tokio::signal::unix::{SignalKind, signal};

/// Starts to listen for SIGTERM, Ctrl-C and the closing of the terminal. The future ends at the first of them.
pub fn told_to_stop() -> io::Result<impl Future<Output = ()>> {
    let mut signals = vec![signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?];
    // Listening would undo `nohup`, which leaves no terminal on standard error.
    if io::stderr().is_terminal() {
        signals.push(signal(SignalKind::hangup())?);
    }
    Ok(async move {
        select_all(signals.iter_mut().map(|signal| Box::pin(signal.recv()))).await;
    })
}

/// Puts a folder's list of files on the disk.
pub fn sync_folder(folder: &Path) -> io::Result<()> {
    File::open(folder)?.sync_all()
}
