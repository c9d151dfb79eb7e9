use crate::game::{Cell, Direction, Position};
pub struct Forager;
impl Forager {
    pub fn new(_: &Position) -> Self {
        Self
    }
    pub fn decide(&mut self, p: &Position, seat: usize) -> Direction {
        p.snake(seat).heading
    }
    pub fn route(&self) -> &[Cell] {
        &[]
    }
}
