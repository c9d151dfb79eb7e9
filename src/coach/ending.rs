//! The part of a crashed game in which its last chance must lie.

use crate::game::{Direction, Game, Status};
use crate::replay::{Playback, Progress, Replay};

/// A way out lasts at least this many ticks, however short the snake.
const FEWEST_MOVES: usize = 20;
/// A cancelled review stops within this many ticks of a long game.
const TICKS_PER_LOOK: u64 = 4096;

pub struct Ending {
    /// The moves that a way out must last.
    pub horizon: usize,
    /// The game at its start, or at the last tick from which the player lasted the horizon.
    pub start: Game,
    /// The player's moves from there. The last is the crash.
    pub played: Vec<Direction>,
    pub crashed: Game,
}

impl Ending {
    /// Gives nothing unless a solo game ended in a crash, or if it is cancelled.
    pub fn of(replay: &Replay, progress: &Progress) -> Option<Self> {
        if replay.outcome.status != Status::Crashed || replay.rules.snakes() != 1 {
            return None;
        }
        let horizon = FEWEST_MOVES.max(replay.outcome.length as usize);
        let first_tick = replay.outcome.ticks.saturating_sub(horizon as u64 + 1);
        let mut playback = Playback::new(replay);
        while playback.state().ticks < first_tick && !playback.is_finished(replay) {
            if progress.is_cancelled() {
                return None;
            }
            playback.seek(replay, first_tick.min(playback.state().ticks + TICKS_PER_LOOK));
        }
        let start = playback.game().clone();
        let mut played = Vec::new();
        while !playback.is_finished(replay) {
            played.push(playback.coming_move(replay));
            playback.step(replay);
        }
        if played.is_empty() || playback.state().status != Status::Crashed {
            return None;
        }
        Some(Self { horizon, start, played, crashed: playback.into_game() })
    }

    /// The game after the first `moves` of those that were played.
    pub fn game_after(&self, moves: usize) -> Game {
        let mut game = self.start.clone();
        for &way in &self.played[..moves] {
            game.steer(0, way);
            game.tick();
        }
        game
    }
}
