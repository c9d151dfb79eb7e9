//! How a game is drawn.

use crate::adventure::AdventureLevel;
use crate::app::window_state::Wake;
use crate::draw::{THEMES, Theme, WORLD_THEMES};
use crate::game::text::choice;
use crate::game::{Mode, ValueError};
use crate::replay::Replay;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// Cell by cell, with no other animation.
    Step,
    Smooth,
}

/// A `None` is left to the mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    /// An index into `THEMES`.
    pub(super) theme: Option<usize>,
    pub(super) motion: Option<Motion>,
    /// An index into `WORLD_THEMES`, for a game of the adventure.
    world: Option<usize>,
}

impl Motion {
    pub const ALL: [Self; 2] = [Self::Step, Self::Smooth];

    /// Between ticks, only smooth motion needs frames.
    pub(crate) fn wake(self, time_to_tick: Duration) -> Wake {
        match self {
            Self::Step => Wake::After(time_to_tick),
            Self::Smooth => Wake::Tick(time_to_tick),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Step => "step",
            Self::Smooth => "smooth",
        }
    }
}

impl Look {
    pub fn set_theme(&mut self, name: &str) -> Result<(), ValueError> {
        let names: Vec<&str> = THEMES.iter().map(|theme| theme.name).collect();
        self.theme = Some(choice(name, &names)?);
        Ok(())
    }

    pub fn set_motion(&mut self, name: &str) -> Result<(), ValueError> {
        self.motion = Some(Motion::ALL[choice(name, &Motion::ALL.map(Motion::name))?]);
        Ok(())
    }

    /// Takes from `other` whatever this leaves open.
    pub(crate) fn or(self, other: Self) -> Self {
        Self { theme: self.theme.or(other.theme), motion: self.motion.or(other.motion), ..self }
    }

    pub(crate) fn in_world(self, world_index: usize) -> Self {
        Self { world: Some(world_index), ..self }
    }

    /// A run of one of the adventure's levels looks like its world wherever it is shown.
    pub(crate) fn for_replay(self, replay: &Replay) -> Self {
        let level = AdventureLevel::of(&replay.rules, replay.seed);
        Self { world: level.map(AdventureLevel::world_index), ..self }
    }

    pub(crate) fn theme(self, mode: &Mode) -> &'static Theme {
        match (self.theme, self.world) {
            // The worlds are variations on the first theme. Any other is a choice that stands.
            (None | Some(0), Some(world_index)) => &WORLD_THEMES[world_index],
            (Some(index), _) => &THEMES[index],
            (None, None) => Theme::of_mode(mode),
        }
    }

    pub(crate) fn motion(self, mode: &Mode) -> Motion {
        match self.motion {
            Some(motion) => motion,
            None if Theme::of_mode(mode).steps => Motion::Step,
            None => Motion::Smooth,
        }
    }
}
