//! What the window asks of the app.

use super::{App, Cue};
use crate::sound;
use std::time::Duration;

/// When the app needs its next update, if no input comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wake {
    Never,
    Frame,
    Tick(Duration),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WindowSettings {
    pub size: Option<(usize, usize)>,
    pub is_fullscreen: bool,
    /// With none, it follows the cost of presenting.
    pub frame_rate: Option<u32>,
}

impl App {
    pub fn next_update(&self) -> Wake {
        Wake::Frame
    }

    pub fn window_settings(&self) -> WindowSettings {
        WindowSettings { is_fullscreen: self.is_fullscreen, ..WindowSettings::default() }
    }

    /// In percent.
    pub fn volume(&self) -> u8 {
        if self.settings.muted { 0 } else { 70 }
    }

    pub fn take_sounds(&mut self) -> impl Iterator<Item = sound::Cue> {
        self.take_cue().into_iter().map(|cue| match cue {
            Cue::Meal => sound::Cue::Meal { streak: 0 },
            Cue::Crash => sound::Cue::Crash,
            Cue::NewBest => sound::Cue::NewBest,
            Cue::Win => sound::Cue::Win,
        })
    }
}
