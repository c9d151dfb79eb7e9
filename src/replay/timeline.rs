//! A playback that can jump anywhere at once, however long the game or costly its meals.

use super::playback::{Playback, VerifyError};
use super::record::Replay;
use crate::game::{Game, GameState};
use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// A bookmark is kept after this much work, so a seek takes no longer. The clock decides only
/// where the bookmarks go, which no result depends on.
const FIRST_SPACING: Duration = Duration::from_micros(500);
/// When the bookmarks come to this much memory, every second one goes and the spacing doubles.
const BOOKMARK_BYTES: usize = 64 << 20;
/// The clock is read after this many runs of ticks, each of which is at most this long.
const RUNS_PER_LOOK: usize = 16;
const LONGEST_RUN: u64 = 8192;

pub struct Timeline {
    replay: Arc<Replay>,
    playback: Playback,
    /// Copies of the game in order of their ticks, from tick 0.
    bookmarks: Vec<Playback>,
    meal_times: Vec<Duration>,
}

/// How far the building of a timeline has got. Another thread can read it, or call the work off.
#[derive(Debug, Default)]
pub struct Progress {
    /// The bits of an `f32`.
    fraction: AtomicU32,
    is_cancelled: AtomicBool,
}

impl Progress {
    /// From 0 to 1.
    pub fn fraction(&self) -> f32 {
        f32::from_bits(self.fraction.load(Relaxed))
    }

    pub fn cancel(&self) {
        self.is_cancelled.store(true, Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }

    fn set_fraction(&self, fraction: f32) {
        self.fraction.store(fraction.to_bits(), Relaxed);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimelineError {
    Cancelled,
    Mismatch(VerifyError),
}

impl fmt::Display for TimelineError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cancelled => out.write_str("opening it was cancelled"),
            Self::Mismatch(error) => error.fmt(out),
        }
    }
}

impl std::error::Error for TimelineError {}

impl Timeline {
    /// Plays the whole replay once, and fails unless it ends as recorded. A long one takes
    /// seconds, so a window calls this on another thread. The timeline starts at tick 0.
    pub fn build(replay: Arc<Replay>, progress: &Progress) -> Result<Self, TimelineError> {
        let mut playback = Playback::new(&replay);
        let mut bookmarks = vec![playback.clone()];
        let most_bookmarks = BOOKMARK_BYTES / bytes_per_copy(playback.state());
        let mut meal_times = Vec::new();
        let mut spacing = FIRST_SPACING;
        let mut last_bookmark = Instant::now();
        while !playback.is_finished(&replay) {
            if progress.is_cancelled() {
                return Err(TimelineError::Cancelled);
            }
            if last_bookmark.elapsed() >= spacing {
                if bookmarks.len() >= most_bookmarks {
                    bookmarks = bookmarks.into_iter().step_by(2).collect();
                    spacing *= 2;
                }
                bookmarks.push(playback.clone());
                last_bookmark = Instant::now();
            }
            for _ in 0..RUNS_PER_LOOK {
                playback.advance(&replay, playback.state().ticks + LONGEST_RUN);
                let state = playback.state();
                while meal_times.len() < state.snake(0).meals as usize {
                    meal_times.push(state.time_played());
                }
            }
            progress.set_fraction(playback.state().ticks as f32 / replay.outcome.ticks as f32);
        }
        playback.check_outcome(&replay).map_err(TimelineError::Mismatch)?;
        progress.set_fraction(1.0);
        Ok(Self { replay, playback: bookmarks[0].clone(), bookmarks, meal_times })
    }

    pub fn replay(&self) -> &Arc<Replay> {
        &self.replay
    }

    /// The game at the tick that was last sought. A clone of it can be played on.
    pub fn game(&self) -> &Game {
        self.playback.game()
    }

    pub fn state(&self) -> &GameState {
        self.playback.state()
    }

    pub fn is_finished(&self) -> bool {
        self.playback.is_finished(&self.replay)
    }

    /// The time played at each of the first snake's meals.
    pub fn meal_times(&self) -> &[Duration] {
        &self.meal_times
    }

    /// Goes to `tick`, or to the end. The next tick along allocates nothing.
    pub fn seek(&mut self, tick: u64) {
        let now = self.state().ticks;
        let after = self.bookmarks.partition_point(|bookmark| bookmark.state().ticks <= tick);
        let bookmark = &self.bookmarks[after - 1];
        if tick < now || bookmark.state().ticks > now + 1 {
            self.playback = bookmark.clone();
        }
        self.playback.seek(&self.replay, tick);
    }
}

/// A byte for each cell, up to four more in each snake's trail, and the rest of the state.
fn bytes_per_copy(state: &GameState) -> usize {
    let area = state.board.area();
    area + 2 * area.next_power_of_two() * state.snakes().len() + 2 * size_of::<Playback>()
}
