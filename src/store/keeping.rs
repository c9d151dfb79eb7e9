//! Things that the player keeps for good: replays, challenges, levels and messages.

use super::Store;
use super::kept_text::KeptText;
use super::replay_files::KeptReplay;
use super::replay_list::ReplayList;
use crate::format::level::LevelFile;
use crate::replay::Replay;
use std::path::PathBuf;
use std::sync::Arc;

impl Store {
    /// Keeps a copy of `replay` for good, and returns its place in the data folder.
    pub fn keep(&self, replay: &Replay) -> String {
        self.keep_in(&self.records.saved, replay)
    }

    /// Keeps a game that somebody has set, to be listed beside the player's own on its seed.
    pub fn keep_challenge(&self, replay: &Replay) {
        self.keep_in(&self.records.challenges, replay);
    }

    fn keep_in(&self, list: &ReplayList, replay: &Replay) -> String {
        let job = KeptReplay::new(list.folder_name, replay);
        let place = job.place.clone();
        list.add(place.as_ref(), replay);
        self.records.note_change();
        self.queue.push(Arc::new(job));
        place
    }

    /// Adds a level that somebody has sent to the player's own.
    pub(crate) fn keep_level(&self, file: &LevelFile) {
        let text = file.lines().join("\n") + "\n";
        self.queue.push(Arc::new(KeptText::new("levels/shared", text)));
    }

    /// Saves a message for the player to send, and returns its whole path.
    pub(crate) fn keep_message(&self, message: String) -> PathBuf {
        let job = KeptText::new("shared/message", message);
        let path = self.folder.path(&job.place);
        self.queue.push(Arc::new(job));
        path
    }
}
