use crate::game::{Cell, Direction, Position};
pub struct Planner;
impl Planner {
    pub fn new(_: &Position) -> Option<Self> {
        None
    }
    pub fn decide(&mut self, _: &Position) -> Option<Direction> {
        None
    }
    pub fn route(&self) -> &[Cell] {
        &[]
    }
}
