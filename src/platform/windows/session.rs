//! Ctrl-C, a console that closes, signing out and shutting down.
//!
//! Windows ends the process as soon as it has told it of these. So they are heard on other threads,
//! which hold Windows up while the game saves and ends by itself.

use super::window::wake_window;
use crate::platform::quit::ask_to_quit;
use std::time::Duration;
use std::{mem, ptr, thread};
use winapi::shared::minwindef::{BOOL, DWORD, LPARAM, LRESULT, TRUE, UINT, WPARAM};
use winapi::shared::windef::HWND;
use winapi::um::consoleapi::SetConsoleCtrlHandler;
use winapi::um::libloaderapi::GetModuleHandleW;
use winapi::um::winuser::{
    CreateWindowExA, DefWindowProcA, DispatchMessageA, GetMessageA, RegisterClassA, WM_ENDSESSION,
    WNDCLASSA,
};

/// Windows itself waits no longer.
const TIME_TO_SAVE: Duration = Duration::from_secs(5);

pub fn watch_for_the_end() {
    // SAFETY: the handler may run on any thread, at any time.
    unsafe { SetConsoleCtrlHandler(Some(on_console_event), TRUE) };
    thread::spawn(run_hidden_window);
}

fn quit_and_wait() {
    ask_to_quit();
    wake_window();
    thread::sleep(TIME_TO_SAVE);
}

unsafe extern "system" fn on_console_event(_event: DWORD) -> BOOL {
    quit_and_wait();
    TRUE
}

/// Only windows are told that the session ends.
fn run_hidden_window() {
    let name = c"SnakeSession".as_ptr();
    let no_parent = ptr::null_mut();
    let no_menu = ptr::null_mut();
    // SAFETY: zeros are a valid class and a valid message, and the name is static.
    unsafe {
        let mut class: WNDCLASSA = mem::zeroed();
        class.lpfnWndProc = Some(on_message);
        class.hInstance = GetModuleHandleW(ptr::null());
        class.lpszClassName = name;
        RegisterClassA(&class);
        let module = class.hInstance;
        CreateWindowExA(0, name, name, 0, 0, 0, 0, 0, no_parent, no_menu, module, ptr::null_mut());
        let mut message = mem::zeroed();
        while GetMessageA(&mut message, ptr::null_mut(), 0, 0) > 0 {
            DispatchMessageA(&message);
        }
    }
}

unsafe extern "system" fn on_message(
    window: HWND,
    message: UINT,
    wparam: WPARAM,
    lparam: LPARAM,
) -> LRESULT {
    // With zero, the end has been called off.
    if message == WM_ENDSESSION && wparam != 0 {
        quit_and_wait();
    }
    // SAFETY: the arguments are Windows' own.
    unsafe { DefWindowProcA(window, message, wparam, lparam) }
}
