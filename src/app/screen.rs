//! The screens, each with the data that it alone needs, and what can be done on them.

use super::play::Play;
use super::settings::Dial;
use super::viewer::Viewer;
use crate::format::levels;
use crate::game::Level;
use crate::store::{Folder, Table, UserFile};
use std::sync::Arc;

pub enum Screen {
    Title,
    Options,
    /// Waits for a key while `listening`.
    Keys {
        listening: bool,
    },
    Twists,
    Versus,
    Levels(Vec<LevelChoice>),
    Campaign,
    Tables(Vec<Table>),
    Table(Table),
    Replays(Vec<UserFile>),
    Unfinished,
    Help,
    Play(Box<Play>),
    Viewer(Box<Viewer>),
}

/// What a row or a key does. One that needs an object takes the selected row's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Nothing,
    Back,
    /// Whatever the selected row does.
    Choose,
    Turn(Dial),

    OpenOptions,
    OpenKeys,
    OpenTwists,
    OpenVersus,
    OpenLevels,
    OpenCampaign,
    OpenTables,
    OpenTable,
    OpenReplays,
    OpenUnfinished,
    OpenHelp,
    PickLevel,
    Rebind,
    ResetKeys,
    EditName,

    PlaySolo,
    PlayVersus,
    PlayDaily,
    PlayCampaign,
    WatchAutopilot,
    /// The game at this place in the list of unfinished games.
    Continue(usize),
    PlayAgain,
    Race,
    /// Play on from here or, after a crash, from a little before it.
    Practise,
    View,
    Keep,

    TogglePause,
    ToggleRoute,
    ToggleChoices,
    /// Steps up the list of speeds.
    Speed(isize),
    /// Ticks forward.
    Step(i64),
    /// To this many tenths of the way through.
    Seek(u8),
}

/// A row of the list of levels.
pub struct LevelChoice {
    /// As the settings know it. Empty for the open board.
    pub name: String,
    pub level: Result<Option<Arc<Level>>, String>,
}

impl LevelChoice {
    pub fn all(folder: &Folder) -> Vec<Self> {
        let mut choices = vec![Self { name: String::new(), level: Ok(None) }];
        choices.extend((0..levels::COUNT).map(Self::built_in));
        choices.extend(folder.levels().into_iter().map(|file| Self::from_file(file, folder)));
        choices
    }

    /// Reads only the level that is asked for.
    pub fn named(name: &str, folder: &Folder) -> Self {
        let found = match name.strip_prefix("levels/") {
            Some(file) => folder
                .levels()
                .into_iter()
                .find(|it| it.name == file)
                .map(|file| Self::from_file(file, folder)),
            None => levels::find(name).map(Self::built_in),
        };
        let level = if name.is_empty() { Ok(None) } else { Err(format!("There is no {name}.")) };
        found.unwrap_or(Self { name: name.into(), level })
    }

    fn built_in(index: usize) -> Self {
        Self { name: levels::id(index).into(), level: Ok(Some(Arc::new(levels::load(index)))) }
    }

    fn from_file(file: UserFile, folder: &Folder) -> Self {
        let level = folder.read_level(&file.place).map_err(String::from);
        let level = level.map(|file| Some(Arc::new(file.level)));
        Self { name: format!("levels/{}", file.name), level }
    }
}
