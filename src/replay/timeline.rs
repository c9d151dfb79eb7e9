//! A playback that can jump anywhere at once, however long the game or costly its meals.

use super::{Playback, Replay};
use crate::game::GameState;
use std::sync::Arc;

/// Each is a copy of the game, of about 200 KB.
const MOST_BOOKMARKS: u64 = 24;
/// Fewer ticks than this are played about as quickly as a game is copied.
const LEAST_SPACING: u64 = 1500;

pub struct Timeline {
    replay: Arc<Replay>,
    playback: Playback,
    /// From tick 0, `spacing` ticks apart.
    bookmarks: Vec<Playback>,
    spacing: u64,
}

impl Timeline {
    pub fn new(replay: Arc<Replay>) -> Self {
        let spacing = replay.outcome.ticks.div_ceil(MOST_BOOKMARKS).max(LEAST_SPACING);
        let (mut playback, mut bookmarks) = (Playback::new(&replay), Vec::new());
        for index in 0..=replay.outcome.ticks / spacing {
            playback.seek(&replay, index * spacing);
            bookmarks.push(playback.clone());
        }
        Self { replay, playback: bookmarks[0].clone(), bookmarks, spacing }
    }

    pub fn replay(&self) -> &Arc<Replay> {
        &self.replay
    }

    pub fn state(&self) -> &GameState {
        self.playback.state()
    }

    pub fn game(&self) -> &crate::game::Game {
        self.playback.game()
    }

    pub fn is_finished(&self) -> bool {
        self.playback.is_finished(&self.replay)
    }

    pub fn seek(&mut self, tick: u64) {
        let (tick, now) = (tick.min(self.replay.outcome.ticks), self.state().ticks);
        if tick < now || tick > now + self.spacing {
            self.playback = self.bookmarks[(tick / self.spacing) as usize].clone();
        }
        self.playback.seek(&self.replay, tick);
    }
}
