//! Why a level's text is refused, and where.

use crate::game::text::{ValueError, plain};
use crate::game::{GridProblem, LevelGrid};
use std::fmt;

/// It prints as `LINE:COLUMN: cause`, ready to follow a file's name. Both count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelError {
    pub line: usize,
    pub column: usize,
    pub cause: LevelCause,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelCause {
    FileTooLarge,
    UnclosedFence,
    NoGrid,
    GridTooLarge,
    UnknownMark(char),
    BadValue { key: &'static str, error: ValueError },
    Unplayable(GridProblem),
}

impl LevelError {
    pub(super) fn at(line: usize, column: usize, cause: LevelCause) -> Self {
        Self { line, column, cause }
    }
}

impl std::error::Error for LevelError {}

impl fmt::Display for LevelError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}: {}", self.line, self.column, self.cause)
    }
}

impl fmt::Display for LevelCause {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::FileTooLarge => write!(out, "the level is too large; the limit is 1 MiB"),
            Self::UnclosedFence => write!(out, "'start' has no 'end' after it"),
            Self::NoGrid => {
                write!(out, "there is no grid; a level needs rows of #, floor and a start @")
            }
            Self::GridTooLarge => {
                let (least, most) = LevelGrid::SIDES.into_inner();
                write!(out, "the grid is too large; each side must be {least} to {most} cells")
            }
            Self::UnknownMark(character) => {
                let mark = describe(*character);
                write!(out, "{mark} is not allowed; use #, space, ., @, >, <, ^, v or 1-9")
            }
            Self::BadValue { key, error } => write!(out, "{key}: {error}"),
            Self::Unplayable(problem) => problem.fmt(out),
        }
    }
}

/// The character itself, and its number too if a reader could not see it.
fn describe(character: char) -> String {
    let shown = character.to_string();
    let number = format!("U+{:04X}", u32::from(character));
    let has_no_width = matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    if character == '\t' {
        "a tab".into()
    } else if plain(&shown) != shown {
        format!("the control character {number}")
    } else if character.is_whitespace() || has_no_width {
        format!("'{shown}' ({number})")
    } else {
        format!("'{shown}'")
    }
}
