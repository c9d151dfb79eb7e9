//! A player and a window, for tests.

use snake::app::{App, Button, ControlView, Host, Input, Key, Launch, Look};
use snake::bot::program::Lineup;
use snake::bot::{Bot, BotKind};
use snake::draw::DESIGN_SIZE;
use snake::draw::{Canvas, Painter, Rect};
use snake::game::{Direction, GameState, Setup};
use snake::platform::{Clipboard, ClipboardError};
use snake::sound::Cue;
use snake::store::Folder;
use std::path::Path;
use std::rc::Rc;
use std::sync::{Arc, Mutex};
use std::time::Duration;
use tempfile::TempDir;

pub const UP: Key = Key::Arrow(Direction::Up);
pub const RIGHT: Key = Key::Arrow(Direction::Right);
pub const DOWN: Key = Key::Arrow(Direction::Down);
pub const LEFT: Key = Key::Arrow(Direction::Left);
pub const W: Key = Key::Ascii(b'W');
pub const D: Key = Key::Ascii(b'D');

/// Noon on 2027-01-04.
pub const NOW: Duration = Duration::from_secs(1_799_064_000);

/// `None` is a system that has no clipboard.
pub struct FakeClipboard(Mutex<Option<String>>);

impl FakeClipboard {
    pub fn text(&self) -> Option<String> {
        self.0.lock().unwrap().clone()
    }

    pub fn set(&self, text: Option<&str>) {
        *self.0.lock().unwrap() = text.map(String::from);
    }
}

impl Clipboard for FakeClipboard {
    fn copy(&self, text: &str) -> Result<(), ClipboardError> {
        self.paste()?;
        self.set(Some(text));
        Ok(())
    }

    fn paste(&self) -> Result<String, ClipboardError> {
        self.text().ok_or(ClipboardError::Unavailable)
    }
}

pub struct Driver {
    pub app: App,
    pub size: (usize, usize),
    pub clipboard: Arc<FakeClipboard>,
    pixels: Vec<u32>,
    home: Rc<TempDir>,
    starts: u32,
}

pub fn game(rules: &str, bot: Option<BotKind>) -> Launch {
    Launch::Game {
        rules: Setup::from_words(rules).unwrap().resolve().unwrap(),
        seed: Some(7),
        bot,
        lineup: Lineup::default(),
    }
}

/// A game whose food nobody knows.
pub fn open_game(rules: &str) -> Launch {
    let rules = Setup::from_words(rules).unwrap().resolve().unwrap();
    Launch::Game { rules, seed: None, bot: None, lineup: Lineup::default() }
}

impl Driver {
    pub fn menu() -> Self {
        Self::launch(Look::default(), Launch::Menu)
    }

    pub fn playing(rules: &str) -> Self {
        Self::launch(Look::default(), game(rules, None))
    }

    pub fn launch(look: Look, launch: Launch) -> Self {
        Self::open(Rc::new(tempfile::tempdir().unwrap()), 0, look, launch)
    }

    fn open(home: Rc<TempDir>, starts: u32, look: Look, launch: Launch) -> Self {
        let (folder, now) = (Folder::at(home.path()), NOW + Duration::from_secs(60) * starts);
        let clipboard = Arc::new(FakeClipboard(Mutex::new(Some(String::new()))));
        let host = Host {
            folder,
            login: "tester".into(),
            entropy: starts.into(),
            now,
            patience: Duration::MAX,
            clipboard: clipboard.clone(),
        };
        let pixels = vec![0; DESIGN_SIZE.0 * DESIGN_SIZE.1];
        Self {
            app: App::new(host, look, launch),
            size: DESIGN_SIZE,
            clipboard,
            pixels,
            home,
            starts,
        }
    }

    /// Another copy of the game, with the same data folder.
    pub fn twin(&self, launch: Launch) -> Self {
        Self::open(self.home.clone(), self.starts + 1, Look::default(), launch)
    }

    pub fn restart(mut self) -> Self {
        self.app.close();
        self.kill()
    }

    /// Starts at the menu, with `text` as the settings file.
    pub fn with_settings(text: &str) -> Self {
        let driver = Self::menu();
        std::fs::write(driver.home().join("settings.txt"), text).unwrap();
        driver.restart()
    }

    /// Starts again, without the app having been told that it ends.
    pub fn kill(self) -> Self {
        self.app.flush();
        let Self { app, home, starts, .. } = self;
        drop(app);
        Self::open(home, starts + 1, Look::default(), Launch::Menu)
    }

    pub fn home(&self) -> &Path {
        self.home.path()
    }

    pub fn input(&mut self, input: Input) {
        if let Input::Resize(width, height) = input {
            self.size = (width, height);
            self.pixels.resize(width * height, 0);
        }
        self.app.update(Duration::ZERO, &[input]);
    }

    pub fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.app.update(Duration::ZERO, &[Input::KeyDown(key), Input::KeyUp(key)]);
        }
    }

    pub fn letters(&mut self, letters: &str) {
        self.press(&letters.bytes().map(Key::Ascii).collect::<Vec<_>>());
    }

    pub fn click(&mut self, (x, y): (i32, i32)) {
        self.app.update(
            Duration::ZERO,
            &[Input::Pointer(x, y), Input::Press(Button::Left), Input::Release(Button::Left)],
        );
    }

    pub fn wait(&mut self, millis: u64) {
        (0..millis).for_each(|_| self.app.update(Duration::from_millis(1), &[]));
    }

    /// Waits for the crash, and for the keys to work again after it.
    pub fn wait_for_the_end(&mut self) {
        for _ in 0..100_000 {
            if self.state().is_over() {
                return self.wait(500);
            }
            self.app.update(Duration::from_millis(20), &[]);
        }
        panic!("the game does not end");
    }

    /// Presses the keys that the autopilot would, until `meals` or the end of the game.
    pub fn eat(&mut self, meals: u32) {
        let mut bot = Bot::new(BotKind::Autopilot, self.state(), 0).unwrap();
        while self.state().meals() < meals && !self.state().is_over() {
            let way = bot.decide(self.state(), 0);
            self.go(way);
        }
    }

    /// Presses an arrow, and waits for the tick.
    pub fn go(&mut self, way: Direction) {
        let ticks = self.state().ticks;
        self.press(&[Key::Arrow(way)]);
        while self.state().ticks == ticks {
            assert!(!self.title().contains("Paused"));
            self.app.update(Duration::from_millis(5), &[]);
        }
    }

    /// Moves the focus to a control, with the keyboard alone.
    pub fn select(&mut self, label: &str) {
        for _ in 0..self.app.controls().count() {
            if self.selected() == label {
                return;
            }
            self.press(&[Key::Tab]);
        }
        panic!("no control {label} in {}", self.text());
    }

    pub fn choose(&mut self, label: &str) {
        self.select(label);
        self.press(&[Key::Enter]);
    }

    pub fn choose_each(&mut self, labels: &[&str]) {
        for label in labels {
            self.choose(label);
        }
    }

    pub fn selected(&self) -> &str {
        self.app.controls().find(|control| control.has_focus).map_or("", |control| control.label)
    }

    pub fn has(&self, label: &str) -> bool {
        self.app.controls().any(|control| control.label == label)
    }

    pub fn value(&self, label: &str) -> &str {
        self.control(label).value
    }

    pub fn area(&self, label: &str) -> Rect {
        self.control(label).area
    }

    fn control(&self, label: &str) -> ControlView<'_> {
        let control = self.app.controls().find(|control| control.label == label);
        control.unwrap_or_else(|| panic!("no control {label} in {}", self.text()))
    }

    /// Every line of text on the screen, in the order in which they are drawn.
    pub fn lines(&self) -> Vec<&str> {
        self.app.scene().page.widgets.lines().collect()
    }

    pub fn text(&self) -> String {
        self.lines().join(" ")
    }

    #[track_caller]
    pub fn assert_shows(&self, words: &str) {
        assert!(self.text().contains(words), "'{words}' is not in: {}", self.text());
    }

    /// Resumes a paused game, and waits out the count.
    pub fn resume(&mut self) {
        self.letters("P");
        while self.title().contains("Ready") {
            self.wait(1);
        }
    }

    /// Starts a round of two players, and waits out the count.
    pub fn start_round(&mut self, keys: [Key; 2]) {
        self.press(&keys);
        while self.title().contains("Ready") {
            self.wait(1);
        }
    }

    pub fn sounds(&mut self) -> Vec<Cue> {
        self.app.take_sounds().collect()
    }

    pub fn state(&self) -> &GameState {
        self.app.scene().board.unwrap().state
    }

    pub fn head(&self) -> (usize, usize) {
        self.state().board.xy(self.state().snake(0).head)
    }

    pub fn title(&self) -> String {
        self.app.title().to_string()
    }

    /// The notice that is showing once everything has been saved.
    pub fn notice(&mut self) -> String {
        self.app.flush();
        self.wait(1);
        self.app.notice().unwrap_or_default().to_owned()
    }

    /// Returns whether anything changed.
    pub fn draw(&mut self) -> bool {
        self.app.draw(&mut Canvas::new(&mut self.pixels, self.size.0, self.size.1))
    }

    /// Draws a frame, and holds it equal to a full repaint by a new painter over rubbish.
    pub fn frame(&mut self) -> &[u32] {
        self.draw();
        let (mut fresh, (width, height)) = (vec![0xbad; self.pixels.len()], self.size);
        Painter::default().paint(&mut Canvas::new(&mut fresh, width, height), &self.app.scene());
        let wrong = fresh.iter().zip(&self.pixels).position(|(fresh, kept)| fresh != kept);
        let wrong = wrong.map(|index| (index % width, index / width));
        assert_eq!(wrong, None, "a stale pixel at {width}x{height} on {}", self.text());
        &self.pixels
    }
}
