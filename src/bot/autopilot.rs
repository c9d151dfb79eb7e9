//! The autopilot: the planner wherever its method holds, and the forager everywhere else.

use super::forager::Forager;
use super::planner::Planner;
use crate::game::{Cell, Direction, GameState};

pub struct Autopilot {
    planner: Option<Planner>,
    forager: Forager,
}

impl Autopilot {
    pub fn new(state: &GameState) -> Self {
        Self { planner: Planner::new(state), forager: Forager::new(state) }
    }

    pub fn decide(&mut self, state: &GameState, seat: usize) -> Direction {
        self.planner.as_mut().and_then(|planner| planner.decide(state)).unwrap_or_else(|| {
            self.planner = None;
            self.forager.decide(state, seat)
        })
    }

    pub fn route(&self) -> &[Cell] {
        self.planner.as_ref().map_or(self.forager.route(), Planner::route)
    }
}
