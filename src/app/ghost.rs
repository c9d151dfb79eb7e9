//! A recorded game that plays beside a live one, tick for tick.

use crate::game::GameState;
use crate::replay::{Playback, Replay};
use std::sync::Arc;

pub struct Ghost {
    replay: Arc<Replay>,
    playback: Playback,
    /// The milliseconds that it took to each of its meals.
    splits: Vec<i64>,
    pub lead: Option<Lead>,
}

/// How the player stood at their latest meal.
#[derive(Clone, Copy)]
pub enum Lead {
    /// Milliseconds sooner than the ghost had that meal.
    Millis(i64),
    /// Meals more than the ghost ever had.
    Meals(u64),
}

impl Ghost {
    pub fn new(replay: Arc<Replay>) -> Self {
        let (mut playback, mut splits) = (Playback::new(&replay), Vec::new());
        while !playback.is_finished(&replay) {
            playback.step(&replay);
            let state = playback.state();
            splits.resize(state.meals() as usize, millis(state));
        }
        playback.seek(&replay, 0);
        Self { replay, playback, splits, lead: None }
    }

    pub fn state(&self) -> &GameState {
        self.playback.state()
    }

    pub fn keep_up(&mut self, live: &GameState) {
        self.playback.seek(&self.replay, live.ticks);
    }

    pub fn compare_meal(&mut self, live: &GameState) {
        let meals = live.meals() as usize;
        self.lead = Some(match self.splits.get(meals - 1) {
            Some(split) => Lead::Millis(split - millis(live)),
            None => Lead::Meals((meals - self.splits.len()) as u64),
        });
    }
}

fn millis(state: &GameState) -> i64 {
    state.time_played().as_millis() as i64
}
