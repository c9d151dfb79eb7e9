//! The only module that knows minifb and the real clock: sleep, poll, update, draw, present.

mod events;
#[cfg(feature = "sound")]
mod sound;

use crate::app::{App, DEFAULT_SIZE, Host, Input, Launch, Look, Title};
use crate::draw::Canvas;
use crate::store::Folder;
use events::Events;
use minifb::{ScaleMode, UseGPU, Window, WindowOptions};
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant, SystemTime};
use std::{env, thread};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// Presenting copies every pixel, so a window with more than this many gets fewer frames.
const PIXELS_A_FRAME: usize = 4_000_000;
/// X11 does not repaint an uncovered window, so a still picture is shown again this often.
const REFRESH: Duration = Duration::from_millis(500);
/// Polling is most of what a still screen costs, so one that is left alone polls less. Keys are
/// queued meanwhile, and a finger holds a mouse button for longer than this.
const DOZING_POLL: Duration = Duration::from_millis(40);
const DOZE_AFTER: Duration = Duration::from_secs(3);

pub fn unix_millis() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}

pub fn entropy() -> u64 {
    RandomState::new().hash_one(0)
}

/// Plays until the window is closed.
pub fn run(look: Look, launch: Launch) -> Result<(), String> {
    let mut screen = Screen::open()?;
    let login = ["USER", "USERNAME", "LOGNAME"].into_iter().find_map(|name| env::var(name).ok());
    let host = Host {
        folder: Folder::of_user(),
        login: login.unwrap_or("player".into()),
        entropy: entropy(),
        now: Duration::from_millis(unix_millis()),
    };
    let mut app = App::new(host, look, launch);
    let shown = play(&mut app, &mut screen);
    let unsaved = app.close();
    shown.and(unsaved.map_or(Ok(()), Err))
}

fn play(app: &mut App, screen: &mut Screen) -> Result<(), String> {
    #[cfg(feature = "sound")]
    let speaker = sound::Speaker::open();
    let (mut events, mut clock) = (Events::listen(&mut screen.window), Clock::start());
    let (mut inputs, mut last_activity) = (Vec::with_capacity(64), clock.now);
    while !app.is_closed() && screen.window.is_open() && !events.asks_to_quit() {
        app.update(clock.lap(), &inputs);
        #[cfg(feature = "sound")]
        app.take_cue().into_iter().for_each(|cue| speaker.play(cue));
        screen.show(app, &inputs, clock.now)?;

        if !inputs.is_empty() || app.time_to_tick().is_some() {
            last_activity = clock.now;
        }
        let wait = match app.time_to_tick() {
            Some(to_tick) => to_tick.min(FRAME),
            None if clock.now > last_activity + DOZE_AFTER => DOZING_POLL,
            // A click is seen only if a poll falls within it.
            None if events.is_pointer_inside() => FRAME / 2,
            None => FRAME,
        };
        let next_frame = Some(screen.next_frame).filter(|&frame| frame > clock.now);
        let wake = next_frame.map_or(clock.now + wait, |frame| frame.min(clock.now + wait));
        thread::sleep(wake.duration_since(Instant::now()));
        events.poll(&mut screen.window, &mut inputs);
    }
    Ok(())
}

struct Clock {
    now: Instant,
    calendar: u64,
}

impl Clock {
    fn start() -> Self {
        Self { now: Instant::now(), calendar: unix_millis() }
    }

    /// The time since the last lap. A suspended machine stops the steady clock, but not the other.
    fn lap(&mut self) -> Duration {
        let last = std::mem::replace(self, Self::start());
        let steady = self.now - last.now;
        let calendar = Duration::from_millis(self.calendar.saturating_sub(last.calendar));
        if calendar > steady + Duration::from_secs(1) { calendar } else { steady }
    }
}

struct Screen {
    window: Window,
    /// Long-lived, because Windows keeps a pointer to it for later paints.
    pixels: Vec<u32>,
    size: (usize, usize),
    title: Title,
    next_frame: Instant,
    next_refresh: Instant,
    /// The first present draws nothing on macOS.
    has_presented: bool,
}

impl Screen {
    fn open() -> Result<Self, String> {
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            use_gpu: UseGPU::Disabled,
            ..WindowOptions::default()
        };
        let (size, title, now) = (DEFAULT_SIZE, Title::default(), Instant::now());
        let mut window =
            Window::new(&title.to_string(), size.0, size.1, options).map_err(|error| {
                let (minifb::Error::WindowCreate(cause) | minifb::Error::UpdateFailed(cause)) =
                    error
                else {
                    return "cannot open a window".into();
                };
                format!(
                    "cannot open a window ({cause}); it needs a display, and on Linux libX11 and \
                 libXcursor; 'snake sim' needs no display"
                )
            })?;
        // minifb's own pacing sleeps after reading input, and drifts.
        window.set_target_fps(0);
        #[cfg(all(target_os = "linux", not(feature = "wayland")))]
        set_icon(&mut window);
        let pixels = vec![0; size.0 * size.1];
        Ok(Self {
            window,
            pixels,
            size,
            title,
            next_frame: now,
            next_refresh: now,
            has_presented: false,
        })
    }

    /// Presents only if a pixel has changed, or the window may have lost its picture.
    fn show(&mut self, app: &mut App, inputs: &[Input], now: Instant) -> Result<(), String> {
        for input in inputs {
            if let Input::Resize(width, height) = *input {
                // A new buffer must be presented before any other call on the window.
                (self.size, self.next_frame) = ((width, height), now);
                self.pixels.resize(width * height, 0);
            }
            if matches!(input, Input::Resize(..) | Input::Focus(_)) {
                self.next_refresh = now;
            }
        }
        let (width, height) = self.size;
        if now >= self.next_frame
            && (app.draw(&mut Canvas::new(&mut self.pixels, width, height))
                || now >= self.next_refresh)
        {
            let presented = self.window.update_with_buffer(&self.pixels, width, height);
            presented.map_err(|error| format!("cannot draw in the window: {error}"))?;
            let interval = FRAME * (1 + width * height / PIXELS_A_FRAME) as u32;
            let on_time = now < self.next_frame + interval / 2;
            self.next_frame = if on_time { self.next_frame } else { now } + interval;
            self.next_refresh = if self.has_presented { now + REFRESH } else { now };
            self.has_presented = true;
        }
        if std::mem::replace(&mut self.title, app.title()) != self.title {
            self.window.set_title(&self.title.to_string());
        }
        Ok(())
    }
}

/// X11 only: elsewhere minifb's `set_icon` panics, or keeps a dangling pointer.
#[cfg(all(target_os = "linux", not(feature = "wayland")))]
fn set_icon(window: &mut Window) {
    const SIDE: usize = 64;
    let mut pixels = vec![0; SIDE * SIDE];
    crate::draw::paint_app_icon(&mut Canvas::new(&mut pixels, SIDE, SIDE));
    let opaque = pixels.into_iter().map(|pixel| u64::from(pixel | 0xff00_0000));
    let property: Vec<u64> = [SIDE as u64; 2].into_iter().chain(opaque).collect();
    if let Ok(icon) = minifb::Icon::try_from(&property[..]) {
        window.set_icon(icon);
    }
}
