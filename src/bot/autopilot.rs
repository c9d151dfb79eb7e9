//! The autopilot: the planner wherever its method holds, the forager on other boards, and the
//! explorer under twists that change how things move.

use super::explorer::Explorer;
use super::forager::Forager;
use super::planner::Planner;
use crate::game::{Cell, Direction, GameState};

pub enum Autopilot {
    /// The forager takes over for good once the planner gives up.
    Plain {
        planner: Option<Box<Planner>>,
        forager: Box<Forager>,
    },
    Twisted(Box<Explorer>),
}

impl Autopilot {
    pub fn new(state: &GameState) -> Self {
        if !state.rules.twists.keep_plain_moves() {
            return Self::Twisted(Box::new(Explorer::new(state)));
        }
        let planner = Planner::new(state).map(Box::new);
        Self::Plain { planner, forager: Box::new(Forager::new(state)) }
    }

    pub fn decide(&mut self, state: &GameState, seat: usize) -> Direction {
        match self {
            Self::Twisted(explorer) => explorer.decide(state),
            Self::Plain { planner, forager } => {
                if let Some(way) = planner.as_mut().and_then(|planner| planner.decide(state)) {
                    return way;
                }
                *planner = None;
                forager.decide(state, seat)
            }
        }
    }

    pub fn route(&self) -> &[Cell] {
        match self {
            Self::Twisted(explorer) => explorer.route(),
            Self::Plain { planner: Some(planner), .. } => planner.route(),
            Self::Plain { forager, .. } => forager.route(),
        }
    }
}
