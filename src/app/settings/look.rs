//! How a game is drawn.

use crate::app::window_state::Wake;
use crate::draw::{THEMES, Theme};
use crate::game::text::choice;
use crate::game::{Mode, ValueError};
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
        Self { theme: self.theme.or(other.theme), motion: self.motion.or(other.motion) }
    }

    pub(crate) fn theme(self, mode: &Mode) -> &'static Theme {
        match self.theme {
            Some(index) => &THEMES[index],
            None => Theme::of_mode(mode),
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
