//! The text format of every saved file: a line `snake KIND VERSION`, then `key = value` lines.
//!
//! Blank lines and the space around keys and values mean nothing, so a document survives being
//! pasted into a message. This is the strict reading, in which any other line is damage.

use crate::game::text::{excerpt, numbered_lines, plain};
use std::fmt;

/// The version that this release writes, for every kind of document.
const VERSION: u32 = 1;

pub type Pairs = Vec<(&'static str, String)>;

/// Takes one key and its value, or says what is wrong with them.
pub(crate) type Reader<'a> = dyn FnMut(&str, &str) -> Result<(), String> + 'a;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    /// From 1. A fault of the whole document has none.
    pub line: Option<usize>,
    pub reason: String,
}

impl ParseError {
    pub(crate) fn about_document(reason: impl Into<String>) -> Self {
        Self { line: None, reason: reason.into() }
    }

    pub(super) fn about_key(line: usize, key: &str, reason: &str) -> Self {
        Self { line: Some(line), reason: format!("{}: {reason}", plain(excerpt(key.trim()))) }
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(out, "line {line}: ")?;
        }
        out.write_str(&self.reason)
    }
}

impl std::error::Error for ParseError {}

pub(super) fn heading(kind: &str) -> String {
    format!("snake {kind} {VERSION}")
}

pub(crate) fn write(kind: &str, pairs: &Pairs) -> String {
    let mut text = heading(kind) + "\n";
    for (key, value) in pairs {
        text.extend([key, " = ", value, "\n"]);
    }
    text
}

/// Gives `reader` every pair, even after an error, so that what can be read is kept. Returns the
/// first error.
pub(crate) fn read(kind: &str, text: &str, reader: &mut Reader) -> Result<(), ParseError> {
    let mut lines = numbered_lines(text).filter(|(_, line)| !line.trim().is_empty());
    let (_, first_line) = lines.next().unwrap_or_default();
    let mut verdict = check_heading(kind, first_line.trim());
    for (number, line) in lines {
        let (key, result) = match line.split_once('=') {
            Some((key, value)) => (key, reader(key.trim(), value.trim())),
            None => (line, Err("expected 'key = value'; the file is cut short or damaged".into())),
        };
        if let Err(reason) = result
            && verdict.is_ok()
        {
            verdict = Err(ParseError::about_key(number, key, &reason));
        }
    }
    verdict
}

/// Whether `text` begins as a document of this kind, of any version.
pub(crate) fn is_kind(kind: &str, text: &str) -> bool {
    let first_line = numbered_lines(text).find(|(_, line)| !line.trim().is_empty());
    let Some((_, heading)) = first_line else {
        return false;
    };
    let version = heading.trim().strip_prefix(&format!("snake {kind} "));
    version.is_some_and(|version| version.parse::<u32>().is_ok())
}

pub(super) fn check_heading(kind: &str, line: &str) -> Result<(), ParseError> {
    let version = line.strip_prefix(&format!("snake {kind} "));
    let reason = match version.and_then(|version| version.parse::<u32>().ok()) {
        Some(VERSION) => return Ok(()),
        Some(newer) if newer > VERSION => {
            format!("made by a newer Snake: {kind} version {newer}; this one reads {VERSION}")
        }
        _ => format!("not a Snake {kind} file; those begin with '{}'", heading(kind)),
    };
    Err(ParseError::about_document(reason))
}

/// The 64-bit FNV-1a hash of the lines `key=value`, each ended by a line feed.
#[derive(Clone, Copy)]
pub struct Checksum(u64);

impl Default for Checksum {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Checksum {
    pub fn of(pairs: &Pairs) -> String {
        let mut checksum = Self::default();
        for (key, value) in pairs {
            checksum.add(key, value);
        }
        checksum.digits()
    }

    pub fn of_one(key: &str, value: &str) -> Self {
        let mut checksum = Self::default();
        checksum.add(key, value);
        checksum
    }

    pub fn add(&mut self, key: &str, value: &str) {
        for part in [key, "=", value.trim(), "\n"] {
            for byte in part.bytes() {
                self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            }
        }
    }

    pub fn value(self) -> u64 {
        self.0
    }

    pub fn digits(self) -> String {
        format!("{:016x}", self.0)
    }
}
