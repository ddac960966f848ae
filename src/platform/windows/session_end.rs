//! Hearing that the user logs off, or shuts the computer down.
//!
//! Windows sends neither console event to a program that loads `user32.dll`, as this one does for the line editor's
//! clipboard. It tells only the program's windows, so there is a hidden one.

#![expect(unsafe_code, reason = "the standard library has no windows")]

use std::ptr::{null, null_mut};
use std::{io, thread};

use tokio::sync::Notify;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateWindowExW, DefWindowProcW, DispatchMessageW, GetMessageW, MSG, RegisterClassW, WM_CLOSE, WM_ENDSESSION,
    WNDCLASSW,
};
use windows_sys::core::w;

static ENDING: Notify = Notify::const_new();

/// Opens the hidden window, on a thread of its own. The future ends when the session does.
pub fn listen() -> io::Result<impl Future<Output = ()>> {
    thread::Builder::new().name("session-end".to_owned()).spawn(|| {
        if let Err(error) = run_window() {
            tracing::warn!("A logoff or a shutdown will end the bot without warning: {error}");
        }
    })?;
    Ok(ENDING.notified())
}

fn run_window() -> io::Result<()> {
    let name = w!("Guildscribe");
    let class = WNDCLASSW { lpfnWndProc: Some(on_message), lpszClassName: name, ..Default::default() };
    let mut message = MSG::default();
    // SAFETY: the name is static and ends in a zero, and each null stands for something that is optional.
    unsafe {
        if RegisterClassW(&class) == 0 {
            return Err(io::Error::last_os_error());
        }
        if CreateWindowExW(0, name, name, 0, 0, 0, 0, 0, null_mut(), null_mut(), null_mut(), null()).is_null() {
            return Err(io::Error::last_os_error());
        }
        while GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
            DispatchMessageW(&message);
        }
    }
    Ok(())
}

unsafe extern "system" fn on_message(window: HWND, message: u32, first: WPARAM, second: LPARAM) -> LRESULT {
    let is_session_ending = message == WM_ENDSESSION && first != 0;
    // `taskkill` asks a program to stop by closing its windows.
    if is_session_ending || message == WM_CLOSE {
        ENDING.notify_one();
        // Windows may end the process as soon as this returns. The main thread ends it, once the bot has stopped.
        loop {
            thread::park();
        }
    }
    // SAFETY: these are the arguments that Windows gave.
    unsafe { DefWindowProcW(window, message, first, second) }
}
