//! The review of a crash, worked out on a thread of its own.

use crate::app::task::Task;
use crate::coach::{LastChance, Review, USUAL_STEPS, review};
use crate::game::Cell;
use crate::replay::{Progress, Replay};
use std::sync::Arc;
use std::time::Duration;

/// By default, it has nothing to review.
#[derive(Default)]
pub struct Coach {
    task: Option<Task<Option<Review>>>,
    progress: Arc<Progress>,
    review: Option<Review>,
}

impl Coach {
    /// Waits up to `patience`, in which most reviews are done.
    pub fn start(replay: Arc<Replay>, patience: Duration) -> Self {
        let progress = Arc::new(Progress::default());
        let shared = progress.clone();
        let work = move || review(&replay, USUAL_STEPS, &shared);
        let task = Task::start(patience, Box::new(work));
        let mut coach = Self { task: Some(task), progress, review: None };
        coach.update();
        coach
    }

    /// Takes the review if it is ready.
    pub fn update(&mut self) {
        if let Some(task) = &mut self.task
            && let Some(review) = task.take()
        {
            self.review = review;
            self.task = None;
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.task.is_some()
    }

    pub fn has_something_to_say(&self) -> bool {
        self.is_thinking() || self.last_chance().is_some()
    }

    pub fn is_sure(&self) -> bool {
        self.review.as_ref().is_some_and(|review| review.is_proven)
    }

    pub fn last_chance(&self) -> Option<&LastChance> {
        self.review.as_ref()?.last_chance.as_ref()
    }

    pub fn way_out(&self) -> &[Cell] {
        self.last_chance().map_or(&[], |last_chance| &last_chance.cells)
    }
}

impl Drop for Coach {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
