//! Why a program lost its snake.

use crate::format::moves::MoveError;
use std::fmt;
use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forfeit {
    pub seat: usize,
    /// The tick of the line that it failed to answer.
    pub tick: u64,
    pub reason: ForfeitReason,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ForfeitReason {
    TooSlow { allowed: Duration },
    WrongAnswer(MoveError),
    Exited,
}

impl fmt::Display for Forfeit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "the program in seat {} forfeits at tick {}: ", self.seat, self.tick)?;
        match &self.reason {
            ForfeitReason::TooSlow { allowed } => {
                write!(out, "no answer within {} ms; is its output flushed?", allowed.as_millis())
            }
            ForfeitReason::WrongAnswer(error) => error.fmt(out),
            ForfeitReason::Exited => write!(out, "it ended without an answer"),
        }
    }
}
