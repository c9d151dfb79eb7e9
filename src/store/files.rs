//! Reading files, with errors that name them.

use crate::format::level::{self, LevelFile, MAX_LEVEL_BYTES};
use crate::replay::{MAX_REPLAY_BYTES, Replay};
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub fn read_level(path: &Path) -> Result<LevelFile, String> {
    let (text, verdict) = read_text(path, MAX_LEVEL_BYTES);
    verdict?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    level::parse_file(&text, &name).map_err(|error| format!("{}:{error}", path.display()))
}

pub fn read_replay(path: &Path) -> Result<Replay, String> {
    let (replay, verdict) = salvage_replay(path);
    verdict.map(|()| replay)
}

pub fn salvage_replay(path: &Path) -> (Replay, Result<(), String>) {
    let (text, readable) = read_text(path, MAX_REPLAY_BYTES);
    let (replay, verdict) = Replay::salvage(&text);
    (replay, readable.and(verdict.map_err(|fault| about(path, &fault))))
}

/// As much text as can be read, and what was wrong with the rest.
pub fn read_text(path: &Path, limit: u64) -> (String, Result<(), String>) {
    match read_bytes(path, limit).map(String::from_utf8) {
        Ok(Ok(text)) => (text, Ok(())),
        Ok(Err(error)) => {
            let sound = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let lines = sound.split(|&byte| byte == b'\n');
            let (line, column) = lines.fold((0, 0), |(count, _), line| (count + 1, line.len() + 1));
            let fault =
                format!("{}:{line}:{column}: not UTF-8 text; save it as UTF-8", path.display());
            (String::from_utf8_lossy(error.as_bytes()).into_owned(), Err(fault))
        }
        Err(error) => (String::new(), Err(about(path, &error))),
    }
}

fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    // A pipe has no length to ask for, so the reading is bounded too.
    if file.metadata()?.len() > limit
        || file.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit
    {
        return Err(io::Error::other(format!("past the size limit of {} MiB", limit >> 20)));
    }
    Ok(bytes)
}

/// What a folder holds, in order of name, less hidden files. A missing folder holds nothing.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if !entry.file_name().as_encoded_bytes().starts_with(b".") {
            let path = entry.path();
            paths.insert(paths.partition_point(|other| other.as_os_str() < path.as_os_str()), path);
        }
    }
    paths
}

/// The name and the path of each replay in a folder.
pub fn list_replays(folder: &Path) -> Vec<(String, PathBuf)> {
    let named = |path: PathBuf| {
        Some((path.file_name()?.to_str()?.strip_suffix(".replay")?.to_owned(), path))
    };
    list(folder).into_iter().filter_map(named).collect()
}

pub fn about(path: &Path, fault: &dyn Display) -> String {
    format!("{}: {fault}", path.display())
}
