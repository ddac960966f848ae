//! Keeping an error on the screen of someone who started the program with a double click.

use std::io::{self, IsTerminal};

use windows_sys::Win32::System::Console::GetConsoleProcessList;

/// Waits for Enter, if the window would close with the program.
pub fn keep_window_open() {
    if io::stdin().is_terminal() && io::stderr().is_terminal() && owns_console() {
        eprintln!("\nPress Enter to close this window.");
        // With no keyboard there is nothing to wait for.
        let _ = io::stdin().read_line(&mut String::new());
    }
}

/// Whether no other process, such as a shell, shares the console.
#[expect(unsafe_code, reason = "the standard library cannot ask")]
fn owns_console() -> bool {
    let mut first_process = 0;
    // SAFETY: it writes at most the one id that there is room for.
    let processes = unsafe { GetConsoleProcessList(&mut first_process, 1) };
    processes == 1
}
