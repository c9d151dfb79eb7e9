use crate::game::{Difficulty, Direction, Position};
pub struct Rival;
impl Rival {
    pub fn new(_: &Position, _: Difficulty) -> Self {
        Self
    }
    pub fn decide(&mut self, p: &Position, seat: usize) -> Direction {
        p.snake(seat).heading
    }
}
