//! Turns the signals that would end the process into a request to quit.

use libc::{SIG_IGN, SIGHUP, SIGINT, SIGTERM, c_int, sighandler_t};

pub fn catch_quit_signals() {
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
    super::ask_to_quit();
}
