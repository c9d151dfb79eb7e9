//! The only module that knows minifb and the real clock: sleep, poll, update, draw, present.

mod clock;
mod events;
mod screen;
#[cfg(feature = "sound")]
mod sound;

pub use clock::today;

use crate::app::{App, Host, Launch, Look};
use crate::platform;
use crate::store::Folder;
use clock::{Clock, unix_millis};
use events::Events;
use screen::{FRAME, Screen};
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};
use std::{env, thread};

/// Polling is most of what a still screen costs, so one that is left alone polls less. Keys are
/// queued meanwhile, and a finger holds a mouse button for longer than this.
const DOZING_POLL: Duration = Duration::from_millis(40);
const DOZE_AFTER: Duration = Duration::from_secs(3);

pub fn entropy() -> u64 {
    RandomState::new().hash_one(0)
}

/// Plays until the window is closed. `tell` gets trouble with files in full, even at the last moment.
pub fn run(look: Look, launch: Launch, tell: fn(&str)) -> Result<(), String> {
    platform::prepare_for_window();
    let mut screen = Screen::open()?;
    let login = ["USER", "USERNAME", "LOGNAME"].into_iter().find_map(|name| env::var(name).ok());
    let host = Host {
        folder: Folder::of_user(),
        login: login.unwrap_or("player".into()),
        entropy: entropy(),
        now: Duration::from_millis(unix_millis()),
    };
    let mut app = App::new(host, look, launch);
    let mut told = 0;
    let mut report = |app: &App| {
        while let Some(trouble) = app.trouble(told) {
            tell(&trouble);
            told += 1;
        }
    };
    let outcome = play(&mut app, &mut screen, &mut report);
    app.close();
    report(&app);
    outcome
}

fn play(app: &mut App, screen: &mut Screen, report: &mut dyn FnMut(&App)) -> Result<(), String> {
    #[cfg(feature = "sound")]
    let speaker = sound::Speaker::open();
    let (mut events, mut clock) = (Events::listen(&mut screen.window), Clock::start());
    let (mut inputs, mut last_activity) = (Vec::with_capacity(64), clock.now);
    while !app.is_closed() && screen.window.is_open() && !events.asks_to_quit() {
        if platform::is_asked_to_quit() {
            break;
        }
        app.set_date_time(Duration::from_millis(unix_millis()));
        app.update(clock.lap(), &inputs);
        #[cfg(feature = "sound")]
        app.take_cue().into_iter().for_each(|cue| speaker.play(cue));
        screen.show(app, &inputs, clock.now)?;
        report(app);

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
