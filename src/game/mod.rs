//! The rules of Snake. Nothing here knows of clocks, files, colours or keys.
//!
//! A [`Setup`] resolves into [`Rules`]; rules and a seed make a [`Game`]; and a game shows the
//! world a [`Position`], which holds all that a player can see and nothing of what is to come.

mod board;
mod cell;
mod daily;
mod date;
mod dice;
mod direction;
mod field;
mod items;
mod level;
pub mod levels;
mod modes;
mod obstacle;
mod position;
mod rules;
mod setup;
mod snake;
mod spawn;
mod start;
mod survey;
pub mod text;
mod tick;

pub use board::{Board, Content};
pub use cell::{Cell, CellTable, OUTSIDE};
pub use date::Date;
pub use direction::Direction;
pub use items::{Item, Pickup};
pub use level::{Level, MAX_LEVEL_BYTES};
pub use modes::{Difficulty, MODES, Mode, Start, Tick};
pub use position::{MAX_SNAKES, Position, ROUND_TICKS, State};
pub use rules::{Rules, Twist, Twists};
pub use setup::Setup;
pub use snake::{Bite, Cause, Crash, Snake};

use dice::Dice;
use field::Field;
use survey::Survey;

/// One game, from its first tick to its last.
#[derive(Clone)]
pub struct Game {
    position: Position,
    rules: Rules,
    dice: Dice,
    field: Field,
    /// For this many ticks, a move onto an empty cell needs no rule but the move itself. It is
    /// signed so that counting down and testing it are one instruction.
    calm_ticks: i64,
    foods_placed: u64,
    /// Working space for distances, kept so that a meal allocates nothing.
    survey: Survey,
}

impl Game {
    pub fn new(rules: &Rules, seed: u64) -> Self {
        let dice = Dice::new(seed);
        let position = start::opening_position(rules, dice);
        let mut game = Self {
            field: match rules.level {
                Some(_) => Field::around_snakes(&position),
                None => Field::whole(&position.board),
            },
            survey: Survey::default(),
            position,
            rules: rules.clone(),
            dice,
            calm_ticks: 0,
            foods_placed: 0,
        };
        game.furnish();
        game.conclude_tick();
        game
    }

    /// What a player sees. Bots are given this and never the game, so they cannot know the seed.
    #[inline]
    pub fn position(&self) -> &Position {
        &self.position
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
