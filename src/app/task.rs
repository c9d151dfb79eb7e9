//! Work that may take longer than a frame, done on a thread of its own.

use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

const POLL_INTERVAL: Duration = Duration::from_micros(200);

pub struct Task<T> {
    /// Where the thread leaves its result. `None` once that has been taken.
    result: Option<Arc<Mutex<Option<T>>>>,
}

impl<T: Send + 'static> Task<T> {
    /// Starts `work`, and waits up to `patience` for it, so that quick work needs no sign of waiting.
    pub fn start(patience: Duration, work: Box<dyn FnOnce() -> T + Send>) -> Self {
        let result = Arc::new(Mutex::new(None));
        let for_thread = result.clone();
        let job = move || {
            let value = work();
            *for_thread.lock().expect("nothing panics with the lock") = Some(value);
        };
        run(patience, Box::new(job));
        Self { result: Some(result) }
    }

    pub fn is_pending(&self) -> bool {
        self.result.is_some()
    }

    /// Gives the result once, when it is ready.
    pub fn take(&mut self) -> Option<T> {
        let value = self.result.as_ref()?.try_lock().ok()?.take()?;
        self.result = None;
        Some(value)
    }
}

/// Starts `job` on a thread of its own, and waits up to `patience` for it.
pub fn run(patience: Duration, job: Box<dyn FnOnce() + Send>) {
    let started = Instant::now();
    let thread = thread::spawn(job);
    while !thread.is_finished() && started.elapsed() < patience {
        thread::sleep(POLL_INTERVAL);
    }
}
