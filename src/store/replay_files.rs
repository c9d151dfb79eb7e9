//! Replays outside the tables: the last game, and the copies that a player keeps.

use super::error::FileError;
use super::folder::Folder;
use super::problems::{ProblemKind, ProblemLog};
use super::replay_source::ReplaySource;
use super::save_queue::SaveJob;
use super::sync::lock;
use crate::format::document::Checksum;
use crate::replay::Replay;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

const LAST_PLACE: &str = "last.replay";

/// The latest game that this process has ended.
#[derive(Default)]
pub(super) struct LastGame(Mutex<Option<Arc<Replay>>>);

/// A copy for `replays/` or `challenges/`.
pub(super) struct KeptReplay {
    pub place: String,
    text: String,
}

impl Folder {
    /// The file of the latest game that ended, if there has been one.
    pub fn last_path(&self) -> Option<PathBuf> {
        Some(self.path(last_game_place(self)?))
    }
}

fn last_game_place(folder: &Folder) -> Option<PathBuf> {
    let place = folder.numbered_files("last", "replay").pop().unwrap_or(LAST_PLACE.into());
    if folder.has_file(&place) { Some(place) } else { None }
}

impl LastGame {
    pub fn set(&self, replay: Arc<Replay>) {
        *lock(&self.0) = Some(replay);
    }

    pub fn source(&self, folder: &Folder) -> Option<ReplaySource> {
        match lock(&self.0).clone() {
            Some(replay) => Some(ReplaySource::Loaded(replay)),
            None => Some(ReplaySource::file(folder, last_game_place(folder)?)),
        }
    }
}

impl SaveJob for LastGame {
    fn save(&self, folder: &Folder, problems: &ProblemLog) -> Result<(), FileError> {
        let Some(replay) = lock(&self.0).clone() else { return Ok(()) };
        write_replay(folder, Path::new(LAST_PLACE), &replay.to_text(), problems)?;
        for place in folder.numbered_files("last", "replay") {
            folder.set_aside(&place)?;
        }
        Ok(())
    }
}

impl KeptReplay {
    /// No text of a player's is a part of its place.
    pub fn new(folder_name: &str, replay: &Replay) -> Self {
        let text = replay.to_text();
        let checksum = Checksum::of_one("", &text);
        let digits = &checksum.digits()[..6];
        let mode = replay.rules.mode.name;
        let place = format!(
            "{folder_name}/{}-{mode}-{}-{digits}.replay",
            replay.date, replay.outcome.score
        );
        Self { place, text }
    }
}

impl SaveJob for KeptReplay {
    fn save(&self, folder: &Folder, problems: &ProblemLog) -> Result<(), FileError> {
        write_replay(folder, Path::new(&self.place), &self.text, problems)
    }
}

/// Replaces nothing but a replay that this version can read.
fn write_replay(
    folder: &Folder,
    place: &Path,
    text: &str,
    problems: &ProblemLog,
) -> Result<(), FileError> {
    if let Err(error) = folder.read_replay(place)
        && !error.is_missing()
    {
        folder.set_aside(place)?;
        problems.add(ProblemKind::SetAside, error);
    }
    folder.write(place, text)
}
