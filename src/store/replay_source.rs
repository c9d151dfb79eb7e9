//! A replay that is read only when it is wanted.

use super::error::FileError;
use super::folder::Folder;
use crate::replay::Replay;
use std::path::PathBuf;
use std::sync::Arc;

/// It may be sent to another thread, so that loading a long replay holds up no frame.
#[derive(Clone)]
pub enum ReplaySource {
    Loaded(Arc<Replay>),
    File { folder: Folder, place: PathBuf },
}

impl ReplaySource {
    pub fn file(folder: &Folder, place: PathBuf) -> Self {
        Self::File { folder: folder.clone(), place }
    }

    /// The replay has a true checksum. Whether its result is true is for `Replay::verify` to say.
    pub fn load(&self) -> Result<Arc<Replay>, FileError> {
        match self {
            Self::Loaded(replay) => Ok(replay.clone()),
            Self::File { folder, place } => Ok(Arc::new(folder.read_replay(place)?)),
        }
    }
}
