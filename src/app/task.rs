//! Work that may take longer than a frame, done on a thread of its own.

use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const POLL_INTERVAL: Duration = Duration::from_micros(200);

pub struct Task<T> {
    /// `None` once the result has been taken.
    thread: Option<JoinHandle<T>>,
}

impl<T: Send + 'static> Task<T> {
    /// Starts `work`, and waits up to `patience` for it, so that quick work needs no sign of waiting.
    pub fn start(patience: Duration, work: Box<dyn FnOnce() -> T + Send>) -> Self {
        let started = Instant::now();
        let thread = thread::spawn(work);
        while !thread.is_finished() && started.elapsed() < patience {
            thread::sleep(POLL_INTERVAL);
        }
        Self { thread: Some(thread) }
    }

    pub fn is_pending(&self) -> bool {
        self.thread.is_some()
    }

    /// Gives the result once, when it is ready.
    pub fn take(&mut self) -> Option<T> {
        let thread = self.thread.take_if(|thread| thread.is_finished())?;
        Some(thread.join().expect("background work does not panic"))
    }
}
