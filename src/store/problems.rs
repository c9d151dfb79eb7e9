//! What the player should be told about their files.

use super::error::FileError;
use super::sync::lock;
use crate::platform::wake_window;
use std::fmt;
use std::path::Path;
use std::sync::{Arc, Mutex};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub kind: ProblemKind,
    pub error: FileError,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProblemKind {
    /// The save will be tried again.
    CannotSave,
    /// The last try failed too, at closing.
    NeverSaved,
    Unreadable,
    /// An unreadable file was in the way of a new one, and has `.old` added to its name.
    SetAside,
    LineIgnored,
}

/// The problems so far, in order. Any thread may add to them.
#[derive(Clone, Default)]
pub(super) struct ProblemLog(Arc<Mutex<Vec<Problem>>>);

impl Problem {
    /// The same problem with its path given from `folder`, for a line with little room.
    pub fn relative_to(&self, folder: &Path) -> Self {
        Self { kind: self.kind, error: self.error.relative_to(folder) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let error = &self.error;
        let cause = &error.cause;
        let path = error.path.display();
        match self.kind {
            ProblemKind::CannotSave => write!(out, "Cannot save, still trying: {cause}: {path}"),
            ProblemKind::NeverSaved => write!(out, "Cannot save: {cause}: {path}"),
            ProblemKind::Unreadable => write!(out, "An unreadable file is left as it is. {error}"),
            ProblemKind::SetAside => write!(out, "An unreadable file is kept as .old. {error}"),
            ProblemKind::LineIgnored => write!(out, "A line is ignored. {error}"),
        }
    }
}

impl ProblemLog {
    pub fn add(&self, kind: ProblemKind, error: FileError) {
        lock(&self.0).push(Problem { kind, error });
        // The problem may be the saving thread's, while the window sleeps.
        wake_window();
    }

    /// For a problem that is met each time that its file is looked at.
    pub fn add_once(&self, kind: ProblemKind, error: FileError) {
        let problem = Problem { kind, error };
        let mut problems = lock(&self.0);
        if !problems.contains(&problem) {
            problems.push(problem);
            wake_window();
        }
    }

    pub fn get(&self, index: usize) -> Option<Problem> {
        lock(&self.0).get(index).cloned()
    }
}
