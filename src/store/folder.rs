//! The data folder, on whichever storage, with errors that name the file.

use super::disk::{Disk, default_root};
use super::error::FileError;
use super::files::TextFile;
use super::sort::sort_by;
use super::storage::Storage;
use crate::format::level::{LevelFile, MAX_LEVEL_BYTES};
use crate::game::text::plain;
use crate::replay::{MAX_REPLAY_BYTES, Replay};
use std::borrow::Cow;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// A clone is cheap, and may be sent to another thread. A place is a path within the folder.
#[derive(Clone)]
pub struct Folder {
    pub(super) storage: Arc<dyn Storage>,
}

/// A file in `levels/`, not yet read.
#[derive(Clone)]
pub struct UserFile {
    /// Safe to show.
    pub name: String,
    pub place: PathBuf,
}

impl Folder {
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self { storage: Arc::new(storage) }
    }

    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self::new(Disk { root: path.into() })
    }

    /// `$SNAKE_HOME`, or else the platform's place for a user's data.
    pub(crate) fn of_user() -> Self {
        Self::at(default_root())
    }

    pub fn root(&self) -> &Path {
        self.storage.root()
    }

    pub fn path(&self, place: impl AsRef<Path>) -> PathBuf {
        // Places are written with `/`, and people on Windows expect to read `\`.
        self.root().join(place).components().collect()
    }

    pub fn levels(&self) -> Vec<UserFile> {
        self.user_files(Path::new("levels"))
    }

    pub fn read_level(&self, place: &Path) -> Result<LevelFile, FileError> {
        self.read_text(place, MAX_LEVEL_BYTES).into_level()
    }

    pub fn read_replay(&self, place: &Path) -> Result<Replay, FileError> {
        self.read_text(place, MAX_REPLAY_BYTES).into_replay()
    }

    pub(super) fn read_text(&self, place: &Path, limit: u64) -> TextFile {
        TextFile::decode(self.path(place), self.storage.read(place, limit), limit)
    }

    /// What a folder holds, in order of name, less hidden files. A missing folder holds nothing.
    pub(super) fn try_list(&self, folder: &Path) -> Result<Vec<PathBuf>, FileError> {
        let mut places = match self.storage.list(folder) {
            Ok(places) => places,
            Err(error) => {
                let error = FileError::from_io(&self.path(folder), &error);
                return if error.is_missing() { Ok(Vec::new()) } else { Err(error) };
            }
        };
        places.retain(|place| !file_name(place).starts_with('.'));
        sort_by(&mut places, PathBuf::cmp);
        Ok(places)
    }

    /// As `try_list`, where a folder that cannot be listed may as well be empty.
    pub(super) fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.try_list(folder).unwrap_or_default()
    }

    pub(super) fn has_file(&self, place: &Path) -> bool {
        self.storage.modified(place).is_some()
    }

    pub(super) fn write(&self, place: &Path, text: &str) -> Result<(), FileError> {
        let result = self.storage.write(place, text.as_bytes());
        result.map_err(|error| FileError::from_io(&self.path(place), &error))
    }

    /// A file that is not there counts as removed.
    pub(super) fn remove(&self, place: &Path) -> Result<(), FileError> {
        match self.storage.remove(place) {
            Err(error) if error.kind() != ErrorKind::NotFound => {
                Err(FileError::from_io(&self.path(place), &error))
            }
            _ => Ok(()),
        }
    }

    /// Puts a file out of the game's sight without destroying it, as `NAME.old` or `NAME.2.old`.
    pub(super) fn set_aside(&self, place: &Path) -> Result<(), FileError> {
        let name = file_name(place);
        let mut aside = place.with_file_name(format!("{name}.old"));
        let mut number = 1;
        while self.has_file(&aside) {
            number += 1;
            aside.set_file_name(format!("{name}.{number}.old"));
        }
        let result = self.storage.rename(place, &aside);
        result.map_err(|error| FileError::from_io(&self.path(place), &error))
    }

    /// The files `NAME.2.EXTENSION` and onwards, oldest first. Version 0.1 moved on to the next of
    /// these whenever it could not read the one before.
    pub(super) fn numbered_files(&self, name: &str, extension: &str) -> Vec<PathBuf> {
        let prefix = format!("{name}.");
        let suffix = format!(".{extension}");
        let mut places = self.list(Path::new(""));
        places.retain(|place| {
            let name = file_name(place);
            let number = name.strip_prefix(&prefix).and_then(|rest| rest.strip_suffix(&suffix));
            number.is_some_and(|number| number.parse::<u32>().is_ok())
        });
        // They are in order of name already, and a longer number is a greater one.
        sort_by(&mut places, |one, other| one.as_os_str().len().cmp(&other.as_os_str().len()));
        places
    }

    fn user_files(&self, folder: &Path) -> Vec<UserFile> {
        let mut files = Vec::new();
        for place in self.list(folder) {
            if self.has_file(&place) {
                files.push(UserFile { name: plain(&file_name(&place)), place });
            }
        }
        files
    }
}

pub(super) fn file_name(place: &Path) -> Cow<'_, str> {
    place.file_name().unwrap_or_default().to_string_lossy()
}

/// The `ID` of a place that ends in `ID.replay`.
pub(super) fn replay_id(place: &Path) -> Option<&str> {
    place.file_name()?.to_str()?.strip_suffix(".replay")
}
