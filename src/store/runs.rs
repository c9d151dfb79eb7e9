//! Games in progress. Each has a file in `unfinished/`, which moves into its table when it ends,
//! so at every moment the game is in exactly one place.

use super::files::{list_replays, read_replay};
use super::folder::create;
use super::saver::Job;
use super::{Entry, Folder};
use crate::replay::Replay;
use std::fs::{self, File, TryLockError};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

/// The store's handle on one game.
pub struct Run {
    shared: Arc<Shared>,
    checkpoint: Job,
}

struct Shared {
    id: String,
    /// A copy for the saving thread.
    replay: Mutex<Replay>,
    /// Locked for as long as this process lives, which keeps other copies away from the game.
    claim: OnceLock<File>,
}

impl Run {
    /// Ids sort by age, and `salt` tells apart the games of one millisecond.
    pub fn begin(replay: &Replay, unix_millis: u64, salt: u32) -> Self {
        Self::with_id(format!("{unix_millis:013}-{salt:08x}"), replay.clone(), OnceLock::new())
    }

    fn with_id(id: String, replay: Replay, claim: OnceLock<File>) -> Self {
        let shared = Arc::new(Shared { id, replay: Mutex::new(replay), claim });
        let saved = shared.clone();
        Self { shared, checkpoint: Arc::new(move |folder| saved.write(folder)) }
    }

    pub fn replay(&self) -> Replay {
        self.shared.replay().clone()
    }

    pub fn entry(&self) -> Entry {
        self.shared.entry()
    }

    /// The job that saves the game as `replay` has it, unless the last one is still waiting.
    pub(super) fn checkpoint(&self, replay: &Replay) -> Option<Job> {
        let idle = Arc::strong_count(&self.checkpoint) == 1;
        self.shared.replay.try_lock().ok()?.catch_up(replay);
        idle.then(|| self.checkpoint.clone())
    }

    pub(super) fn replace(&self, replay: &Replay) -> Job {
        *self.shared.replay() = replay.clone();
        self.checkpoint.clone()
    }

    pub(super) fn filing(&self, as_last: bool) -> Job {
        let shared = self.shared.clone();
        Arc::new(move |folder| shared.file(folder, as_last))
    }
}

impl Shared {
    fn replay(&self) -> MutexGuard<'_, Replay> {
        self.replay.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    fn entry(&self) -> Entry {
        let replay = self.replay().clone();
        Entry::new(self.id.clone(), replay)
    }

    fn write(&self, folder: &Folder) -> Result<(), String> {
        if self.claim.get().is_none() {
            _ = folder.claim(&self.id, &self.claim);
        }
        // The copy lets go of the lock at once, so that the game never waits for it.
        let replay = self.replay().clone();
        folder.write(&folder.unfinished(&self.id, "replay"), &replay.to_text())
    }

    fn file(&self, folder: &Folder, as_last: bool) -> Result<(), String> {
        let (entry, path) = (self.entry(), folder.unfinished(&self.id, "replay"));
        if entry.is_rankable() {
            self.write(folder)?;
            folder.enter_score(&entry, &path)?;
        }
        _ = fs::remove_file(path);
        _ = fs::remove_file(folder.unfinished(&self.id, "claim"));
        if as_last { folder.write_last(&entry.replay) } else { Ok(()) }
    }
}

impl Folder {
    fn unfinished(&self, id: &str, extension: &str) -> PathBuf {
        self.path(&format!("unfinished/{id}.{extension}"))
    }

    /// False if a running copy has the game. A folder that cannot be written to has no claims.
    fn claim(&self, id: &str, holder: &OnceLock<File>) -> bool {
        let Ok(file) = create(&self.unfinished(id, "claim")) else { return true };
        !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) && holder.set(file).is_ok()
    }

    /// The games that no running copy has, oldest first, and the files that cannot be read.
    pub(super) fn claim_unfinished(&self) -> (Vec<Run>, Vec<(String, PathBuf)>) {
        let (mut runs, mut damaged) = (Vec::new(), Vec::new());
        for (id, path) in list_replays(&self.path("unfinished")) {
            let claim = OnceLock::new();
            if self.claim(&id, &claim) {
                match read_replay(&path) {
                    Ok(replay) => runs.push(Run::with_id(id, replay, claim)),
                    Err(_) => damaged.extend(path.exists().then_some((id, path))),
                }
            }
        }
        (runs, damaged)
    }
}
