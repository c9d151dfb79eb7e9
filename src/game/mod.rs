//! The rules of Snake. Nothing here knows of clocks, files, colours or keys.
//!
//! A [`Setup`] resolves into [`Rules`]; rules and a seed make a [`Game`]; and a game shows the
//! world a [`GameState`], which holds all that a player can see and nothing of what is to come.

mod board;
mod collisions;
mod events;
mod heads;
mod level;
mod level_advice;
mod light;
mod multiplier;
mod par;
mod play;
mod reserved;
mod rules;
mod runner;
mod seed;
mod snake;
mod stall;
mod start;
mod state;
mod status;
pub mod text;
mod tick;
mod twists;
mod verdict;
pub mod wording;
mod world;

pub use board::{
    Board, Cell, Content, Crate, Direction, Item, MAX_SNAKES, OUTSIDE, Pickup, SkinCell,
};
pub(crate) use board::{DistanceMap, measure_pushes};
pub use events::Event;
pub use level::{GridFault, GridProblem, Level, LevelGrid, Mark, PORTAL_NUMBERS};
pub use level_advice::LevelAdvice;
pub use light::{Light, Sight};
pub use multiplier::Multiplier;
pub use play::Game;
pub use reserved::Reserved;
pub use rules::{
    Daily, Date, Difficulty, Goal, MODES, Mode, RuleValues, Rules, Setup, SetupError, Skill, Start,
    Tick,
};
pub use snake::{Bite, Cause, Crash, LooseSkin, Snake, Wait};
pub use state::{GameState, ROUND_TICKS};
pub use status::Status;
pub use text::ValueError;
pub use twists::{Instrument, Rescue, Tune, Twist, TwistIcon, Twists};
