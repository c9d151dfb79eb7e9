//! The rules of Snake. Nothing here knows of clocks, files, colours or keys.
//!
//! A [`Setup`] resolves into [`Rules`]; rules and a seed make a [`Game`]; and a game shows the
//! world a [`GameState`], which holds all that a player can see and nothing of what is to come.

mod board;
mod cell;
mod daily;
mod date;
mod dice;
mod direction;
mod distance_map;
mod field;
mod items;
mod level;
mod modes;
mod obstacle;
mod rules;
mod setup;
mod snake;
mod spawn;
mod start;
mod state;
pub mod text;
mod tick;

pub use board::{Board, Content};
pub use cell::{Cell, CellTable, OUTSIDE};
pub use date::Date;
pub use direction::Direction;
pub use items::{Item, Pickup};
pub use level::{GridFault, GridProblem, Level, LevelGrid, Mark, PORTAL_NUMBERS};
pub use modes::{Difficulty, MODES, Mode, Start, Tick};
pub use rules::{Rules, Twist, Twists};
pub use setup::Setup;
pub use snake::{Bite, Cause, Crash, Snake};
pub use state::{GameState, MAX_SNAKES, ROUND_TICKS, Status};

use dice::Seed;
use distance_map::DistanceMap;
use field::Field;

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
