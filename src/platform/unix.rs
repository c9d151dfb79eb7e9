//! What Linux and macOS share: signals.

use super::quit::ask_to_quit;
use libc::{SIG_IGN, SIGHUP, SIGINT, SIGTERM, c_int, sighandler_t};
use std::sync::OnceLock;

static AFTER_SIGNAL: OnceLock<fn()> = OnceLock::new();

/// Turns the signals that would end the process into a request to quit. `wake` is then called
/// inside the handler, so it must not lock or allocate.
pub fn catch_quit_signals(wake: fn()) {
    _ = AFTER_SIGNAL.set(wake);
    let handler = on_signal as extern "C" fn(c_int) as sighandler_t;
    // SAFETY: the handler does only what is allowed during a signal.
    unsafe {
        libc::signal(SIGTERM, handler);
        libc::signal(SIGINT, handler);
        // `nohup` asks for the game to outlive its terminal.
        if libc::signal(SIGHUP, handler) == SIG_IGN {
            libc::signal(SIGHUP, SIG_IGN);
        }
    }
}

extern "C" fn on_signal(_signal: c_int) {
    ask_to_quit();
    if let Some(wake) = AFTER_SIGNAL.get() {
        wake();
    }
}
