//! Storage in a real folder.

use super::replace::{replace_through_draft, sync_folder_of};
use super::storage::{Lock, Storage};
use crate::platform::rename;
use std::env;
use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Only the copy that holds the lock writes, so one name serves, and kills leave no heap of drafts.
const DRAFT_NAME: &str = ".saving";
const LOCK_NAME: &str = ".lock";

pub(super) struct Disk {
    pub root: PathBuf,
}

impl Storage for Disk {
    fn root(&self) -> &Path {
        &self.root
    }

    fn read(&self, place: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let path = self.root.join(place);
        refuse_special_file(&path)?;
        read_up_to(&path, limit)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let mut places = Vec::new();
        for entry in fs::read_dir(self.root.join(folder))? {
            places.push(folder.join(entry?.file_name()));
        }
        Ok(places)
    }

    fn modified(&self, place: &Path) -> Option<SystemTime> {
        let metadata = fs::metadata(self.root.join(place)).ok()?;
        if !metadata.is_file() {
            return None;
        }
        Some(metadata.modified().unwrap_or(SystemTime::UNIX_EPOCH))
    }

    fn write(&self, place: &Path, bytes: &[u8]) -> io::Result<()> {
        let path = self.root.join(place);
        make_folders_above(&path)?;
        replace_through_draft(&path, bytes, DRAFT_NAME)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let path = self.root.join(to);
        rename(&self.root.join(from), &path)?;
        sync_folder_of(&path);
        Ok(())
    }

    fn remove(&self, place: &Path) -> io::Result<()> {
        let path = self.root.join(place);
        fs::remove_file(&path)?;
        sync_folder_of(&path);
        Ok(())
    }

    fn lock(&self) -> Lock {
        // Saving without a lock beats not saving, where there is none to be had.
        let file = open_to_lock(&self.root.join(LOCK_NAME)).ok();
        if let Some(file) = &file {
            _ = file.lock();
        }
        Box::new(file)
    }

    fn claim(&self, place: &Path) -> Option<Lock> {
        // A folder that cannot be written to has no claims, but its games can still be played.
        let file = open_to_lock(&self.root.join(place)).ok();
        if let Some(file) = &file
            && let Err(TryLockError::WouldBlock) = file.try_lock()
        {
            return None;
        }
        Some(Box::new(file))
    }
}

/// `$SNAKE_HOME`, or else the platform's place for a user's data.
pub(super) fn default_root() -> PathBuf {
    if let Some(root) = path_variable("SNAKE_HOME") {
        return root;
    }
    let home = env::home_dir().unwrap_or_default();
    let data = match env::consts::OS {
        "windows" => path_variable("APPDATA").unwrap_or(home),
        "macos" => home.join("Library/Application Support"),
        _ => match path_variable("XDG_DATA_HOME") {
            // The XDG specification says to ignore a relative path.
            Some(path) if path.is_absolute() => path,
            _ => home.join(".local/share"),
        },
    };
    data.join("snake")
}

fn path_variable(name: &str) -> Option<PathBuf> {
    let value = env::var_os(name)?;
    if value.is_empty() { None } else { Some(value.into()) }
}

/// Fails with `ErrorKind::FileTooLarge` past `limit` bytes.
pub(super) fn read_up_to(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > limit {
        return Err(ErrorKind::FileTooLarge.into());
    }
    // A pipe has no length to ask for, so the reading is bounded too.
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(ErrorKind::FileTooLarge.into());
    }
    Ok(bytes)
}

/// Opening a FIFO waits for its other end, which may be for ever.
fn refuse_special_file(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(metadata) if !metadata.is_file() => Err(io::Error::other("not an ordinary file")),
        _ => Ok(()),
    }
}

fn open_to_lock(path: &Path) -> io::Result<File> {
    make_folders_above(path)?;
    refuse_special_file(path)?;
    File::options().write(true).create(true).truncate(false).open(path)
}

fn make_folders_above(path: &Path) -> io::Result<()> {
    let Some(folder) = path.parent() else { return Ok(()) };
    if folder == Path::new("") || folder.is_dir() {
        return Ok(());
    }
    make_folders_above(folder)?;
    let mut builder = DirBuilder::new();
    // With this, it is no error that another copy has just made the folder.
    builder.recursive(true);
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.create(folder)?;
    sync_folder_of(folder);
    Ok(())
}
