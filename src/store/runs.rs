//! The files of one game. While it lasts it is in `unfinished/`. When it ends it is written into
//! its table, and only then removed from there, so that at no moment is it nowhere.

use super::error::FileError;
use super::folder::Folder;
use super::problems::ProblemLog;
use super::replay_source::ReplaySource;
use super::save_queue::SaveJob;
use super::scores::ScoreCache;
use super::storage::Lock;
use super::sync::lock;
use super::table::{Entry, TableKey};
use crate::game::Rules;
use crate::replay::{Outcome, Replay};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

pub(super) const UNFINISHED_FOLDER: &str = "unfinished";

/// The store's handle on one game, or on all the rounds of one match. A clone is the same game.
#[derive(Clone)]
pub struct Run {
    pub(super) job: Arc<RunJob>,
}

pub(super) struct RunJob {
    id: String,
    scores: Arc<ScoreCache>,
    /// Never locked during a write, so the game does not wait for the disk.
    state: Mutex<RunState>,
    /// Keeps other copies away from the game.
    claim: Mutex<Option<Lock>>,
}

#[derive(Clone)]
struct RunState {
    replay: Replay,
    stage: Stage,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// There is nothing to lose yet, so it has no file.
    Fresh,
    Unfinished,
    Ended,
}

pub(super) fn unfinished_place(id: &str) -> PathBuf {
    Path::new(UNFINISHED_FOLDER).join(format!("{id}.replay"))
}

pub(super) fn claim_place(id: &str) -> PathBuf {
    Path::new(UNFINISHED_FOLDER).join(format!("{id}.claim"))
}

pub(super) fn is_worth_keeping(rules: &Rules, outcome: &Outcome) -> bool {
    let match_has_begun = rules.round > 0 || outcome.ticks > 0;
    outcome.score > 0 || (rules.snakes() > 1 && match_has_begun)
}

impl Run {
    /// `claim` is that of a game that has a file already.
    pub(super) fn new(
        id: String,
        replay: Replay,
        claim: Option<Lock>,
        scores: &Arc<ScoreCache>,
    ) -> Self {
        let stage = if claim.is_some() { Stage::Unfinished } else { Stage::Fresh };
        let state = Mutex::new(RunState { replay, stage });
        let job = RunJob { id, scores: scores.clone(), state, claim: Mutex::new(claim) };
        Self { job: Arc::new(job) }
    }

    pub fn id(&self) -> &str {
        &self.job.id
    }

    /// The game as the store last saw it.
    pub fn replay(&self) -> Replay {
        lock(&self.job.state).replay.clone()
    }

    pub(super) fn entry(&self) -> Arc<Entry> {
        let replay = Arc::new(self.replay());
        Arc::new(Entry::new(self.id(), replay.summary(), ReplaySource::Loaded(replay)))
    }

    /// Takes in a later state of the same game, in the memory that it has.
    pub(super) fn catch_up(&self, later: &Replay) {
        lock(&self.job.state).replay.catch_up(later);
    }

    pub(super) fn replace(&self, replay: &Replay) {
        lock(&self.job.state).replay = replay.clone();
    }

    /// Returns whether it is a game to be continued, which it stays until it ends.
    pub(super) fn keep_if_worthwhile(&self) -> bool {
        let mut state = lock(&self.job.state);
        if state.stage == Stage::Fresh
            && is_worth_keeping(&state.replay.rules, &state.replay.outcome)
        {
            state.stage = Stage::Unfinished;
        }
        state.stage == Stage::Unfinished
    }

    pub(super) fn end(&self) {
        lock(&self.job.state).stage = Stage::Ended;
    }
}

impl SaveJob for RunJob {
    fn save(&self, folder: &Folder, _: &ProblemLog) -> Result<(), FileError> {
        let state = lock(&self.state).clone();
        match state.stage {
            Stage::Fresh => Ok(()),
            Stage::Unfinished => self.write_unfinished(folder, &state.replay.to_text()),
            Stage::Ended => self.file(folder, &state.replay),
        }
    }
}

impl RunJob {
    fn write_unfinished(&self, folder: &Folder, text: &str) -> Result<(), FileError> {
        let mut claim = lock(&self.claim);
        if claim.is_none() {
            *claim = folder.storage.claim(&claim_place(&self.id));
        }
        let result = folder.write(&unfinished_place(&self.id), text);
        if result.is_err() && !folder.has_file(&unfinished_place(&self.id)) {
            // The disk may have refused the claim's file too, so the next try takes it afresh.
            *claim = None;
        }
        result
    }

    fn file(&self, folder: &Folder, replay: &Replay) -> Result<(), FileError> {
        let summary = replay.summary();
        if !summary.earns_a_place() {
            return self.remove_unfinished(folder);
        }
        let key = TableKey::of(&summary);
        let text = replay.to_text();
        if let Err(error) = folder.write(&key.place_of(&self.id), &text) {
            // If only `scores/` is at fault, the next start finds the result here and files it.
            _ = self.write_unfinished(folder, &text);
            return Err(error);
        }
        self.remove_unfinished(folder)?;
        self.scores.prune(&key)
    }

    fn remove_unfinished(&self, folder: &Folder) -> Result<(), FileError> {
        let mut claim = lock(&self.claim);
        if claim.is_some() {
            folder.remove(&unfinished_place(&self.id))?;
            folder.remove(&claim_place(&self.id))?;
            *claim = None;
        }
        Ok(())
    }
}
