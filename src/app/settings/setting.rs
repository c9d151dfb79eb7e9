//! The settings that the left and right arrows step through.

use super::look::Motion;
use super::values::Settings;
use crate::draw::THEMES;
use crate::game::{Difficulty, MODES, Twist};

/// What a setting shows while it is left to the game.
pub(super) const AUTO: &str = "auto";

const SIZES: [(usize, usize); 9] =
    [(8, 8), (12, 10), (16, 12), (20, 16), (26, 20), (32, 24), (48, 36), (100, 75), (250, 250)];
const FOODS: [u32; 7] = [1, 2, 3, 5, 10, 25, 50];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Mode,
    Difficulty,
    Size,
    Edges,
    Foods,
    Twist(Twist),
    Players,
    Rivals,
    RivalSkill,
    Theme,
    Motion,
    Sound,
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
            Self::Difficulty => "Difficulty",
            Self::Size => "Board size",
            Self::Edges => "Edges",
            Self::Foods => "Foods",
            Self::Twist(twist) => twist.title(),
            Self::Players => "Players",
            Self::Rivals => "Rivals",
            Self::RivalSkill => "Rival skill",
            Self::Theme => "Theme",
            Self::Motion => "Motion",
            Self::Sound => "Sound",
        }
    }

    pub fn value(self, settings: &Settings) -> String {
        let setup = &settings.setup;
        match self {
            Self::Mode => setup.mode.name.into(),
            Self::Difficulty => setup.difficulty.name().into(),
            Self::Size => match setup.size {
                Some((width, height)) => format!("{width}x{height}"),
                None => AUTO.into(),
            },
            Self::Edges => match setup.wrap {
                Some(true) => "wrap".into(),
                Some(false) => "wall".into(),
                None => AUTO.into(),
            },
            Self::Foods => setup.foods.to_string(),
            Self::Twist(twist) => switch_name(setup.twists.has(twist)).into(),
            Self::Players => setup.players.to_string(),
            Self::Rivals => settings.versus().rivals.to_string(),
            Self::RivalSkill => setup.rival_skill.name().into(),
            Self::Theme => settings.look.theme.map_or(AUTO, |index| THEMES[index].name).into(),
            Self::Motion => settings.look.motion.map_or(AUTO, Motion::name).into(),
            Self::Sound => switch_name(!settings.is_muted).into(),
        }
    }

    pub fn explain(self, settings: &Settings) -> &'static str {
        match self {
            Self::Size | Self::Edges if settings.setup.level.is_some() => {
                "A level is chosen, and brings its own size and edges."
            }
            Self::Size | Self::Edges | Self::Theme => "On auto, the mode decides.",
            Self::Motion => "Step moves cell by cell, with no other animation.",
            _ => "",
        }
    }
}

impl SettingChange {
    pub fn apply_to(self, settings: &mut Settings) {
        let rivals = settings.versus().rivals;
        let allowed_rivals = settings.allowed_rivals();
        let setup = &mut settings.setup;
        let look = &mut settings.look;
        match self.setting {
            Setting::Mode => setup.mode = self.next(setup.mode, &MODES),
            Setting::Difficulty => setup.difficulty = self.next(setup.difficulty, Difficulty::ALL),
            Setting::Size => setup.size = self.next_or_auto(setup.size, SIZES),
            Setting::Edges => setup.wrap = self.next_or_auto(setup.wrap, [false, true]),
            Setting::Foods => setup.foods = self.next(setup.foods, FOODS),
            Setting::Twist(twist) => setup.twists.set(twist, !setup.twists.has(twist)),
            Setting::Players => setup.players = self.next(setup.players, [1, 2]),
            Setting::Rivals => setup.rivals = self.next(rivals, allowed_rivals),
            Setting::RivalSkill => {
                // A skill is saved only with a number of rivals.
                setup.rivals = rivals;
                setup.rival_skill = self.next(setup.rival_skill, Difficulty::ALL);
            }
            Setting::Theme => look.theme = self.next_or_auto(look.theme, 0..THEMES.len()),
            Setting::Motion => look.motion = self.next_or_auto(look.motion, Motion::ALL),
            Setting::Sound => settings.is_muted = !settings.is_muted,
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
