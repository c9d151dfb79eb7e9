//! The levels that can be chosen: the built-in ones, and the files in `levels/`.

use crate::format::level::{LevelDefaults, LevelFile};
use crate::format::levels;
use crate::store::{FileError, Folder, UserFile};
use std::fmt;

const FOLDER_PREFIX: &str = "levels/";

pub struct LevelChoice {
    /// As the settings know it.
    pub name: String,
    pub file: Result<LevelFile, LevelProblem>,
}

pub enum LevelProblem {
    Missing {
        name: String,
    },
    /// Its path is given from the data folder.
    Unreadable(FileError),
}

impl LevelChoice {
    pub fn all(folder: &Folder) -> Vec<Self> {
        let mut choices: Vec<Self> = (0..levels::COUNT).map(Self::built_in).collect();
        for file in folder.levels() {
            choices.push(Self::from_file(&file, folder));
        }
        choices
    }

    /// Reads only the level that is asked for. A name leads only to a file that the menu lists.
    pub fn named(name: &str, folder: &Folder) -> Self {
        if let Some(file_name) = name.strip_prefix(FOLDER_PREFIX) {
            if let Some(file) = folder.levels().iter().find(|file| file.name == file_name) {
                return Self::from_file(file, folder);
            }
        } else if let Some(index) = levels::find(name) {
            return Self::built_in(index);
        }
        Self { name: name.into(), file: Err(LevelProblem::Missing { name: name.into() }) }
    }

    /// The level's own title, or the name of its file if that cannot be read.
    pub fn title(&self) -> &str {
        match &self.file {
            Ok(file) => file.level.name(),
            Err(_) => self.name.strip_prefix(FOLDER_PREFIX).unwrap_or(&self.name),
        }
    }

    fn built_in(index: usize) -> Self {
        let file = LevelFile { level: levels::load(index), defaults: LevelDefaults::default() };
        Self { name: levels::id(index).into(), file: Ok(file) }
    }

    fn from_file(file: &UserFile, folder: &Folder) -> Self {
        let unreadable =
            |error: FileError| LevelProblem::Unreadable(error.relative_to(folder.root()));
        let name = format!("{FOLDER_PREFIX}{}", file.name);
        Self { name, file: folder.read_level(&file.place).map_err(unreadable) }
    }
}

impl fmt::Display for LevelProblem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Missing { name } => write!(out, "There is no {name}."),
            Self::Unreadable(error) => error.fmt(out),
        }
    }
}
