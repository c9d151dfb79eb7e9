//! From bytes to text, levels and replays, with errors that name the file.

use super::disk::read_up_to;
use super::error::{FileError, FileFault};
use crate::format::code::{Code, CodeError};
use crate::format::document;
use crate::format::level::{self, LevelDraft, LevelFile, MAX_LEVEL_BYTES};
use crate::game::text::numbered_lines;
use crate::replay::share::{ShareError, Shared};
use crate::replay::{MAX_REPLAY_BYTES, Replay};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// As much of a file as could be read, and what was wrong with the rest.
pub(super) struct TextFile {
    pub path: PathBuf,
    pub text: String,
    pub error: Option<FileError>,
}

/// What a file that is opened with the game turns out to be.
pub enum GameFile {
    Replay(Box<Replay>),
    /// A message with the code of a game.
    Challenge(Box<Replay>),
    Level(LevelFile),
}

impl From<Shared> for GameFile {
    fn from(shared: Shared) -> Self {
        match shared {
            Shared::Game(replay) => Self::Challenge(replay),
            Shared::Level(file) => Self::Level(file),
        }
    }
}

/// Reads a level, or a message with a level's code, from anywhere, even from a pipe.
pub fn read_level(path: &Path) -> Result<LevelFile, FileError> {
    TextFile::at(path, MAX_LEVEL_BYTES).into_level()
}

/// Reads a replay, or a message with a game's code, from anywhere, even from a pipe.
pub fn read_replay(path: &Path) -> Result<Replay, FileError> {
    TextFile::at(path, MAX_REPLAY_BYTES).into_replay()
}

pub fn read_game_file(path: &Path) -> Result<GameFile, FileError> {
    let file = TextFile::at(path, MAX_REPLAY_BYTES);
    if let Some(message) = file.message() {
        let shared = Shared::from_message(message).map_err(|error| file.bad_code(&error))?;
        return Ok(shared.into());
    }
    if document::is_kind("replay", &file.text) {
        return Ok(GameFile::Replay(Box::new(file.into_replay()?)));
    }
    Ok(GameFile::Level(file.into_level()?))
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
        if let Some(message) = self.message() {
            let file = Shared::from_message(message).and_then(Shared::into_level);
            return file.map_err(|error| self.bad_code(&error));
        }
        let name = self.path.file_stem().unwrap_or_default().to_string_lossy();
        level::parse_file(&self.text, &name).map_err(|error| FileError {
            line: Some(error.line),
            column: Some(error.column),
            ..FileError::new(&self.path, FileFault::Content(error.cause.to_string()))
        })
    }

    pub fn into_replay(self) -> Result<Replay, FileError> {
        if let Some(message) = self.message() {
            let replay = Shared::from_message(message).and_then(Shared::into_game);
            return replay.map_err(|error| self.bad_code(&error));
        }
        match self.salvage_replay() {
            (replay, None) => Ok(replay),
            (_, Some(error)) => Err(error),
        }
    }

    /// The text, if it is a message with a code. A replay or a level may merely mention one.
    fn message(&self) -> Option<&str> {
        let text = self.text.as_str();
        let is_message = self.error.is_none()
            && !document::is_kind("replay", text)
            && Code::find(text) != Err(CodeError::Missing)
            && LevelDraft::read(text).is_err();
        if is_message { Some(text) } else { None }
    }

    fn bad_code(&self, error: &ShareError) -> FileError {
        FileError::new(&self.path, FileFault::Content(error.to_string()))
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
