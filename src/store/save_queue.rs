//! The thread that does all writing, so that a slow disk never delays a tick or a frame.
//!
//! A job leaves the queue only once it has succeeded.

use super::error::FileError;
use super::folder::Folder;
use super::problems::{ProblemKind, ProblemLog};
use super::sync::{lock, wait};
use crate::platform::wake_window;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const RETRY_INTERVAL: Duration = Duration::from_secs(1);
/// Room for so many jobs is made at the start, so that queueing one in play does not allocate.
const USUAL_JOBS: usize = 16;

/// Something that can bring its files up to date.
pub(super) trait SaveJob: Send + Sync {
    /// Writes its latest state. This must be safe to repeat, and to stop after any write.
    fn save(&self, folder: &Folder, problems: &ProblemLog) -> Result<(), FileError>;
}

pub(super) struct SaveQueue {
    shared: Arc<SharedQueue>,
    worker: Option<JoinHandle<()>>,
}

struct SharedQueue {
    /// Never locked during a job.
    state: Mutex<QueueState>,
    changed: Condvar,
    problems: ProblemLog,
}

struct QueueState {
    jobs: Vec<QueuedJob>,
    is_saving: bool,
    is_dropped: bool,
    next_retry: Instant,
}

struct QueuedJob {
    job: Arc<dyn SaveJob>,
    /// False while it runs, and while it waits to be tried again.
    is_due: bool,
    /// Why its latest try failed. The player has been told.
    save_error: Option<FileError>,
}

impl SaveQueue {
    pub fn start(folder: Folder, problems: ProblemLog) -> Self {
        let state = QueueState {
            jobs: Vec::with_capacity(USUAL_JOBS),
            is_saving: false,
            is_dropped: false,
            next_retry: Instant::now(),
        };
        let shared =
            Arc::new(SharedQueue { state: Mutex::new(state), changed: Condvar::new(), problems });
        let for_worker = shared.clone();
        let worker = thread::spawn(move || for_worker.work(&folder));
        Self { shared, worker: Some(worker) }
    }

    /// A job that is queued already keeps its turn. One that is running runs once more.
    pub fn push(&self, job: Arc<dyn SaveJob>) {
        self.shared.state().make_due(job);
        self.shared.changed.notify_all();
    }

    /// As `push`, but a failure is reported even if this job has failed before.
    pub fn push_and_report(&self, job: Arc<dyn SaveJob>) {
        self.shared.state().make_due(job).save_error = None;
        self.shared.changed.notify_all();
    }

    pub fn has_failed_jobs(&self) -> bool {
        self.shared.state().jobs.iter().any(|queued| queued.save_error.is_some())
    }

    /// Waits until every job has been tried.
    pub fn flush(&self) {
        let mut state = self.shared.state();
        while state.is_saving || state.jobs.iter().any(|queued| queued.is_due) {
            state = wait(&self.shared.changed, state);
        }
    }

    /// Tries every job that has failed once more, and reports those that fail again.
    pub fn finish(&self) {
        self.flush();
        self.shared.state().retry_all();
        self.shared.changed.notify_all();
        self.flush();
        for queued in &self.shared.state().jobs {
            if let Some(error) = &queued.save_error {
                self.shared.problems.add_once(ProblemKind::NeverSaved, error.clone());
            }
        }
    }
}

impl Drop for SaveQueue {
    fn drop(&mut self) {
        self.shared.state().is_dropped = true;
        self.shared.changed.notify_all();
        if let Some(worker) = self.worker.take() {
            _ = worker.join();
        }
    }
}

impl QueueState {
    fn position(&self, job: &Arc<dyn SaveJob>) -> Option<usize> {
        self.jobs.iter().position(|queued| Arc::ptr_eq(&queued.job, job))
    }

    fn make_due(&mut self, job: Arc<dyn SaveJob>) -> &mut QueuedJob {
        let index = self.position(&job).unwrap_or(self.jobs.len());
        if index == self.jobs.len() {
            self.jobs.push(QueuedJob { job, is_due: true, save_error: None });
        }
        self.jobs[index].is_due = true;
        &mut self.jobs[index]
    }

    fn retry_all(&mut self) {
        for queued in &mut self.jobs {
            queued.is_due = true;
        }
    }
}

impl SharedQueue {
    fn state(&self) -> MutexGuard<'_, QueueState> {
        lock(&self.state)
    }

    fn work(&self, folder: &Folder) {
        while let Some(job) = self.next_job() {
            let turn_to_write = folder.storage.lock();
            let result = job.save(folder, &self.problems);
            drop(turn_to_write);
            self.conclude(job, result);
        }
    }

    /// Waits for a job to be due. There is none once the queue has been dropped.
    fn next_job(&self) -> Option<Arc<dyn SaveJob>> {
        let mut state = self.state();
        loop {
            if let Some(queued) = state.jobs.iter_mut().find(|queued| queued.is_due) {
                queued.is_due = false;
                let job = queued.job.clone();
                state.is_saving = true;
                return Some(job);
            }
            if state.is_dropped {
                return None;
            }
            let until_retry = state.next_retry.saturating_duration_since(Instant::now());
            if state.jobs.is_empty() {
                state = wait(&self.changed, state);
            } else if until_retry.is_zero() {
                state.retry_all();
            } else {
                let woken = self.changed.wait_timeout(state, until_retry);
                state = woken.unwrap_or_else(PoisonError::into_inner).0;
            }
        }
    }

    fn conclude(&self, job: Arc<dyn SaveJob>, result: Result<(), FileError>) {
        let mut state = self.state();
        let index = state.position(&job).expect("only this thread removes jobs");
        drop(job);
        // To the back, so that a job that is always due on a slow disk cannot hold up the rest.
        let mut queued = state.jobs.remove(index);
        if let Err(error) = &result {
            if queued.save_error.is_none() {
                self.problems.add(ProblemKind::CannotSave, error.clone());
            }
            if state.next_retry <= Instant::now() {
                state.next_retry = Instant::now() + RETRY_INTERVAL;
            }
        }
        if result.is_ok() && queued.save_error.is_some() {
            // A screen may be showing that something is unsaved.
            wake_window();
        }
        queued.save_error = result.err();
        if queued.is_due || queued.save_error.is_some() {
            state.jobs.push(queued);
        } else {
            // A finished game gives up its claim here, before anyone who waits is woken.
            drop(queued);
        }
        state.is_saving = false;
        self.changed.notify_all();
    }
}
