//! The autopilot: the planner wherever its method holds, and the forager everywhere else.

use super::forager::Forager;
use super::planner::Planner;
use crate::game::{Cell, Direction, Position};

pub struct Autopilot {
    planner: Option<Planner>,
    forager: Forager,
}

impl Autopilot {
    pub fn new(position: &Position) -> Self {
        Self { planner: Planner::new(position), forager: Forager::new(position) }
    }

    pub fn decide(&mut self, position: &Position, seat: usize) -> Direction {
        self.planner.as_mut().and_then(|planner| planner.decide(position)).unwrap_or_else(|| {
            self.planner = None;
            self.forager.decide(position, seat)
        })
    }

    pub fn route(&self) -> &[Cell] {
        self.planner.as_ref().map_or(self.forager.route(), Planner::route)
    }
}
