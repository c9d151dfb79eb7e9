//! Playing a record again.

use super::Replay;
use crate::game::{Game, GameState, MAX_SNAKES, Status};

/// A game somewhere along a replay. Every call must be given the same replay.
#[derive(Clone)]
pub struct Playback {
    game: Game,
    /// The index of each snake's next turn.
    next: [usize; MAX_SNAKES],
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

    pub fn step(&mut self, replay: &Replay) {
        self.seek(replay, self.state().ticks + 1);
    }

    /// Goes to `tick`, or to the end. Going back is starting again.
    pub fn seek(&mut self, replay: &Replay, tick: u64) {
        let tick = tick.min(replay.outcome.ticks);
        if tick < self.state().ticks {
            *self = Self::new(replay);
        }
        while self.state().ticks < tick && !self.state().is_over() {
            let straight_until = self.steer(replay).min(tick);
            for _ in self.state().ticks..straight_until {
                self.game.tick();
            }
        }
        if tick == replay.outcome.ticks && replay.outcome.status == Status::Stalled {
            self.game.stall_if_starved();
        }
    }

    /// Makes the turns of the coming tick, and returns the last tick before the next turn.
    fn steer(&mut self, replay: &Replay) -> u64 {
        let (coming, mut straight_until) = (self.state().ticks + 1, u64::MAX);
        for (seat, turns) in replay.turns[..replay.rules.snakes()].iter().enumerate() {
            while let Some((tick, way)) = turns.get(self.next[seat]) {
                if tick > coming {
                    straight_until = straight_until.min(tick - 1);
                    break;
                }
                self.game.steer(seat, way);
                self.next[seat] += 1;
            }
        }
        straight_until
    }
}
