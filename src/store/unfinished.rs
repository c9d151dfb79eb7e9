//! The games that wait to be continued.
//!
//! Every copy of the game lists those that no running copy has. The first to continue one has it.

use super::error::{FileError, FileFault};
use super::folder::{Folder, replay_id};
use super::problems::{ProblemKind, ProblemLog};
use super::replay_source::ReplaySource;
use super::runs::{Run, UNFINISHED_FOLDER, claim_place, unfinished_place};
use super::save_queue::SaveJob;
use super::scores::ScoreCache;
use super::sort::sort_by;
use super::table::{Entry, TableKey};
use crate::game::Status;
use crate::replay::MAX_REPLAY_BYTES;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

#[derive(Default)]
pub(super) struct UnfinishedGames {
    /// The one that was left last is first.
    pub entries: Vec<Arc<Entry>>,
    /// Those that this process has left. They may not be on disk yet.
    own_runs: Vec<Run>,
}

/// What was found in `unfinished/` that cannot be continued.
#[derive(Default)]
pub(super) struct Leftovers {
    /// Games whose filing was cut short.
    pub ended: Vec<Run>,
    pub damaged: Vec<DamagedGame>,
}

/// Copies what is left of a game into its table, where its score can still be seen.
pub(super) struct DamagedGame {
    score_place: PathBuf,
    text: String,
}

impl UnfinishedGames {
    pub fn find(
        folder: &Folder,
        scores: &Arc<ScoreCache>,
        problems: &ProblemLog,
    ) -> (Self, Leftovers) {
        let mut games = Self::default();
        let mut leftovers = Leftovers::default();
        for place in places_by_age(folder, problems) {
            let Some(id) = replay_id(&place) else { continue };
            let Some(claim) = folder.storage.claim(&claim_place(id)) else { continue };
            let file = folder.read_text(&place, MAX_REPLAY_BYTES);
            let (mut replay, error) = file.salvage_replay();
            let summary = replay.summary();
            let score_place = TableKey::of(&summary).place_of(id);
            if let Some(error) = error {
                if !error.is_missing() {
                    problems.add_once(ProblemKind::Unreadable, error);
                }
                if summary.earns_a_place() {
                    leftovers.damaged.push(DamagedGame { score_place, text: file.text });
                }
                continue;
            }
            let mut has_ended = replay.outcome.status != Status::Playing;
            // A kill came between writing the result and removing this earlier state of it.
            if let Ok(filed) = folder.read_replay(&score_place) {
                replay = filed;
                has_ended = true;
            }
            if has_ended {
                leftovers.ended.push(Run::new(id.to_owned(), replay, Some(claim), scores));
            } else {
                let source = ReplaySource::file(folder, place.clone());
                games.entries.push(Arc::new(Entry::new(id, summary, source)));
            }
        }
        games.entries.reverse();
        (games, leftovers)
    }

    pub fn add(&mut self, run: Run) {
        self.entries.retain(|entry| entry.id != run.id());
        self.own_runs.retain(|own| own.id() != run.id());
        self.entries.insert(0, run.entry());
        self.own_runs.push(run);
    }

    /// Takes a game off the list, for this process alone to play.
    pub fn take(
        &mut self,
        id: &str,
        folder: &Folder,
        scores: &Arc<ScoreCache>,
    ) -> Result<Run, FileError> {
        self.entries.retain(|entry| entry.id != id);
        if let Some(index) = self.own_runs.iter().position(|run| run.id() == id) {
            return Ok(self.own_runs.remove(index));
        }
        let place = unfinished_place(id);
        let Some(claim) = folder.storage.claim(&claim_place(id)) else {
            return Err(FileError::new(&folder.path(&place), FileFault::InUse));
        };
        // Another copy may have played on since it was listed.
        match folder.read_replay(&place) {
            Ok(replay) => Ok(Run::new(id.to_owned(), replay, Some(claim), scores)),
            Err(error) if error.is_missing() => {
                _ = folder.remove(&claim_place(id));
                Err(FileError { cause: FileFault::EndedElsewhere, ..error })
            }
            Err(error) => Err(error),
        }
    }
}

/// The file that was written longest ago is first.
fn places_by_age(folder: &Folder, problems: &ProblemLog) -> Vec<PathBuf> {
    let places = folder.try_list(Path::new(UNFINISHED_FOLDER)).unwrap_or_else(|error| {
        problems.add_once(ProblemKind::Unreadable, error);
        Vec::new()
    });
    let mut dated: Vec<(Option<SystemTime>, PathBuf)> = Vec::new();
    for place in places {
        dated.push((folder.storage.modified(&place), place));
    }
    sort_by(&mut dated, |one, other| one.0.cmp(&other.0));
    dated.into_iter().map(|(_, place)| place).collect()
}

impl SaveJob for DamagedGame {
    fn save(&self, folder: &Folder, _: &ProblemLog) -> Result<(), FileError> {
        if folder.has_file(&self.score_place) {
            return Ok(());
        }
        folder.write(&self.score_place, &self.text)
    }
}
