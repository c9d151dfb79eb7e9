//! Levels as text. `docs/levels.md` describes the format.
//!
//! Reading has two steps. [`LevelDraft::read`] takes what the text says, playable or not, and
//! [`LevelDraft::check`] makes a level of it.

mod error;
mod keys;
mod marks;
mod outline;
mod rows;
mod write;

pub use error::{LevelCause, LevelError};
pub use write::lines;

use crate::game::{GridFault, Level, LevelGrid, Twists};
use keys::Source;
use outline::{Line, Role};
use rows::GridPlace;

pub const MAX_LEVEL_BYTES: u64 = 1 << 20;

/// What a level's file suggests for the game. The player may overrule it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LevelDefaults {
    pub twists: Twists,
    pub seed: Option<u64>,
}

/// All that a sound level file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelFile {
    pub level: Level,
    pub defaults: LevelDefaults,
}

/// A level as it is written, which need not be playable yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelDraft {
    /// Empty if the text gives none.
    pub name: String,
    pub goal: Option<u32>,
    pub defaults: LevelDefaults,
    pub grid: LevelGrid,
}

/// Reads a level, which is called `name` unless it names itself.
pub fn parse(text: &str, name: &str) -> Result<Level, LevelError> {
    Ok(parse_file(text, name)?.level)
}

/// As [`parse`], with the file's defaults too.
pub fn parse_file(text: &str, name: &str) -> Result<LevelFile, LevelError> {
    read_and_check(text, name, Source::Typed)
}

/// Reads the [`lines`] that a replay or a code holds.
pub fn parse_stored(text: &str) -> Result<LevelFile, LevelError> {
    read_and_check(text, "", Source::Stored)
}

impl LevelDraft {
    /// Fails only on what a draft cannot hold, such as an unknown mark. For what keeps it from
    /// being played, ask [`LevelGrid::faults`].
    pub fn read(text: &str) -> Result<Self, LevelError> {
        let (draft, _) = read_draft(text, Source::Typed)?;
        Ok(draft)
    }

    /// The level is called `name` unless the draft has one.
    pub fn check(self, name: &str) -> Result<LevelFile, GridFault> {
        let name = if self.name.is_empty() { name } else { &self.name };
        let level = Level::new(name, self.goal, self.grid)?;
        Ok(LevelFile { level, defaults: self.defaults })
    }
}

impl From<&LevelFile> for LevelDraft {
    fn from(file: &LevelFile) -> Self {
        Self {
            name: file.level.name().to_owned(),
            goal: file.level.goal(),
            defaults: file.defaults,
            grid: file.level.grid().clone(),
        }
    }
}

impl From<Level> for LevelFile {
    fn from(level: Level) -> Self {
        Self { level, defaults: LevelDefaults::default() }
    }
}

fn read_and_check(text: &str, name: &str, source: Source) -> Result<LevelFile, LevelError> {
    let (draft, place) = read_draft(text, source)?;
    draft.check(name).map_err(|fault| place.locate(fault))
}

fn read_draft(text: &str, source: Source) -> Result<(LevelDraft, GridPlace), LevelError> {
    if text.len() as u64 > MAX_LEVEL_BYTES {
        return Err(LevelError::at(1, 1, LevelCause::FileTooLarge));
    }
    let lines = outline::outline(text)?;
    let rows: Vec<&Line> = lines.iter().filter(|line| line.role == Role::Row).collect();
    let (grid, place) = rows::read_grid(&rows)?;
    let defaults = LevelDefaults::default();
    let mut draft = LevelDraft { name: String::new(), goal: None, defaults, grid };
    for line in &lines {
        if let Role::Key(key) = line.role {
            keys::read_value(&mut draft, key, line, source)?;
        }
    }
    Ok((draft, place))
}
