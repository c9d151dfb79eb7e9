//! The end of a record.

use crate::game::{GameState, Status};

/// How a game stood when its record ends. The score and the length are the first snake's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub status: Status,
    pub ticks: u64,
    pub score: u64,
    pub length: u64,
    pub millis: u64,
}

impl Outcome {
    pub(super) fn of(state: &GameState) -> Self {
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
