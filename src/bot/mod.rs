//! Bots: a position in, a direction out.
//!
//! A bot is shown a [`GameState`] and never the game, so it cannot know the seed or future food.

mod autopilot;
mod bots;
mod explorer;
mod forager;
mod lookahead;
mod planner;
pub mod program;
mod rival;
mod tour;

use crate::game::text::choice;
use crate::game::{Cell, Direction, GameState, Skill, ValueError};
pub use bots::Bots;
pub use tour::OddBoard;

use autopilot::Autopilot;
use rival::Rival;
use tour::Tour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotKind {
    Cycle,
    Autopilot,
    Rival(Skill),
}

impl BotKind {
    const ALL: [Self; 6] = [
        Self::Cycle,
        Self::Autopilot,
        Self::Rival(Skill::Easy),
        Self::Rival(Skill::Normal),
        Self::Rival(Skill::Hard),
        Self::Rival(Skill::Master),
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Cycle => "cycle",
            Self::Autopilot => "autopilot",
            Self::Rival(skill) => skill.name(),
        }
    }

    pub fn parse(name: &str) -> Result<Self, ValueError> {
        Ok(Self::ALL[choice(name, &Self::ALL.map(Self::name))?])
    }
}

/// Steers one snake. It must be asked on every tick, and obeyed, from the opening position on.
pub struct Bot(Brain);

enum Brain {
    Cycle(Tour),
    Autopilot(Autopilot),
    Rival(Box<Rival>),
}

impl Bot {
    /// Fails if this kind of bot cannot play on this board.
    pub fn new(kind: BotKind, state: &GameState, seat: usize) -> Result<Self, OddBoard> {
        Ok(Self(match kind {
            BotKind::Cycle => Brain::Cycle(Tour::new(state, seat)?),
            // Filling a board and winning a duel are different arts.
            BotKind::Autopilot if state.is_versus() => {
                return Self::new(BotKind::Rival(Skill::Hard), state, seat);
            }
            BotKind::Autopilot => Brain::Autopilot(Autopilot::new(state)),
            BotKind::Rival(skill) => Brain::Rival(Box::new(Rival::new(state, skill))),
        }))
    }

    #[inline]
    pub fn decide(&mut self, state: &GameState, seat: usize) -> Direction {
        match &mut self.0 {
            Brain::Cycle(tour) => tour.ways()[usize::from(state.snake(seat).head)],
            Brain::Autopilot(autopilot) => autopilot.decide(state, seat),
            Brain::Rival(rival) => rival.decide(state, seat),
        }
    }

    /// The way on from each cell, if that is all that it goes by.
    fn fixed_ways(&self) -> Option<&[Direction]> {
        match &self.0 {
            Brain::Cycle(tour) => Some(tour.ways()),
            Brain::Autopilot(_) | Brain::Rival(_) => None,
        }
    }

    /// The cells that it means to enter after its last decision, in any order.
    pub fn route(&self) -> &[Cell] {
        match &self.0 {
            Brain::Autopilot(autopilot) => autopilot.route(),
            Brain::Cycle(_) | Brain::Rival(_) => &[],
        }
    }
}
