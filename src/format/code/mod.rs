//! Codes: the text of a replay or a level, packed into one word that survives a chat.
//!
//! Nothing here knows what the text means, so a new key needs no change. `docs/formats.md` has the
//! layout. Codes that people have sent must open for ever: to pack differently, add a version.

mod digits;
mod find;
mod model;
mod packing;

use super::document::Checksum;
use std::fmt;

const PREFIX: &str = "snake";
const VERSION: char = '1';

// The digits that each field takes.
const TEXT_SIZE_DIGITS: usize = 5;
const BLOCK_COUNT_DIGITS: usize = 4;
const CHECKSUM_DIGITS: usize = 6;
/// The version, the kind, the size of the text and the count of blocks.
const HEADER_DIGITS: usize = 2 + TEXT_SIZE_DIGITS + BLOCK_COUNT_DIGITS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeKind {
    Game,
    Level,
}

/// A code that is whole, and not yet unpacked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    kind: CodeKind,
    text_bytes: u64,
    packed: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Missing,
    CutShort,
    Damaged,
    Newer { version: char },
    TooLarge { limit_bytes: u64 },
}

impl Code {
    pub fn pack(kind: CodeKind, text: &str) -> Self {
        let mut packed = packing::pack(text.as_bytes());
        packed.resize(packed.len().next_multiple_of(digits::BLOCK_BYTES), 0);
        Self { kind, text_bytes: text.len() as u64, packed }
    }

    pub fn kind(&self) -> CodeKind {
        self.kind
    }

    /// A text of more than `limit_bytes` is refused before any of it is unpacked.
    pub fn unpack(&self, limit_bytes: u64) -> Result<String, CodeError> {
        if self.text_bytes > limit_bytes {
            return Err(CodeError::TooLarge { limit_bytes });
        }
        let bytes = packing::unpack(&self.packed, self.text_bytes).ok_or(CodeError::Damaged)?;
        String::from_utf8(bytes).map_err(|_| CodeError::Damaged)
    }

    /// Reads the digits that follow `snake:`. Any that follow the code are left alone.
    fn read(text: &str) -> Result<Self, CodeError> {
        let kind = read_kind(text)?;
        let header = text.get(2..HEADER_DIGITS).ok_or(CodeError::CutShort)?;
        let (text_size, block_count) = header.split_at(TEXT_SIZE_DIGITS);
        let text_bytes = digits::read_number(text_size)?;
        let blocks = digits::read_number(block_count)? as usize;
        let end = HEADER_DIGITS + blocks * digits::BLOCK_DIGITS;
        let checksum = text.get(end..end + CHECKSUM_DIGITS).ok_or(CodeError::CutShort)?;
        if checksum != checksum_of(&text[..end]) {
            return Err(CodeError::Damaged);
        }
        let packed = digits::read_blocks(&text[HEADER_DIGITS..end])?;
        Ok(Self { kind, text_bytes, packed })
    }
}

impl CodeKind {
    fn letter(self) -> char {
        match self {
            Self::Game => 'G',
            Self::Level => 'L',
        }
    }
}

/// Every version begins with its number and the letter of its kind.
fn read_kind(text: &str) -> Result<CodeKind, CodeError> {
    let mut characters = text.chars();
    let version = characters.next().ok_or(CodeError::Missing)?;
    let letter = characters.next().ok_or(CodeError::Missing)?;
    let kind = [CodeKind::Game, CodeKind::Level].into_iter().find(|kind| kind.letter() == letter);
    let kind = kind.ok_or(CodeError::Missing)?;
    match version {
        VERSION => Ok(kind),
        '2'..='9' => Err(CodeError::Newer { version }),
        _ => Err(CodeError::Missing),
    }
}

fn checksum_of(text: &str) -> String {
    let checksum = Checksum::of_one("code", text);
    let mut written = String::new();
    digits::write_number(&mut written, checksum.value(), CHECKSUM_DIGITS);
    written
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let blocks = self.packed.len() / digits::BLOCK_BYTES;
        let mut text = String::from_iter([VERSION, self.kind.letter()]);
        digits::write_number(&mut text, self.text_bytes, TEXT_SIZE_DIGITS);
        digits::write_number(&mut text, blocks as u64, BLOCK_COUNT_DIGITS);
        digits::write_blocks(&mut text, &self.packed);
        write!(out, "{PREFIX}:{text}{}", checksum_of(&text))
    }
}

impl std::error::Error for CodeError {}

impl fmt::Display for CodeError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Missing => {
                write!(out, "there is no code in it (a code begins with {PREFIX}:{VERSION})")
            }
            Self::CutShort => write!(out, "the code is cut short or damaged; copy all of it"),
            Self::Damaged => write!(out, "the code is damaged; copy it again"),
            Self::Newer { version } => {
                write!(
                    out,
                    "made by a newer Snake: code version {version}; this one reads {VERSION}"
                )
            }
            Self::TooLarge { limit_bytes } => {
                write!(out, "the code holds more than the limit of {} MiB", limit_bytes >> 20)
            }
        }
    }
}
