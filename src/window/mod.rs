//! The app in a real window, on the real clock: sleep, listen, update, sound, draw, present.

mod clock;
mod events;
mod first_size;
mod frame_pacer;
mod icon;
mod key_listener;
mod keyboard;
mod speaker;
mod surface;

pub(crate) use clock::today;
pub use icon::icon_pixels;

use crate::app::{App, Host, Input, Launch, Look, Title, Wake};
use crate::platform::{self, NativeWindow};
use crate::store::Folder;
use clock::Clock;
use events::Events;
use minifb::{ScaleMode, UseGPU, WindowOptions};
use speaker::Speaker;
use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, fmt};
use surface::Surface;

const ICON_SIDE: usize = 128;
/// A key that ends a sleep is played at least this long before the tick that the sleep was for.
const INPUT_LEAD: Duration = Duration::from_millis(1);

/// Half a frame.
const PATIENCE: Duration = Duration::from_millis(8);

#[derive(Debug)]
pub(crate) enum WindowError {
    CannotOpen(minifb::Error),
    CannotDraw(minifb::Error),
}

pub(crate) fn entropy() -> u64 {
    RandomState::new().hash_one(0)
}

/// Plays until the window is closed. `size` overrules the remembered one. `tell` gets each error
/// with saved data in full, even at the last moment.
pub(crate) fn run(
    look: Look,
    launch: Launch,
    size: Option<(usize, usize)>,
    tell: fn(&str),
) -> Result<(), WindowError> {
    platform::prepare_for_window();
    let mut app = App::new(host(), look, launch);
    let mut errors = ErrorTeller { tell, told: 0 };
    let mut window = GameWindow::open(&app, size)?;
    let result = window.play(&mut app, &mut errors);
    app.close();
    errors.tell_new(&app);
    result
}

fn host() -> Host {
    let login = ["USER", "USERNAME", "LOGNAME"].into_iter().find_map(|name| env::var(name).ok());
    Host {
        folder: Folder::of_user(),
        login: login.unwrap_or("player".into()),
        entropy: entropy(),
        now: clock::since_1970(),
        patience: PATIENCE,
        clipboard: Arc::new(platform::SystemClipboard),
    }
}

struct ErrorTeller {
    tell: fn(&str),
    told: usize,
}

impl ErrorTeller {
    fn tell_new(&mut self, app: &App) {
        while let Some(problem) = app.problem(self.told) {
            (self.tell)(&problem.to_string());
            self.told += 1;
        }
    }
}

struct GameWindow {
    /// Before `surface`, so that it is dropped first: Windows keeps a pointer to the pixels.
    native: Box<dyn NativeWindow>,
    events: Events,
    surface: Surface,
    speaker: Speaker,
}

impl GameWindow {
    fn open(app: &App, chosen_size: Option<(usize, usize)>) -> Result<Self, WindowError> {
        let settings = app.window_settings();
        let size = match chosen_size {
            Some(size) => size,
            None => first_size::choose(settings.size, platform::work_area()),
        };
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            use_gpu: UseGPU::Disabled,
            ..WindowOptions::default()
        };
        let title = Title::default().to_string();
        let mut native =
            platform::open_window(&title, size, options).map_err(WindowError::CannotOpen)?;
        // minifb's own pacing sleeps after reading input, and drifts.
        native.minifb().set_target_fps(0);
        native.set_icon(ICON_SIDE, &icon_pixels(ICON_SIDE));
        let mut events = Events::listen(native.as_mut(), size);
        if settings.is_fullscreen {
            events.set_fullscreen(native.as_mut(), chosen_size.is_none());
        }
        Ok(Self { native, events, surface: Surface::new(), speaker: Speaker::start() })
    }

    fn play(&mut self, app: &mut App, errors: &mut ErrorTeller) -> Result<(), WindowError> {
        let mut clock = Clock::start();
        loop {
            let elapsed = clock.lap();
            app.set_date_time(clock.date_time());
            update(app, elapsed, self.events.inputs());
            if app.is_closed() || self.is_ending() {
                return Ok(());
            }
            self.sound(app);
            if self.events.needs_presenting() {
                self.surface.invalidate(self.events.size());
            }
            self.events.clear();
            let native = self.native.as_mut();
            self.surface.show(app, native, clock.now()).map_err(WindowError::CannotDraw)?;
            errors.tell_new(app);

            let wants_fullscreen = app.window_settings().is_fullscreen;
            if wants_fullscreen != self.events.is_fullscreen() {
                self.events.set_fullscreen(native, wants_fullscreen);
            }
            self.sleep_until(self.next_deadline(app, clock.now()));
        }
    }

    fn is_ending(&mut self) -> bool {
        platform::is_asked_to_quit() || !self.native.minifb().is_open()
    }

    fn sound(&mut self, app: &mut App) {
        self.speaker.set_volume(app.volume());
        for cue in app.take_sounds() {
            self.speaker.play(cue);
        }
    }

    /// When something is next due, if anything is.
    fn next_deadline(&self, app: &App, now: Instant) -> Option<Instant> {
        let update = match app.next_update() {
            Wake::Never => None,
            Wake::After(wait) => Some(now + wait),
            Wake::Frame => Some(self.surface.next_frame(now)),
            Wake::Tick(wait) => Some(self.surface.next_frame(now).min(now + wait)),
        };
        [update, self.surface.deadline(), self.events.deadline()].into_iter().flatten().min()
    }

    /// Anything that the player or the system does ends the sleep at once.
    fn sleep_until(&mut self, deadline: Option<Instant>) {
        // minifb has read events while it presented.
        self.events.collect(self.native.as_mut());
        if !self.events.is_empty() || self.is_ending() {
            return;
        }
        let timeout = deadline.map(|deadline| deadline.duration_since(Instant::now()));
        if self.native.wait(timeout) {
            self.native.minifb().update();
        }
        self.events.collect(self.native.as_mut());
    }
}

/// The app plays inputs before the time that comes with them. These ended a sleep, so the time
/// that was slept must pass first, or a game that they start would get all of it.
fn update(app: &mut App, elapsed: Duration, inputs: &[Input]) {
    let slept = match app.next_update() {
        Wake::Never => elapsed,
        Wake::Frame => Duration::ZERO,
        Wake::Tick(wait) | Wake::After(wait) => elapsed.min(wait.saturating_sub(INPUT_LEAD)),
    };
    if inputs.is_empty() || slept.is_zero() {
        app.update(elapsed, inputs);
    } else {
        app.update(slept, &[]);
        app.update(elapsed - slept, inputs);
    }
}

impl fmt::Display for WindowError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::CannotOpen(error) => write!(
                out,
                "cannot open a window ({}); it needs a display, and on Linux libX11 and \
                 libXcursor; 'snake sim' needs no display",
                cause_of(error)
            ),
            Self::CannotDraw(error) => {
                write!(out, "cannot draw in the window: {}", cause_of(error))
            }
        }
    }
}

/// minifb's own message leaves the cause out.
fn cause_of(error: &minifb::Error) -> &str {
    match error {
        minifb::Error::WindowCreate(cause) | minifb::Error::UpdateFailed(cause) => cause,
        _ => "no cause is known",
    }
}
