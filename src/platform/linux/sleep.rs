//! Sleeping until the display, a signal or another thread has something to say.

use libc::{POLLIN, pollfd, timespec};
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, FromRawFd, RawFd};
use std::ptr;
use std::sync::OnceLock;
use std::time::Duration;

/// `poll` skips an entry with this descriptor.
const NO_DESCRIPTOR: RawFd = -1;

/// A counter in the kernel, which can be read while it is above zero.
static WAKE_UPS: OnceLock<File> = OnceLock::new();

pub fn prepare_wake_up() {
    // SAFETY: the call takes no pointer.
    let descriptor = unsafe { libc::eventfd(0, libc::EFD_CLOEXEC | libc::EFD_NONBLOCK) };
    if descriptor >= 0 {
        // SAFETY: the descriptor is new, and nothing else owns it.
        _ = WAKE_UPS.set(unsafe { File::from_raw_fd(descriptor) });
    }
}

/// Ends the window's sleep, or its next one. Any thread or signal handler may call it.
pub fn wake_window() {
    if let Some(mut wake_ups) = WAKE_UPS.get() {
        _ = wake_ups.write(&1_u64.to_ne_bytes());
    }
}

/// Sleeps until a connection to the display can be read, a wake-up, or the timeout. Returns
/// whether the first, which is minifb's, can be read.
pub fn until_readable(first: RawFd, second: Option<RawFd>, timeout: Option<Duration>) -> bool {
    let wake_ups = WAKE_UPS.get().map_or(NO_DESCRIPTOR, File::as_raw_fd);
    let descriptors = [first, second.unwrap_or(NO_DESCRIPTOR), wake_ups];
    let mut watched = descriptors.map(|fd| pollfd { fd, events: POLLIN, revents: 0 });
    let limit = timeout.map(|timeout| timespec {
        tv_sec: timeout.as_secs() as _,
        tv_nsec: timeout.subsec_nanos() as _,
    });
    let limit = limit.as_ref().map_or(ptr::null(), ptr::from_ref);
    // SAFETY: the array has the length that is given, and the limit is null or outlives the call.
    unsafe { libc::ppoll(watched.as_mut_ptr(), watched.len() as _, limit, ptr::null()) };

    let [first, _, wake_up] = watched;
    if wake_up.revents != 0
        && let Some(mut wake_ups) = WAKE_UPS.get()
    {
        _ = wake_ups.read(&mut [0; 8]);
    }
    first.revents != 0
}
