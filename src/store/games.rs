//! A game's way through the store: begun, saved as it goes, left, taken up again and finished.

use super::Store;
use super::error::FileError;
use super::replay_source::ReplaySource;
use super::runs::{Run, is_worth_keeping};
use super::table::Entry;
use crate::replay::Replay;
use std::sync::Arc;

impl Store {
    /// Ids sort by age, and `salt` tells apart the games of one millisecond.
    pub fn begin(&self, replay: &Replay, unix_millis: u64, salt: u32) -> Run {
        let id = format!("{unix_millis:013}-{salt:08x}");
        Run::new(id, replay.clone(), None, &self.records.scores)
    }

    /// Saves a later state of a game in progress. It neither waits for the disk nor allocates.
    pub fn checkpoint(&self, run: &Run, replay: &Replay) {
        run.catch_up(replay);
        if run.keep_if_worthwhile() {
            self.queue.push(run.job.clone());
        }
    }

    /// Makes `next` the game of a match's run, in one write, so that no kill can lose the match.
    pub fn begin_round(&self, run: &Run, next: &Replay) {
        run.replace(next);
        self.checkpoint(run, next);
    }

    /// Lists a game as unfinished, unless it is a solo game on 0.
    pub fn suspend(&mut self, run: Run, replay: &Replay) {
        run.replace(replay);
        if run.keep_if_worthwhile() {
            self.queue.push_and_report(run.job.clone());
            self.unfinished.add(run);
        }
    }

    /// The games that can be continued. The one that was left last is first.
    pub fn unfinished(&self) -> &[Arc<Entry>] {
        &self.unfinished.entries
    }

    /// Takes a game off that list to play on, and counts the continue in its replay.
    pub fn resume(&mut self, id: &str) -> Result<Run, FileError> {
        let run = self.unfinished.take(id, &self.folder, &self.records.scores)?;
        let mut replay = run.replay();
        replay.interruptions.note_continue();
        self.checkpoint(&run, &replay);
        Ok(run)
    }

    /// Takes a game off that list for good. Its score so far goes to its table.
    pub fn give_up(&mut self, id: &str) -> Result<(), FileError> {
        let run = self.unfinished.take(id, &self.folder, &self.records.scores)?;
        self.file(&run);
        Ok(())
    }

    /// Keeps a person's game that has ended: in the progress and the history, in its table if it
    /// earns a place, and as the last game. Doing so again corrects its name.
    pub fn finish(&mut self, run: &Run, replay: &Replay) {
        run.replace(replay);
        self.file(run);
        self.set_last_game(replay);
    }

    /// For a game that does not count: a bot's, practice, or a round after which a match goes on.
    pub fn set_last_game(&self, replay: &Replay) {
        self.last_game.set(Arc::new(replay.clone()));
        self.queue.push(self.last_game.clone());
    }

    pub fn last_game(&self) -> Option<ReplaySource> {
        self.last_game.source(&self.folder)
    }

    pub(super) fn file(&mut self, run: &Run) {
        run.end();
        let entry = run.entry();
        // Progress is written first, since a win that misses the top ten leaves no other trace.
        let mut progress = self.progress.clone();
        progress.note_game(&entry.summary);
        self.set_progress(progress);
        // So is the history, which begins from the tables before any entry is pushed off them.
        if is_worth_keeping(&entry.summary.rules, &entry.summary.outcome) {
            self.records.history.add(entry.clone());
            self.queue.push(self.records.history.clone());
        }
        self.queue.push_and_report(run.job.clone());
        self.records.add_score(entry);
        self.records.note_change();
    }
}
