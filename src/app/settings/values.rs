//! The settings themselves, and the rules that follow from them.

use super::bindings::Bindings;
use super::ghost_choice::GhostChoice;
use super::look::Look;
use crate::format::level::{LevelDefaults, LevelFile};
use crate::game::{Goal, MAX_SNAKES, Rules, Setup, Twists};
use std::ops::RangeInclusive;
use std::sync::Arc;

pub(super) const DEFAULT_VOLUME: u32 = 70;

#[derive(Clone)]
pub struct Settings {
    /// Its players and rivals are for versus only.
    pub setup: Setup,
    /// The name of `setup`'s level: a built-in one, or `levels/FILE`. Empty for the open board.
    pub level_name: String,
    /// What the file of that level asks for.
    pub level_defaults: LevelDefaults,
    pub look: Look,
    /// An index into `SKINS`. Without one, the theme decides.
    pub skin: Option<usize>,
    pub ghost: GhostChoice,
    pub keys: Bindings,
    /// Empty until the player has been asked. The login name stands in.
    pub name: String,
    pub is_muted: bool,
    /// In percent.
    pub volume: u32,
    pub window: WindowSettings,
}

/// A `None` is left to the window to work out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WindowSettings {
    pub size: Option<(usize, usize)>,
    pub is_fullscreen: bool,
    pub frame_rate: Option<u32>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            setup: Setup::default(),
            level_name: String::new(),
            level_defaults: LevelDefaults::default(),
            look: Look::default(),
            skin: None,
            ghost: GhostChoice::default(),
            keys: Bindings::default(),
            name: String::new(),
            is_muted: false,
            volume: DEFAULT_VOLUME,
            window: WindowSettings::default(),
        }
    }
}

impl Settings {
    pub fn solo(&self) -> Setup {
        Setup { players: 1, rivals: 0, ..self.board() }
    }

    pub fn versus(&self) -> Setup {
        let rivals = self.allowed_rivals();
        let mut setup = self.board();
        setup.rivals = setup.rivals.clamp(*rivals.start(), *rivals.end());
        setup.goal = Goal::Endless;
        for twist in self.setup.twists.iter().filter(|twist| twist.is_solo_only()) {
            setup.twists.set(twist, false);
        }
        setup
    }

    pub fn solo_rules(&self) -> Rules {
        self.solo().resolve().expect("the menus make only valid setups")
    }

    pub fn versus_rules(&self) -> Rules {
        self.versus().resolve().expect("the menus make only valid setups")
    }

    /// Chooses a level, or the open board. A level's own twists come and go with it.
    pub fn choose_level(&mut self, name: &str, file: Option<&LevelFile>) {
        if self.setup.twists == self.level_defaults.twists {
            self.setup.twists = Twists::default();
        }
        self.level_name = name.to_owned();
        self.set_level(file);
        if !self.level_defaults.twists.is_empty() {
            self.setup.twists = self.level_defaults.twists;
        }
    }

    /// Fills in the level that `level_name` stands for.
    pub fn set_level(&mut self, file: Option<&LevelFile>) {
        self.setup.level = file.map(|file| Arc::new(file.level.clone()));
        self.level_defaults = file.map(|file| file.defaults).unwrap_or_default();
    }

    /// A match has two snakes at least.
    pub(super) fn allowed_rivals(&self) -> RangeInclusive<usize> {
        2 - self.setup.players..=MAX_SNAKES - self.setup.players
    }

    /// A level brings its own size and edges.
    fn board(&self) -> Setup {
        let mut setup = self.setup.clone();
        if setup.level.is_some() {
            setup.size = None;
            setup.wrap = None;
        }
        // A typed file may hold a pair that the menu would refuse.
        while let Some((_, second)) = setup.twists.refused_pair() {
            setup.twists.set(second, false);
        }
        setup
    }
}
