//! What a level's file holds, before and after it is checked.

use crate::game::{GridFault, Level, LevelGrid, Twists};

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

impl LevelDraft {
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
