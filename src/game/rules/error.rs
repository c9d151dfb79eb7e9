//! Why a setup makes no game.

use crate::game::board::MAX_SNAKES;
use crate::game::text::ValueError;
use crate::game::twists::Twist;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    Value { key: String, error: ValueError },
    TooManySnakes { snakes: usize },
    LevelWithSize,
    RefusedPair(Twist, Twist),
    SoloTwist(Twist),
    SoloGoal,
    StartOffBoard { x: usize, y: usize, width: usize, height: usize },
}

impl fmt::Display for SetupError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Value { key, error } => write!(out, "{key}: {error}"),
            Self::TooManySnakes { snakes } => {
                write!(out, "players and rivals make {snakes} snakes; the limit is {MAX_SNAKES}")
            }
            Self::LevelWithSize => {
                out.write_str("a level has its own size and edges; give one or the other")
            }
            Self::RefusedPair(one, other) => {
                write!(out, "the twists {} and {} do not go together", one.name(), other.name())
            }
            Self::SoloTwist(twist) => write!(out, "the twist {} is solo only", twist.name()),
            Self::SoloGoal => out.write_str("sprint and blitz are solo only"),
            Self::StartOffBoard { x, y, width, height } => {
                write!(out, "the start {x},{y} is off the {width}x{height} board")
            }
        }
    }
}

impl std::error::Error for SetupError {}

impl From<SetupError> for String {
    fn from(error: SetupError) -> Self {
        error.to_string()
    }
}
