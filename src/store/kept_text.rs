//! Text that the player keeps as a file: a message to send, or a level that a friend has sent.

use super::error::FileError;
use super::folder::Folder;
use super::problems::ProblemLog;
use super::save_queue::SaveJob;
use crate::format::document::Checksum;
use std::path::PathBuf;

pub(super) struct KeptText {
    pub place: PathBuf,
    text: String,
}

impl KeptText {
    /// The place is `prefix` and a checksum, so equal texts share one and no text names a path.
    pub fn new(prefix: &str, text: String) -> Self {
        let checksum = Checksum::of_one("", &text);
        let place = format!("{prefix}-{}.txt", &checksum.digits()[..8]).into();
        Self { place, text }
    }
}

impl SaveJob for KeptText {
    fn save(&self, folder: &Folder, _problems: &ProblemLog) -> Result<(), FileError> {
        // The player may have edited an earlier copy.
        if folder.has_file(&self.place) {
            return Ok(());
        }
        folder.write(&self.place, &self.text)
    }
}
