//! The record of one game, and how it is kept up as the game is played.

use super::outcome::Outcome;
use super::summary::{Interruptions, Ranking, ReplaySummary, Series};
use super::turns::{MAX_REPLAY_TICKS, Turns};
use crate::game::{Date, GameState, MAX_SNAKES, Rules};

pub const MAX_REPLAY_BYTES: u64 = 64 << 20;

/// What a player is told when a game outgrows its replay.
pub const TOO_LONG: &str = "past the limit of 50 million ticks, the game plays on unrecorded";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub rules: Rules,
    pub seed: u64,
    pub outcome: Outcome,
    pub name: String,
    pub date: Date,
    pub ranking: Ranking,
    pub interruptions: Interruptions,
    pub series: Series,
    /// Whether `sim --ticks` stopped the game, which its last line of JSON says.
    pub is_cut_off: bool,
    pub(super) turns: [Turns; MAX_SNAKES],
    /// The tick on which each snake gave up, if it did.
    pub(super) forfeits: [Option<u64>; MAX_SNAKES],
}

impl Replay {
    /// An unranked record with no ticks in it yet.
    pub fn new(rules: &Rules, seed: u64) -> Self {
        Self {
            rules: rules.clone(),
            seed,
            outcome: Outcome::default(),
            name: String::new(),
            date: Date::default(),
            ranking: Ranking::Unranked,
            interruptions: Interruptions::default(),
            series: Series::default(),
            is_cut_off: false,
            turns: Default::default(),
            forfeits: [None; MAX_SNAKES],
        }
    }

    pub fn summary(&self) -> ReplaySummary {
        ReplaySummary {
            rules: self.rules.clone(),
            seed: self.seed,
            outcome: self.outcome,
            name: self.name.clone(),
            date: self.date,
            ranking: self.ranking,
            interruptions: self.interruptions,
            series: self.series,
        }
    }

    /// Call after steering and before each tick. It does not matter who steered.
    #[inline]
    pub fn note_turns(&mut self, state: &GameState) {
        if state.ticks >= MAX_REPLAY_TICKS {
            self.note_outcome(state);
            return;
        }
        let coming = state.ticks + 1;
        for seat in 0..state.rules.snakes() {
            let snake = state.snake(seat);
            if snake.is_alive() && state.has_turned(seat) {
                self.turns[seat].push(coming, snake.heading);
            }
            if snake.is_alive() && snake.forfeits {
                self.forfeits[seat] = Some(coming);
            }
        }
    }

    /// Makes `state` the end of the record, forgetting anything after it.
    pub fn note_outcome(&mut self, state: &GameState) {
        if state.ticks > MAX_REPLAY_TICKS {
            return;
        }
        self.outcome = Outcome::of(state);
        for seat in 0..MAX_SNAKES {
            self.turns[seat].keep_until(state.ticks);
            if self.forfeits[seat].is_some_and(|tick| tick > state.ticks) {
                self.forfeits[seat] = None;
            }
        }
    }

    /// Brings a copy of an earlier state of `later` up to date, in the memory that it has.
    pub(crate) fn catch_up(&mut self, later: &Self) {
        self.outcome = later.outcome;
        self.interruptions = later.interruptions;
        self.forfeits = later.forfeits;
        for seat in 0..MAX_SNAKES {
            self.turns[seat].catch_up(&later.turns[seat]);
        }
    }
}
