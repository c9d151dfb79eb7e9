//! What minifb and the standard library lack. All of the unsafe code is here.

#[cfg(unix)]
mod signals;

use std::sync::atomic::{AtomicBool, Ordering};

static IS_ASKED_TO_QUIT: AtomicBool = AtomicBool::new(false);

/// Must be called before the process has a second thread.
pub fn prepare_for_window() {
    if cfg!(target_os = "linux") {
        // Opening a window crashes inside Xlib if this names an input method that is not running.
        // SAFETY: no other thread exists yet to read the environment.
        unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
    }
    #[cfg(unix)]
    signals::catch_quit_signals();
}

/// Whether the system wants the game to save and end.
pub fn is_asked_to_quit() -> bool {
    IS_ASKED_TO_QUIT.load(Ordering::SeqCst)
}

fn ask_to_quit() {
    IS_ASKED_TO_QUIT.store(true, Ordering::SeqCst);
}
