//! Moves as letters: `U`, `D`, `L` and `R`, or `.` to keep going.

use crate::game::Direction;
use std::fmt;
use std::io::{self, BufRead, Bytes};

/// No line of moves is this long, so a stream without line ends is refused rather than stored.
const MAX_LINE_BYTES: usize = 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Move {
    #[default]
    KeepGoing,
    Turn(Direction),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveError {
    Letter(char),
    Count { expected: usize, found: usize },
    LongLine,
    NotUtf8,
    Unreadable(io::ErrorKind),
}

/// Letter case and white space mean nothing.
pub fn parse_moves(text: &str) -> Result<Vec<Move>, MoveError> {
    let mut moves = Vec::new();
    for letter in text.chars() {
        if let Some(way) = Direction::from_letter(letter.to_ascii_uppercase()) {
            moves.push(Move::Turn(way));
        } else if letter == '.' {
            moves.push(Move::KeepGoing);
        } else if !letter.is_whitespace() && letter != '\u{feff}' {
            return Err(MoveError::Letter(letter));
        }
    }
    Ok(moves)
}

/// Reads moves a line at a time, and never waits for more than that line.
pub struct MoveLines<R> {
    bytes: Bytes<R>,
    /// A line ends at its CR, so the LF of a CRLF is met at the start of the next.
    follows_cr: bool,
}

impl<R: BufRead> MoveLines<R> {
    pub fn new(reader: R) -> Self {
        Self { bytes: reader.bytes(), follows_cr: false }
    }

    /// The moves on the next line, unless the input has ended.
    pub fn read_line(&mut self) -> Result<Option<Vec<Move>>, MoveError> {
        let mut line = Vec::new();
        loop {
            let Some(byte) = self.bytes.next() else {
                if line.is_empty() {
                    return Ok(None);
                }
                break;
            };
            let byte = byte.map_err(|error| MoveError::Unreadable(error.kind()))?;
            let followed_cr = self.follows_cr;
            self.follows_cr = byte == b'\r';
            match byte {
                b'\n' if followed_cr => {}
                b'\n' | b'\r' => break,
                _ if line.len() == MAX_LINE_BYTES => return Err(MoveError::LongLine),
                _ => line.push(byte),
            }
        }
        let text = str::from_utf8(&line).map_err(|_| MoveError::NotUtf8)?;
        Ok(Some(parse_moves(text)?))
    }
}

impl std::error::Error for MoveError {}

impl fmt::Display for MoveError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Letter(letter) => write!(out, "expected U, D, L, R or '.', not '{letter}'"),
            Self::Count { expected, found } => {
                write!(out, "expected {expected} of U, D, L, R or '.' on the line, not {found}")
            }
            Self::LongLine => {
                write!(out, "the line is too long; the limit is {MAX_LINE_BYTES} bytes")
            }
            Self::NotUtf8 => write!(out, "not UTF-8 text"),
            Self::Unreadable(kind) => write!(out, "cannot be read: {kind}"),
        }
    }
}
