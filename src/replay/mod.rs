//! A game is its rules, a seed and its turns. Scores, ghosts, rewinding and resuming are all
//! made of that one record.

mod playback;
pub mod share;
mod summary;
mod text;
mod timeline;
mod turns;

pub use playback::Playback;
pub use summary::{Interruptions, Outcome, Ranking, ReplaySummary, Series};
pub use text::rule_pairs;
pub use timeline::Timeline;

use crate::game::{Date, GameState, MAX_SNAKES, Rules};
use turns::Turns;

pub const MAX_REPLAY_BYTES: u64 = 64 << 20;
pub const MAX_REPLAY_TICKS: u64 = 50_000_000;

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
    turns: [Turns; MAX_SNAKES],
}

impl Outcome {
    fn of(state: &GameState) -> Self {
        let snake = state.snake(0);
        Self {
            status: state.status,
            ticks: state.ticks,
            score: snake.score,
            length: snake.crash.map_or(snake.length, |crash| crash.length).into(),
            millis: state.time_played().as_millis() as u64,
        }
    }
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
            turns: Default::default(),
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
    pub fn note_turns(&mut self, state: &GameState) {
        if state.ticks == MAX_REPLAY_TICKS {
            self.note_outcome(state);
        }
        for (turns, snake) in self.turns.iter_mut().zip(state.snakes()) {
            let turned = snake.heading != snake.moved && snake.is_alive();
            if turned && state.ticks < MAX_REPLAY_TICKS {
                turns.push(state.ticks + 1, snake.heading);
            }
        }
    }

    /// Makes `position` the end of the record, forgetting any turns after it.
    pub fn note_outcome(&mut self, state: &GameState) {
        if state.ticks <= MAX_REPLAY_TICKS {
            self.outcome = Outcome::of(state);
            self.turns.iter_mut().for_each(|turns| turns.keep_until(state.ticks));
        }
    }

    /// Brings a copy of an earlier state of `later` up to date, in the memory that it has.
    pub fn catch_up(&mut self, later: &Self) {
        self.outcome = later.outcome;
        self.interruptions = later.interruptions;
        self.turns.iter_mut().zip(&later.turns).for_each(|(turns, later)| turns.catch_up(later));
    }

    /// Plays the whole game again, and fails unless it ends as recorded.
    pub fn verify(&self) -> Result<Playback, String> {
        let mut playback = Playback::new(self);
        playback.seek(self, self.outcome.ticks);
        let played = Outcome::of(playback.state());
        if played != self.outcome {
            return Err(format!("it records {}, but plays as {played}", self.outcome));
        }
        Ok(playback)
    }
}
