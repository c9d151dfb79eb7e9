//! A request to save and end, which may come from a signal handler or from any thread.

use std::sync::atomic::{AtomicBool, Ordering};

static IS_ASKED_TO_QUIT: AtomicBool = AtomicBool::new(false);

pub fn is_asked_to_quit() -> bool {
    IS_ASKED_TO_QUIT.load(Ordering::SeqCst)
}

pub fn ask_to_quit() {
    IS_ASKED_TO_QUIT.store(true, Ordering::SeqCst);
}
