//! The whole program but for the window: inputs and elapsed time in, pixels out.
//!
//! It has no clock of its own, so a test can drive it as exactly as the window does.

mod context;
mod editor;
mod film;
mod input;
mod input_state;
mod launch;
mod notices;
mod play;
mod screen;
mod screens;
mod settings;
mod sharing;
mod task;
mod ui;
mod window_state;

pub use context::Host;
pub use film::Film;
pub use input::{Button, Input, Key};
pub use launch::Launch;
pub use settings::{Look, WindowSettings};
pub use ui::ControlView;
pub use window_state::{Title, Wake};

use crate::draw::{Canvas, Painter, Scene};
use crate::sound::Cue;
use crate::store::Problem;
use context::Context;
use screen::{OpenScreen, Transition};
use screens::{GameScreen, TitleScreen};
use std::time::Duration;

/// A stack of screens, and what they share.
pub struct App {
    /// The last one is showing. The title screen is always at the bottom.
    screen_stack: Vec<Box<dyn OpenScreen>>,
    /// The place in the stack of the game, if one is open.
    game_depth: Option<usize>,
    context: Context,
    painter: Painter,
    is_closed: bool,
}

impl App {
    pub fn new(host: Host, look: Look, launch: Launch) -> Self {
        let mut app = Self {
            screen_stack: vec![screen::open(TitleScreen::default())],
            game_depth: None,
            context: Context::new(host, look),
            painter: Painter::default(),
            is_closed: false,
        };
        let transition = launch.begin(&mut app.context);
        app.follow(transition);
        app.pass_time(Duration::ZERO);
        app
    }

    /// The calendar can jump either way, so it is told and never counted from `elapsed`.
    pub fn set_date_time(&mut self, since_1970: Duration) {
        self.context.now = since_1970;
    }

    /// `inputs` are those of the `elapsed` time, so they are played before its ticks.
    pub fn update(&mut self, elapsed: Duration, inputs: &[Input]) {
        self.context.pass_time(elapsed);
        for &input in inputs {
            // A pointer that rests where it clicked must not take the next screen's focus.
            if matches!(input, Input::Pointer(x, y) if (x, y) == self.context.input.pointer) {
                continue;
            }
            self.context.note(input);
            let (screen, context) = self.top_and_context();
            let transition = screen.handle(input, context);
            self.follow(transition);
            // The next input must find the screen as this one has left it.
            let (screen, context) = self.top_and_context();
            screen.view(context);
        }
        self.context.tell_of_sharing();
        self.pass_time(elapsed);
    }

    /// Brings `canvas`, which must hold the previous frame, up to date. Returns whether it changed.
    pub fn draw(&mut self, canvas: &mut Canvas) -> bool {
        let scene = scene_of(&self.screen_stack, &self.context);
        self.painter.paint(canvas, &scene)
    }

    pub fn scene(&self) -> Scene<'_> {
        scene_of(&self.screen_stack, &self.context)
    }

    /// What can take the focus on the screen that is showing.
    pub fn controls(&self) -> impl Iterator<Item = ControlView<'_>> {
        top(&self.screen_stack).frame().controls()
    }

    pub fn notice(&self) -> Option<&str> {
        self.context.notices.text()
    }

    pub fn title(&self) -> Title {
        top(&self.screen_stack).frame().title
    }

    pub fn next_update(&self) -> Wake {
        match top(&self.screen_stack).frame().wake {
            Wake::Never if self.context.sharing.is_sending() => Wake::Frame,
            Wake::Never => self.context.notices.time_left().map_or(Wake::Never, Wake::After),
            wake => wake,
        }
    }

    /// The sounds that are due, oldest first.
    pub fn take_sounds(&mut self) -> impl Iterator<Item = Cue> {
        self.context.take_sounds()
    }

    /// In percent.
    pub fn volume(&self) -> u8 {
        let settings = self.context.settings();
        if settings.is_muted { 0 } else { settings.volume as u8 }
    }

    pub fn window_settings(&self) -> WindowSettings {
        self.context.settings().window
    }

    /// What has gone wrong with saved data, in order.
    pub fn problem(&self, index: usize) -> Option<Problem> {
        self.context.store.problem(index)
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Waits until everything is on disk.
    pub fn flush(&self) {
        self.context.store.flush();
    }

    /// Sets aside any game in progress and waits for the disk.
    pub fn close(&mut self) {
        self.close_screens_from(1);
        self.is_closed = true;
        self.context.store.close();
    }

    fn pass_time(&mut self, elapsed: Duration) {
        let (screen, context) = self.top_and_context();
        let transition = screen.update(elapsed, context);
        if !matches!(transition, Transition::Stay) {
            self.follow(transition);
            // The screen that is showing now has had no update yet.
            return self.pass_time(Duration::ZERO);
        }
        screen.view(context);
    }

    fn follow(&mut self, transition: Transition) {
        let depth = self.screen_stack.len() - 1;
        if !matches!(transition, Transition::Stay | Transition::Refocus | Transition::BackThen(_)) {
            self.context.notices.clear_news();
        }
        match transition {
            Transition::Stay => {}
            Transition::Refocus => self.screen_stack[depth].refocus(),
            Transition::Open(screen) => self.screen_stack.push(screen),
            Transition::Back | Transition::Done if depth == 0 => self.is_closed = true,
            Transition::Back => self.close_screens_from(depth),
            Transition::Done => {
                self.close_screens_from(depth);
                self.screen_stack[depth - 1].refocus();
            }
            Transition::BackThen(next) => {
                self.close_screens_from(depth);
                self.follow(*next);
            }
            Transition::Play(game) => {
                if let Some(game_depth) = self.game_depth {
                    self.close_screens_from(game_depth);
                }
                self.game_depth = Some(self.screen_stack.len());
                self.screen_stack.push(screen::open(GameScreen::new(game)));
            }
        }
    }

    fn close_screens_from(&mut self, depth: usize) {
        for mut screen in self.screen_stack.drain(depth..).rev() {
            screen.close(&mut self.context);
        }
        if self.game_depth >= Some(depth) {
            self.game_depth = None;
        }
    }

    fn top_and_context(&mut self) -> (&mut dyn OpenScreen, &mut Context) {
        let depth = self.screen_stack.len() - 1;
        (&mut *self.screen_stack[depth], &mut self.context)
    }
}

fn top(screen_stack: &[Box<dyn OpenScreen>]) -> &dyn OpenScreen {
    &*screen_stack[screen_stack.len() - 1]
}

fn scene_of<'a>(screen_stack: &'a [Box<dyn OpenScreen>], context: &'a Context) -> Scene<'a> {
    let screen = top(screen_stack);
    Scene { page: &screen.frame().page, board: screen.board(context) }
}
