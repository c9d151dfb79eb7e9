//! What every screen may use: the settings, the store, the notices and the speaker.

use super::input::{Input, Key};
use super::input_state::InputState;
use super::notices::Notices;
use super::settings::{LevelChoice, Look, Setting, SettingChange, Settings};
use super::sharing::{Sent, Sharing};
use crate::draw::{DESIGN_SIZE, SKINS, Skin, Theme};
use crate::game::Date;
use crate::game::text::{excerpt, plain};
use crate::platform::{Clipboard, SystemClipboard};
use crate::replay::Replay;
use crate::sound::Cue;
use crate::store::{FileError, Folder, Run, Store};
use std::sync::Arc;
use std::time::Duration;

/// More at once would be noise, and a fixed number never allocates.
const MOST_SOUNDS: usize = 8;

/// What the app needs to know of the world, once.
pub struct Host {
    pub folder: Folder,
    pub login: String,
    pub entropy: u64,
    /// The time since the start of 1970.
    pub now: Duration,
    /// How long a frame may wait for work on another thread before the screen shows that it waits.
    pub patience: Duration,
    pub clipboard: Arc<dyn Clipboard>,
}

impl Host {
    /// A world in which nothing varies from run to run, for tests and benchmarks.
    pub fn fixed(folder: Folder) -> Self {
        Self {
            folder,
            login: "player".into(),
            entropy: 1,
            now: Duration::ZERO,
            patience: Duration::MAX,
            clipboard: Arc::new(SystemClipboard),
        }
    }
}

pub struct Context {
    pub store: Store,
    pub notices: Notices,
    pub input: InputState,
    pub sharing: Sharing,
    pub seeds: fastrand::Rng,
    pub size: (usize, usize),
    pub now: Duration,
    pub patience: Duration,
    settings: Settings,
    /// From the command line. It overrules the settings until those are changed.
    flag_look: Look,
    login: String,
    sounds: Vec<Cue>,
    problems_shown: usize,
    /// Whether the window has told its opening size, which is not the player's choice.
    has_opened: bool,
}

impl Context {
    pub fn new(host: Host, flag_look: Look) -> Self {
        let mut store = Store::open(host.folder);
        let mut context = Self {
            settings: store.load(),
            store,
            notices: Notices::default(),
            input: InputState::default(),
            sharing: Sharing::new(host.clipboard, host.patience),
            seeds: fastrand::Rng::with_seed(host.entropy),
            size: DESIGN_SIZE,
            now: host.now,
            patience: host.patience,
            flag_look,
            login: plain(excerpt(host.login.trim())),
            sounds: Vec::with_capacity(MOST_SOUNDS),
            problems_shown: 0,
            has_opened: false,
        };
        context.restore_level();
        context
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The only way to change the settings, so that no change goes unsaved.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.settings);
        self.store.save(&self.settings);
    }

    pub fn apply(&mut self, change: SettingChange) {
        if matches!(change.setting, Setting::Theme | Setting::Motion) {
            self.settings.look = self.look();
            self.flag_look = Look::default();
        }
        self.change_settings(|settings| change.apply_to(settings));
    }

    pub fn look(&self) -> Look {
        self.flag_look.or(self.settings.look)
    }

    /// The look of a game that flags start, which owes nothing to the settings.
    pub fn flag_look(&self) -> Look {
        self.flag_look
    }

    /// The theme of the menus.
    pub fn theme(&self) -> &'static Theme {
        self.look().theme(self.settings.setup.mode)
    }

    /// What the player's snake wears, unless that is left to the theme.
    pub fn skin(&self) -> Option<&'static Skin> {
        Some(&SKINS[self.settings.skin?])
    }

    pub fn name(&self) -> &str {
        if self.settings.name.is_empty() { &self.login } else { &self.settings.name }
    }

    /// A blank name changes nothing.
    pub fn rename(&mut self, name: &str) {
        let name = plain(name.trim());
        if !name.is_empty() {
            self.change_settings(|settings| settings.name = name);
        }
    }

    pub fn today(&self) -> Date {
        Date::from_unix_seconds(self.now.as_secs())
    }

    pub fn begin_run(&mut self, replay: &Replay) -> Run {
        self.store.begin(replay, self.now.as_millis() as u64, self.seeds.u32(..))
    }

    pub fn keep(&mut self, replay: &Replay) {
        let place = self.store.keep(replay);
        self.notices.show(&format!("Saving as {place}"));
    }

    /// Says why something cannot be done.
    pub fn refuse(&mut self, reason: &str) {
        self.notices.show(reason);
        self.play_sound(Cue::Refused);
    }

    /// Paths in the data folder are shown from there, since a line has little room.
    pub fn describe(&self, error: &FileError) -> String {
        plain(&error.relative_to(self.store.folder().root()).to_string())
    }

    pub fn play_sound(&mut self, cue: Cue) {
        if !self.settings.is_muted && self.sounds.len() < MOST_SOUNDS && !self.sounds.contains(&cue)
        {
            self.sounds.push(cue);
        }
    }

    pub(super) fn take_sounds(&mut self) -> impl Iterator<Item = Cue> {
        self.sounds.drain(..)
    }

    pub(super) fn note(&mut self, input: Input) {
        self.input.note(input);
        match input {
            Input::Resize(width, height) => self.resize((width, height)),
            Input::Fullscreen(is_fullscreen) => {
                self.change_settings(|settings| settings.window.is_fullscreen = is_fullscreen);
            }
            // Another copy of the game may have been played meanwhile.
            Input::Focus(true) => self.store.refresh_scores(),
            _ => {}
        }
    }

    /// The keys that work on every screen which has no use of its own for them.
    pub(super) fn handle_anywhere(&mut self, input: Input) {
        let mute = Key::Ascii(b'M');
        let is_free = self.settings.keys.binding(mute).is_none();
        if input == Input::KeyDown(mute) && is_free && !self.input.is_repeat {
            self.change_settings(|settings| settings.is_muted = !settings.is_muted);
            self.notices.show(if self.settings.is_muted { "Sound off" } else { "Sound on" });
        }
    }

    pub(super) fn tell_of_sharing(&mut self) {
        match self.sharing.take_sent() {
            None => {}
            Some(Sent::ToClipboard) => self.notices.show("Copied. Paste it to a friend."),
            Some(Sent::Nowhere(message)) => {
                let path = self.store.keep_message(message);
                self.notices.show(&format!("No clipboard, so send this file: {}", path.display()));
            }
        }
    }

    pub(super) fn pass_time(&mut self, elapsed: Duration) {
        self.input.idle = self.input.idle.saturating_add(elapsed);
        self.notices.advance(elapsed);
        if self.notices.has_room_for_problem()
            && let Some(problem) = self.store.problem(self.problems_shown)
        {
            self.problems_shown += 1;
            self.notices.show_problem(&problem.relative_to(self.store.folder().root()).to_string());
        }
    }

    fn resize(&mut self, size: (usize, usize)) {
        if self.has_opened && size != self.size && !self.settings.window.is_fullscreen {
            self.change_settings(|settings| settings.window.size = Some(size));
        }
        self.size = size;
        self.has_opened = true;
    }

    fn restore_level(&mut self) {
        if self.settings.level_name.is_empty() {
            return;
        }
        match LevelChoice::named(&self.settings.level_name, self.store.folder()).file {
            Ok(file) => self.settings.set_level(Some(&file)),
            Err(problem) => {
                self.notices.show_problem(&format!("The chosen level is left out. {problem}"));
            }
        }
    }
}
