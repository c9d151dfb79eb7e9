//! The folders that players put files into: `levels/` and `replays/`.

use super::Folder;
use super::files::list;
use crate::format::document::Checksum;
use crate::game::text::plain;
use crate::replay::Replay;
use std::path::PathBuf;

/// A file on a shelf, not yet read.
#[derive(Clone)]
pub struct UserFile {
    pub name: String,
    pub path: PathBuf,
}

impl Folder {
    pub fn levels(&self) -> Vec<UserFile> {
        self.shelf("levels")
    }

    pub fn replays(&self) -> Vec<UserFile> {
        self.shelf("replays")
    }

    fn shelf(&self, place: &str) -> Vec<UserFile> {
        let shelved = |path: PathBuf| {
            let name = plain(&path.file_name()?.to_string_lossy());
            path.is_file().then_some(UserFile { name, path })
        };
        list(&self.path(place)).into_iter().filter_map(shelved).collect()
    }
}

/// Where a kept replay goes. No text of a player's is a part of it.
pub fn place_of(replay: &Replay) -> String {
    let Replay { date, rules, outcome, .. } = replay;
    let checksum = Checksum::of(&vec![("", replay.to_text())]);
    format!("replays/{date}-{}-{}-{}.replay", rules.mode.name, outcome.score, &checksum[..6])
}
