//! The rules of Snake. Nothing here knows of clocks, files, colours or keys.
//!
//! A [`Setup`] resolves into [`Rules`]; rules and a seed make a [`Game`]; and a game shows the
//! world a [`GameState`], which holds all that a player can see and nothing of what is to come.

mod board;
mod events;
mod level;
mod rules;
mod seed;
mod snake;
mod spawn;
mod start;
mod state;
mod status;
pub mod text;
mod tick;
mod twists;

pub use board::{Board, Cell, CellTable, Content, Direction, Item, OUTSIDE, Pickup};
pub use events::Event;
pub use level::{GridFault, GridProblem, Level, LevelGrid, Mark, PORTAL_NUMBERS};
pub use rules::{Date, Difficulty, MODES, Mode, RuleValues, Rules, Setup, SetupError, Start, Tick};
pub use snake::{Bite, Cause, Crash, Snake};
pub use state::{GameState, MAX_SNAKES, ROUND_TICKS};
pub use status::Status;
pub use text::ValueError;
pub use twists::{Instrument, Tune, Twist, TwistIcon, Twists};

use board::{DistanceMap, Field};
use seed::Seed;

/// One game, from its first tick to its last.
#[derive(Clone)]
pub struct Game {
    state: GameState,
    rules: Rules,
    dice: Seed,
    field: Field,
    /// For this many ticks, a move onto an empty cell needs no rule but the move itself. It is
    /// signed so that counting down and testing it are one instruction.
    calm_ticks: i64,
    foods_placed: u64,
    /// Working space for distances, kept so that a meal allocates nothing.
    distances: DistanceMap,
}

impl Game {
    pub fn new(rules: &Rules, seed: u64) -> Self {
        let dice = Seed::new(seed);
        let state = start::opening_state(rules, dice);
        let mut game = Self {
            field: match rules.level {
                Some(_) => Field::around_snakes(&state),
                None => Field::whole(&state.board),
            },
            distances: DistanceMap::default(),
            state,
            rules: rules.clone(),
            dice,
            calm_ticks: 0,
            foods_placed: 0,
        };
        game.place_initial_items();
        game.conclude_tick();
        game
    }

    /// What a player sees. Bots are given this and never the game, so they cannot know the seed.
    #[inline]
    pub fn state(&self) -> &GameState {
        &self.state
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn seed(&self) -> u64 {
        self.dice.seed()
    }

    /// Whether food can appear on `cell`.
    pub fn in_field(&self, cell: Cell) -> bool {
        self.field.contains(cell)
    }
}
