//! The thread that does all writing, so that a slow disk never delays a tick or a frame.

use super::Folder;
use std::collections::VecDeque;
use std::sync::{Arc, Condvar, Mutex, MutexGuard};

/// Shared, so that a job can be queued again without allocating.
pub type Job = Arc<dyn Fn(&Folder) -> Result<(), String> + Send + Sync>;

pub struct Saver(Arc<Shared>);

#[derive(Default)]
struct Shared {
    desk: Mutex<Desk>,
    changed: Condvar,
}

/// Its lock is never held during a job.
#[derive(Default)]
struct Desk {
    /// The first may be in progress.
    jobs: VecDeque<Job>,
    troubles: Vec<String>,
    /// A job's failure is not reported if it is among the troubles from here on.
    fresh_from: usize,
    closed: bool,
}

impl Saver {
    pub fn new(folder: Folder) -> Self {
        let shared = Arc::<Shared>::default();
        shared.desk().jobs.reserve(16);
        let worker = shared.clone();
        std::thread::spawn(move || worker.work(&folder));
        Self(shared)
    }

    pub fn push(&self, job: Job) {
        self.0.desk().jobs.push_back(job);
        self.0.changed.notify_all();
    }

    /// Queues a job whose failure must be reported even if others have failed in the same way.
    pub fn push_afresh(&self, job: Job) {
        let mut desk = self.0.desk();
        desk.fresh_from = desk.troubles.len();
        drop(desk);
        self.push(job);
    }

    /// Says nothing twice.
    pub fn report(&self, trouble: String) {
        self.0.desk().report(trouble, 0);
    }

    pub fn trouble(&self, index: usize) -> Option<String> {
        self.0.desk().troubles.get(index).cloned()
    }

    pub fn flush(&self) {
        drop(self.0.wait_until(|desk| desk.jobs.is_empty()));
    }
}

impl Drop for Saver {
    fn drop(&mut self) {
        self.0.desk().closed = true;
        self.0.changed.notify_all();
    }
}

impl Desk {
    fn report(&mut self, trouble: String, unless_since: usize) {
        if !self.troubles[unless_since..].contains(&trouble) {
            self.troubles.push(trouble);
        }
    }
}

impl Shared {
    fn desk(&self) -> MutexGuard<'_, Desk> {
        self.wait_until(|_| true)
    }

    fn wait_until(&self, ready: fn(&Desk) -> bool) -> MutexGuard<'_, Desk> {
        let desk = self.desk.lock().and_then(|desk| self.changed.wait_while(desk, |it| !ready(it)));
        desk.unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    fn work(&self, folder: &Folder) {
        let next = || self.wait_until(|it| it.closed || !it.jobs.is_empty()).jobs.front().cloned();
        while let Some(job) = next() {
            let outcome = folder.lock().and_then(|_lock| job(folder));
            drop(job);
            let mut desk = self.desk();
            desk.jobs.pop_front();
            if let Err(trouble) = outcome {
                let since = desk.fresh_from;
                desk.report(trouble, since);
            }
            self.changed.notify_all();
        }
    }
}
