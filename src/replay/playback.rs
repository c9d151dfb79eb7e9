//! Playing a record again.

use super::outcome::Outcome;
use super::record::Replay;
use crate::game::{Direction, Game, GameState, MAX_SNAKES, Status};
use std::fmt;

/// A game somewhere along a replay. Every call must be given the same replay.
#[derive(Clone)]
pub struct Playback {
    game: Game,
    /// The index of each snake's next turn.
    next: [usize; MAX_SNAKES],
}

/// A replay that does not end as it says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VerifyError {
    pub recorded: Outcome,
    pub played: Outcome,
}

impl fmt::Display for VerifyError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "it records {}, but plays as {}", self.recorded, self.played)
    }
}

impl std::error::Error for VerifyError {}

impl From<VerifyError> for String {
    fn from(error: VerifyError) -> Self {
        error.to_string()
    }
}

impl Replay {
    /// Plays the whole game again, and fails unless it ends as recorded.
    pub fn verify(&self) -> Result<Playback, VerifyError> {
        let mut playback = Playback::new(self);
        playback.seek(self, self.outcome.ticks);
        playback.check_outcome(self)?;
        Ok(playback)
    }
}

impl Playback {
    pub fn new(replay: &Replay) -> Self {
        Self { game: Game::new(&replay.rules, replay.seed), next: [0; MAX_SNAKES] }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn state(&self) -> &GameState {
        self.game.state()
    }

    pub fn into_game(self) -> Game {
        self.game
    }

    pub fn is_finished(&self, replay: &Replay) -> bool {
        self.state().is_over() || self.state().ticks >= replay.outcome.ticks
    }

    /// The way that the first snake goes on the next tick.
    pub(crate) fn coming_move(&self, replay: &Replay) -> Direction {
        let snake = self.state().snake(0);
        let mut next = self.next[0];
        match replay.turns[0].take(&mut next, self.state().ticks + 1) {
            Some(way) if snake.may_turn(snake.moved, way) => way,
            _ => snake.heading,
        }
    }

    pub fn step(&mut self, replay: &Replay) {
        self.seek(replay, self.state().ticks + 1);
    }

    /// Goes to `tick`, or to the end. Going back is starting again.
    pub fn seek(&mut self, replay: &Replay, tick: u64) {
        if tick < self.state().ticks {
            *self = Self::new(replay);
        }
        while self.state().ticks < tick && !self.is_finished(replay) {
            self.advance(replay, tick);
        }
    }

    /// Plays on until a tick on which something may have happened, or until `last_tick`.
    pub(super) fn advance(&mut self, replay: &Replay, last_tick: u64) {
        let coming = self.state().ticks + 1;
        let mut last_tick = last_tick.min(replay.outcome.ticks);
        for seat in 0..replay.rules.snakes() {
            match replay.forfeits[seat] {
                Some(tick) if tick == coming => self.game.forfeit(seat),
                Some(tick) if tick > coming => last_tick = last_tick.min(tick - 1),
                _ => {}
            }
            // With several snakes no tick is plain, so the run below is one tick long.
            if seat > 0
                && let Some(way) = replay.turns[seat].take(&mut self.next[seat], coming)
            {
                self.game.steer(seat, way);
            }
        }
        let turns = &replay.turns[0];
        let next = &mut self.next[0];
        self.game.run(last_tick, |tick, _| turns.take(next, tick));
        if self.is_finished(replay) && replay.outcome.status == Status::Stalled {
            self.game.stall_if_starved();
        }
    }

    pub(super) fn check_outcome(&self, replay: &Replay) -> Result<(), VerifyError> {
        let played = Outcome::of(self.state());
        if played != replay.outcome {
            return Err(VerifyError { recorded: replay.outcome, played });
        }
        Ok(())
    }
}
