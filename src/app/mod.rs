//! The whole program but for the window: inputs and elapsed time in, pixels out.
//!
//! It has no clock of its own, so a test can drive it as exactly as the window does.

mod campaign;
mod controls;
mod gauges;
mod ghost;
mod input;
mod launch;
mod pacer;
mod pages;
mod play;
mod preview;
mod progress;
mod screen;
mod session;
mod settings;
mod transitions;
mod turn_queue;
mod viewer;
mod window_interface;

pub use input::{Input, Key};
pub use launch::Launch;
pub use progress::Cue;
pub use settings::Look;
pub use window_interface::{Wake, WindowSettings};

use crate::draw::{BoardView, Canvas, Layout, Page, Painter, Scene, Theme};
use crate::game::text::{excerpt, plain};
use crate::game::{GameState, Mode};
use crate::store::{Folder, Store};
use controls::Hands;
use pages::Menu;
use preview::Preview;
use screen::Screen;
use session::Phase;
use settings::Settings;
use std::fmt;
use std::time::Duration;

/// Twenty by sixteen cells of 36 pixels, with their bars. It fits a 1366x768 screen.
pub const DEFAULT_SIZE: (usize, usize) = (800, 672);

/// What the app needs to know of the world, once.
pub struct Host {
    pub folder: Folder,
    pub login: String,
    pub entropy: u64,
    /// The time since the start of 1970.
    pub now: Duration,
}

pub struct App {
    store: Store,
    settings: Settings,
    /// From the command line. It overrules the settings until those are changed.
    flag_look: Look,
    login: String,
    seeds: fastrand::Rng,
    now: Duration,

    screen: Screen,
    selected: usize,
    /// The screens that going back returns to, with their selected rows.
    trail: Vec<(Screen, usize)>,
    preview: Preview,
    hands: Hands,
    notice: Option<(String, Duration)>,
    /// How many of the store's troubles, and the time until the next may be.
    troubles_shown: (usize, Duration),
    cue: Option<Cue>,
    closed: bool,
    is_fullscreen: bool,

    size: (usize, usize),
    /// The menu and the layout no longer match the screen.
    stale: bool,
    menu: Menu,
    layout: Layout,
    painter: Painter,
}

/// The title of the window: a state and a score, or neither in the menus.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Title(Option<(&'static str, u64)>);

impl App {
    pub fn new(host: Host, look: Look, launch: Launch) -> Self {
        let mut store = Store::open(host.folder);
        let settings: Settings = store.load();
        let mut app = Self {
            store,
            settings,
            flag_look: look,
            login: plain(excerpt(host.login.trim())),
            seeds: fastrand::Rng::with_seed(host.entropy),
            now: host.now,
            screen: Screen::Title,
            selected: 0,
            trail: Vec::new(),
            preview: Preview::default(),
            hands: Hands::default(),
            notice: None,
            troubles_shown: (0, Duration::ZERO),
            cue: None,
            closed: false,
            is_fullscreen: false,
            size: DEFAULT_SIZE,
            stale: true,
            menu: Menu::default(),
            layout: Layout::default(),
            painter: Painter::default(),
        };
        app.restore_level();
        app.launch(launch);
        app.refresh();
        app
    }

    /// The calendar can jump either way, so it is told and never counted from `elapsed`.
    pub fn set_date_time(&mut self, since_1970: Duration) {
        self.now = since_1970;
    }

    /// `inputs` are those of the `elapsed` time, so they are played before its ticks.
    pub fn update(&mut self, elapsed: Duration, inputs: &[Input]) {
        for &input in inputs {
            self.handle(input);
            self.refresh();
        }
        self.pass_time(elapsed);
        self.refresh();
    }

    /// Brings `canvas`, which must hold the previous frame, up to date. Returns whether it changed.
    pub fn draw(&mut self, canvas: &mut Canvas) -> bool {
        let mut painter = std::mem::take(&mut self.painter);
        let changed = painter.paint(canvas, &self.scene());
        self.painter = painter;
        changed
    }

    pub fn scene(&self) -> Scene<'_> {
        let (page, layout) = (&self.menu.page, &self.layout);
        Scene { theme: self.theme(), page, layout, board: self.board(), hud: self.hud() }
    }

    pub fn title(&self) -> Title {
        let score = |state: &GameState| state.snake(0).score;
        Title(match &self.screen {
            Screen::Viewer(viewer) => Some(("Replay", score(viewer.state()))),
            Screen::Play(play) => {
                let status = match play.session.phase {
                    Phase::Ready => "Ready",
                    Phase::Running => "Playing",
                    Phase::Paused => "Paused",
                    Phase::Over if play.session.is_won() => "You win",
                    Phase::Over => "Game over",
                };
                Some((status, score(play.session.state())))
            }
            _ => None,
        })
    }

    /// How long the game on screen can wait for its next update, if one is running.
    pub fn time_to_tick(&self) -> Option<Duration> {
        match &self.screen {
            Screen::Play(play) => play.session.time_to_tick(),
            Screen::Viewer(viewer) => viewer.time_to_tick(),
            _ => None,
        }
    }

    /// The sound that is due.
    pub fn take_cue(&mut self) -> Option<Cue> {
        self.cue.take().filter(|_| !self.settings.muted)
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// What has gone wrong with saved data, in order.
    pub fn trouble(&self, index: usize) -> Option<String> {
        Some(self.store.problem(index)?.to_string())
    }

    /// Waits until everything is on disk.
    pub fn flush(&self) {
        self.store.flush();
    }

    /// Sets aside any game in progress and waits for the disk.
    pub fn close(&mut self) {
        self.finish_typing();
        while !self.trail.is_empty() {
            self.go_back();
        }
        self.closed = true;
        self.store.close();
    }

    fn look(&self) -> Look {
        match &self.screen {
            Screen::Play(play) => play.next.look,
            Screen::Viewer(viewer) => viewer.look,
            _ => self.flag_look.or(self.settings.look),
        }
    }

    fn mode(&self) -> &'static Mode {
        match &self.screen {
            Screen::Play(play) => play.session.replay.rules.mode,
            Screen::Viewer(viewer) => viewer.replay().rules.mode,
            _ => self.settings.setup.mode,
        }
    }

    fn theme(&self) -> &'static Theme {
        self.look().theme(self.mode())
    }

    fn name(&self) -> &str {
        if self.settings.name.is_empty() { &self.login } else { &self.settings.name }
    }

    fn page(&self) -> &Page {
        &self.menu.page
    }

    fn board(&self) -> Option<BoardView<'_>> {
        let smooth = self.look().is_smooth(self.mode());
        match &self.screen {
            Screen::Play(play) => Some(play.session.view(smooth)),
            Screen::Viewer(viewer) => Some(viewer.view(smooth)),
            _ => self.preview.view(smooth),
        }
    }

    /// Describes the screen again, if anything has happened to it.
    fn refresh(&mut self) {
        if std::mem::take(&mut self.stale) {
            self.preview.show(self.previewed(), &mut self.seeds);
            self.menu = self.describe();
            self.selected = self.menu.page.selected;
            self.layout = Layout::new(self.size, self.page(), self.board().map(|it| it.state));
            self.painter.invalidate();
        }
    }
}

impl fmt::Display for Title {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0 {
            Some((status, score)) => write!(out, "Snake - {status} - {score}"),
            None => out.write_str("Snake"),
        }
    }
}
