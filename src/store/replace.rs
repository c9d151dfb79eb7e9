//! Replacing a file so that a kill or a power cut leaves the old one or the new one, whole.

use crate::platform::rename;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process;

/// As many as Linux follows before it calls them a loop.
const MAX_LINKS: usize = 40;

/// Creates or replaces the file at `path`, in a folder that exists. If `path` is a link, it stays
/// one, and the file that it leads to is replaced. After an error, the old file is as it was.
pub fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft_name = format!(".snake-{}.saving", process::id());
    replace_through_draft(path, bytes, &draft_name)
}

/// Nobody else may use `draft_name` in the same folder meanwhile.
pub(super) fn replace_through_draft(path: &Path, bytes: &[u8], draft_name: &str) -> io::Result<()> {
    // A rename cannot cross file systems, so the draft goes beside the real file.
    let target = follow_links(path)?;
    let draft = target.with_file_name(draft_name);
    let result = write_draft(&draft, &target, bytes).and_then(|()| rename(&draft, &target));
    if result.is_err() {
        _ = fs::remove_file(&draft);
    }
    result?;
    sync_folder_of(&target);
    Ok(())
}

/// Where `path` leads, even if nothing is there yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(destination) => path = folder_of(&path).join(destination),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("its links go round in a circle"))
}

/// A new name is durable only once its folder is synced.
pub(super) fn sync_folder_of(path: &Path) {
    // Windows and some file systems cannot sync a folder. The file is in place all the same.
    if let Ok(folder) = File::open(folder_of(path)) {
        _ = folder.sync_all();
    }
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(parent) if parent != Path::new("") => parent,
        _ => Path::new("."),
    }
}

fn write_draft(draft: &Path, target: &Path, bytes: &[u8]) -> io::Result<()> {
    // A kill may have left one behind.
    _ = fs::remove_file(draft);
    let mut file = File::create_new(draft)?;
    if let Ok(old) = fs::metadata(target) {
        if !old.is_file() {
            return Err(io::Error::other("not an ordinary file"));
        }
        // Some file systems have no permissions to keep.
        _ = file.set_permissions(old.permissions());
    }
    file.write_all(bytes)?;
    file.sync_all()
}
