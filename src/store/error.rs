//! What can be wrong with a file.

use crate::format::document::ParseError;
use std::fmt;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub column: Option<usize>,
    pub cause: FileFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileFault {
    /// The system refused, in these words.
    System {
        kind: ErrorKind,
        message: String,
    },
    TooLarge {
        limit: u64,
    },
    NotUtf8,
    /// The text is not what such a file holds, for this reason.
    Content(String),
    /// Another copy of the game is playing this game.
    InUse,
    /// Another copy of the game has played this game to its end.
    EndedElsewhere,
}

impl FileError {
    pub(super) fn new(path: &Path, cause: FileFault) -> Self {
        Self { path: path.to_owned(), line: None, column: None, cause }
    }

    pub(super) fn from_io(path: &Path, error: &io::Error) -> Self {
        Self::new(path, FileFault::System { kind: error.kind(), message: error.to_string() })
    }

    pub(super) fn from_parse(path: &Path, error: ParseError) -> Self {
        Self { line: error.line, ..Self::new(path, FileFault::Content(error.reason)) }
    }

    /// Whether there is no such file.
    pub(crate) fn is_missing(&self) -> bool {
        use ErrorKind::{NotADirectory, NotFound};
        matches!(self.cause, FileFault::System { kind: NotFound | NotADirectory, .. })
    }

    /// The same error with its path given from `folder`, if it is in there.
    pub fn relative_to(&self, folder: &Path) -> Self {
        let path = self.path.strip_prefix(folder).unwrap_or(&self.path);
        Self { path: path.to_owned(), ..self.clone() }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let path = self.path.display();
        let cause = &self.cause;
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(out, "{path}:{line}:{column}: {cause}"),
            (Some(line), None) => write!(out, "{path}: line {line}: {cause}"),
            (None, _) => write!(out, "{path}: {cause}"),
        }
    }
}

impl fmt::Display for FileFault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::System { message, .. } => out.write_str(message),
            Self::TooLarge { limit } => write!(out, "past the size limit of {} MiB", limit >> 20),
            Self::NotUtf8 => out.write_str("not UTF-8 text; save it as UTF-8"),
            Self::Content(reason) => out.write_str(reason),
            Self::InUse => out.write_str("another window is playing this game"),
            Self::EndedElsewhere => out.write_str("this game has ended in another window"),
        }
    }
}

impl std::error::Error for FileError {}

impl From<FileError> for String {
    fn from(error: FileError) -> Self {
        error.to_string()
    }
}
