//! From bytes to text, levels and replays, with errors that name the file.

use super::disk::read_up_to;
use super::error::{FileError, FileFault};
use crate::format::level::{self, LevelFile, MAX_LEVEL_BYTES};
use crate::game::text::numbered_lines;
use crate::replay::{MAX_REPLAY_BYTES, Replay};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// As much of a file as could be read, and what was wrong with the rest.
pub(super) struct TextFile {
    pub path: PathBuf,
    pub text: String,
    pub error: Option<FileError>,
}

/// Reads a level from anywhere, even from a pipe.
pub fn read_level(path: &Path) -> Result<LevelFile, FileError> {
    TextFile::at(path, MAX_LEVEL_BYTES).into_level()
}

/// Reads a replay from anywhere, even from a pipe.
pub fn read_replay(path: &Path) -> Result<Replay, FileError> {
    TextFile::at(path, MAX_REPLAY_BYTES).into_replay()
}

impl TextFile {
    fn at(path: &Path, limit: u64) -> Self {
        Self::decode(path.to_owned(), read_up_to(path, limit), limit)
    }

    pub fn decode(path: PathBuf, bytes: io::Result<Vec<u8>>, limit: u64) -> Self {
        let bytes = match bytes {
            Ok(bytes) => bytes,
            Err(error) => {
                let error = match error.kind() {
                    ErrorKind::FileTooLarge => FileError::new(&path, FileFault::TooLarge { limit }),
                    _ => FileError::from_io(&path, &error),
                };
                return Self { path, text: String::new(), error: Some(error) };
            }
        };
        match String::from_utf8(bytes) {
            Ok(text) => Self { path, text, error: None },
            Err(error) => {
                let text = String::from_utf8_lossy(error.as_bytes()).into_owned();
                let error = not_utf8(&path, &text, error.utf8_error().valid_up_to());
                Self { path, text, error: Some(error) }
            }
        }
    }

    pub fn into_level(self) -> Result<LevelFile, FileError> {
        if let Some(error) = self.error {
            return Err(error);
        }
        let name = self.path.file_stem().unwrap_or_default().to_string_lossy();
        level::parse_file(&self.text, &name).map_err(|error| FileError {
            line: Some(error.line),
            column: Some(error.column),
            ..FileError::new(&self.path, FileFault::Content(error.cause.to_string()))
        })
    }

    pub fn into_replay(self) -> Result<Replay, FileError> {
        match self.salvage_replay() {
            (replay, None) => Ok(replay),
            (_, Some(error)) => Err(error),
        }
    }

    /// As much of a replay as can be read, and its first fault.
    pub fn salvage_replay(&self) -> (Replay, Option<FileError>) {
        let (replay, verdict) = Replay::salvage(&self.text);
        let parse_error = verdict.err().map(|error| FileError::from_parse(&self.path, error));
        (replay, self.error.clone().or(parse_error))
    }
}

/// `text` has a replacement character at `offset`, where the first bad byte was.
fn not_utf8(path: &Path, text: &str, offset: usize) -> FileError {
    let end = offset + char::REPLACEMENT_CHARACTER.len_utf8();
    let (number, line) = numbered_lines(&text[..end]).last().unwrap_or((1, ""));
    FileError {
        line: Some(number),
        column: Some(line.chars().count()),
        ..FileError::new(path, FileFault::NotUtf8)
    }
}
