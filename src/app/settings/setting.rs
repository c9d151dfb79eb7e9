//! The settings that the left and right arrows step through.

use super::look::Motion;
use super::values::Settings;
use crate::draw::THEMES;
use crate::game::{Difficulty, Goal, MODES, Skill};

/// What a setting shows while it is left to the game.
pub(super) const AUTO: &str = "auto";

const SIZES: [(usize, usize); 9] =
    [(8, 8), (12, 10), (16, 12), (20, 16), (26, 20), (32, 24), (48, 36), (100, 75), (250, 250)];
const FOODS: [u32; 7] = [1, 2, 3, 5, 10, 25, 50];
const FRAME_RATES: [u32; 4] = [30, 60, 120, 144];
/// In percent.
const VOLUME_STEP: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Mode,
    Goal,
    Difficulty,
    Size,
    Edges,
    Foods,
    Players,
    Rivals,
    RivalSkill,
    Theme,
    Motion,
    Sound,
    Volume,
    Fullscreen,
    FrameRate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SettingChange {
    pub setting: Setting,
    /// 1 for the next value, or -1 for the one before.
    pub step: isize,
}

impl Setting {
    pub fn label(self) -> &'static str {
        match self {
            Self::Mode => "Mode",
            Self::Goal => "Goal",
            Self::Difficulty => "Difficulty",
            Self::Size => "Board",
            Self::Edges => "Edges",
            Self::Foods => "Foods",
            Self::Players => "Players",
            Self::Rivals => "Rivals",
            Self::RivalSkill => "Rival skill",
            Self::Theme => "Theme",
            Self::Motion => "Motion",
            Self::Sound => "Sound",
            Self::Volume => "Volume",
            Self::Fullscreen => "Full screen",
            Self::FrameRate => "Frame rate",
        }
    }

    pub fn value(self, settings: &Settings) -> String {
        let setup = &settings.setup;
        match self {
            Self::Mode => setup.mode.name.into(),
            Self::Goal => setup.goal.to_string(),
            Self::Difficulty => setup.difficulty.name().into(),
            Self::Size => match setup.size {
                Some((width, height)) => format!("{width}×{height}"),
                None => AUTO.into(),
            },
            Self::Edges => match setup.wrap {
                Some(true) => "wrap".into(),
                Some(false) => "wall".into(),
                None => AUTO.into(),
            },
            Self::Foods => setup.foods.to_string(),
            Self::Players => setup.players.to_string(),
            Self::Rivals => settings.versus().rivals.to_string(),
            Self::RivalSkill => setup.rival_skill.name().into(),
            Self::Theme => settings.look.theme.map_or(AUTO, |index| THEMES[index].name).into(),
            Self::Motion => settings.look.motion.map_or(AUTO, Motion::name).into(),
            Self::Sound => switch_name(!settings.is_muted).into(),
            Self::Volume => format!("{}%", settings.volume),
            Self::Fullscreen => switch_name(settings.window.is_fullscreen).into(),
            Self::FrameRate => {
                settings.window.frame_rate.map_or(AUTO.into(), |rate| rate.to_string())
            }
        }
    }

    /// A line about the setting, or about the value that it has.
    pub fn explain(self, settings: &Settings) -> &'static str {
        let setup = &settings.setup;
        match self {
            Self::Mode => setup.mode.summary,
            Self::Goal => match setup.goal {
                Goal::Endless => "Score all that you can, for as long as you last.",
                Goal::Sprint(_) => "Eat this many as quickly as you can. R starts again at once.",
                Goal::Blitz(_) => "Score before time is up. A quick route raises your multiplier.",
            },
            Self::Difficulty => match setup.difficulty {
                Difficulty::Easy => "Slower, with time to think.",
                Difficulty::Normal => "A turn that comes a moment late still saves you.",
                Difficulty::Hard => "Faster, each meal makes you much longer, and late is late.",
            },
            Self::Size | Self::Edges if setup.level.is_some() => {
                "A level is chosen, and brings its own size and edges."
            }
            Self::Size => "The cells across and down. On Auto, the mode decides.",
            Self::Edges => "A wall ends the game. An edge that wraps leads to the other side.",
            Self::Foods => "How many are on the board at once.",
            Self::Players => "Two can share the keyboard.",
            Self::Rivals => "Snakes that the game steers. A match has four snakes at most.",
            Self::RivalSkill => "How well the rivals eat, and how hard they hunt you.",
            Self::Theme => "The colours and shapes. On Auto, each mode has its own.",
            Self::Motion => "Smooth glides. Step moves cell by cell, with no other animation.",
            Self::Sound => "M turns it on and off anywhere.",
            Self::Volume => "How loud the game is.",
            Self::Fullscreen => "F11 and Alt+Enter do this too.",
            Self::FrameRate => "Pictures a second. Auto is 60, or fewer if the screen is too slow.",
        }
    }
}

impl SettingChange {
    pub fn apply_to(self, settings: &mut Settings) {
        let rivals = settings.versus().rivals;
        let allowed_rivals = settings.allowed_rivals();
        let setup = &mut settings.setup;
        let look = &mut settings.look;
        let window = &mut settings.window;
        match self.setting {
            Setting::Mode => setup.mode = self.next(setup.mode, &MODES),
            Setting::Goal => setup.goal = self.next(setup.goal, Goal::USUAL),
            Setting::Difficulty => setup.difficulty = self.next(setup.difficulty, Difficulty::ALL),
            Setting::Size => setup.size = self.next_or_auto(setup.size, SIZES),
            Setting::Edges => setup.wrap = self.next_or_auto(setup.wrap, [false, true]),
            Setting::Foods => setup.foods = self.next(setup.foods, FOODS),
            Setting::Players => setup.players = self.next(setup.players, [1, 2]),
            Setting::Rivals => setup.rivals = self.next(rivals, allowed_rivals),
            Setting::RivalSkill => {
                // A skill is saved only with a number of rivals.
                setup.rivals = rivals;
                setup.rival_skill = self.next(setup.rival_skill, Skill::ALL);
            }
            Setting::Theme => look.theme = self.next_or_auto(look.theme, 0..THEMES.len()),
            Setting::Motion => look.motion = self.next_or_auto(look.motion, Motion::ALL),
            Setting::Sound => settings.is_muted = !settings.is_muted,
            Setting::Volume => {
                let volume =
                    (settings.volume / VOLUME_STEP).saturating_add_signed(self.step as i32);
                settings.volume = (volume * VOLUME_STEP).clamp(VOLUME_STEP, 100);
            }
            Setting::Fullscreen => window.is_fullscreen = !window.is_fullscreen,
            Setting::FrameRate => {
                window.frame_rate = self.next_or_auto(window.frame_rate, FRAME_RATES)
            }
        }
    }

    /// Goes round. A value that is not among `values`, as from a typed file, counts as the first.
    fn next<T: Copy + PartialEq>(self, current: T, values: impl IntoIterator<Item = T>) -> T {
        let values: Vec<T> = values.into_iter().collect();
        let place = values.iter().position(|&value| value == current).unwrap_or(0);
        values[(place as isize + self.step).rem_euclid(values.len() as isize) as usize]
    }

    fn next_or_auto<T: Copy + PartialEq>(
        self,
        current: Option<T>,
        values: impl IntoIterator<Item = T>,
    ) -> Option<T> {
        self.next(current, [None].into_iter().chain(values.into_iter().map(Some)))
    }
}

pub(super) fn switch_name(is_on: bool) -> &'static str {
    if is_on { "on" } else { "off" }
}
