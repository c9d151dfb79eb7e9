//! How far the board's animations have come at a given time.

use crate::draw::{BoardView, CRASH_TIME, STEP};
use crate::game::Status;
use std::time::Duration;

pub const CELEBRATION: Duration = Duration::from_millis(1800);

pub fn glide_after(since_tick: Duration, delay: Duration) -> i8 {
    let waited = since_tick.min(delay).as_micros() as u64;
    (waited * STEP as u64 / delay.as_micros() as u64) as i8
}

/// For a game that is over.
pub fn animate_ending(view: &mut BoardView, since_end: Duration) {
    if since_end < CRASH_TIME {
        view.since_crash = Some(since_end);
    }
    if view.state.status == Status::Won && since_end < CELEBRATION {
        let progress = since_end.as_millis() * 255 / CELEBRATION.as_millis();
        view.celebration = Some(progress as u8);
    }
}
