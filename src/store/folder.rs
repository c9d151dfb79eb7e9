//! The data folder: where it is, and how a file in it is replaced safely.

use super::files::{about, list, read_replay, read_text};
use crate::format::document::{self, Pairs, Reader};
use crate::replay::Replay;
use std::env;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const MAX_DOCUMENT_BYTES: u64 = 1 << 20;

/// A value that is kept as the document `KIND.txt`.
pub trait Saved: Default {
    const KIND: &str;

    fn set(&mut self, key: &str, value: &str) -> Result<(), String>;
    fn pairs(&self) -> Pairs;
}

#[derive(Clone)]
pub struct Folder(PathBuf);

impl Folder {
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    /// `$SNAKE_HOME`, or else the platform's place for a user's data.
    pub fn of_user() -> Self {
        let variable = |name| env::var_os(name).filter(|path| !path.is_empty()).map(PathBuf::from);
        let home = || env::home_dir().unwrap_or_default();
        Self(variable("SNAKE_HOME").unwrap_or_else(|| {
            let data = match env::consts::OS {
                "windows" => variable("APPDATA").unwrap_or_else(home),
                "macos" => home().join("Library/Application Support"),
                _ => variable("XDG_DATA_HOME").unwrap_or_else(|| home().join(".local/share")),
            };
            data.join("snake")
        }))
    }

    pub fn path(&self, place: &str) -> PathBuf {
        self.0.join(place)
    }

    /// The file of the latest game that ended, if there has been one.
    pub fn last_path(&self) -> Option<PathBuf> {
        self.slots("last", "replay").0
    }

    /// A damaged or newer file stays as it is, and `NAME.2.EXT` takes over, and so on. Returns
    /// the latest of that series and the name after it.
    fn slots(&self, name: &str, extension: &str) -> (Option<PathBuf>, PathBuf) {
        let place = |number: u64| match number {
            1 => self.path(&format!("{name}.{extension}")),
            _ => self.path(&format!("{name}.{number}.{extension}")),
        };
        // Players delete damaged files, so the series may have gaps.
        let number_of = |path: &PathBuf| {
            let number = path.file_name()?.to_str()?.split('.').nth(1)?.parse().unwrap_or(1_u32);
            (*path == place(number.into())).then_some(u64::from(number))
        };
        let latest = list(&self.0).iter().filter_map(number_of).max();
        (latest.map(place), place(latest.map_or(1, |number| number + 1)))
    }

    /// Reads what it can, and returns the path that may be written to, or a fault.
    pub(super) fn load(&self, kind: &str, reader: &mut Reader) -> Result<PathBuf, String> {
        match self.slots(kind, "txt") {
            (None, free) => Ok(free),
            (Some(path), _) => {
                let (text, readable) = read_text(&path, MAX_DOCUMENT_BYTES);
                let sound = document::read(kind, &text, reader).map_err(|why| about(&path, &why));
                readable.and(sound).map(|()| path).map_err(left_alone)
            }
        }
    }

    pub(super) fn update<T: Saved>(&self, change: &dyn Fn(&mut T)) -> Result<(), String> {
        let mut value = T::default();
        let path = self.load(T::KIND, &mut |key, text| value.set(key, text));
        change(&mut value);
        let path = path.unwrap_or_else(|_| self.slots(T::KIND, "txt").1);
        self.write(&path, &document::write(T::KIND, &value.pairs()))
    }

    pub(super) fn write_last(&self, replay: &Replay) -> Result<(), String> {
        let (latest, free) = self.slots("last", "replay");
        let fault = latest.as_deref().and_then(|path| read_replay(path).err());
        self.write(&latest.filter(|_| fault.is_none()).unwrap_or(free), &replay.to_text())?;
        fault.map_or(Ok(()), |fault| Err(left_alone(fault)))
    }

    /// Keeps other copies of the game from writing until the file is dropped.
    pub(super) fn lock(&self) -> Result<File, String> {
        let path = self.path(".lock");
        let file = create(&path).map_err(|error| cannot_save(&self.0, &error))?;
        // Saving without a lock beats not saving, on a file system that has none.
        _ = file.lock();
        Ok(file)
    }

    /// Leaves the old file or the new one, whole, whenever the process or the power dies.
    pub(super) fn write(&self, path: &Path, text: &str) -> Result<(), String> {
        let draft = self.path(".saving");
        let write_draft = || {
            let mut file = create(&draft)?;
            file.write_all(text.as_bytes())?;
            file.sync_all()
        };
        write_draft().map_err(|error| cannot_save(path, &error))?;
        rename(&draft, path)
    }

    pub(super) fn write_new(&self, path: &Path, text: &str) -> Result<(), String> {
        if path.exists() { read_replay(path).map(drop) } else { self.write(path, text) }
    }
}

/// Creates or empties a file, and the folders above it.
pub fn create(path: &Path) -> io::Result<File> {
    make_parent(path).and_then(|()| File::create(path))
}

pub fn rename(from: &Path, to: &Path) -> Result<(), String> {
    make_parent(to).and_then(|()| fs::rename(from, to)).map_err(|error| cannot_save(to, &error))
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

fn cannot_save(path: &Path, error: &io::Error) -> String {
    format!("Cannot save: {error}: {}", path.display())
}

pub fn left_alone(fault: String) -> String {
    format!("An unreadable file is left as it is. {fault}")
}
