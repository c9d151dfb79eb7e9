//! The heads of the living snakes, listed without allocating.

use super::board::{Cell, MAX_SNAKES};
use super::state::GameState;

pub(super) struct Heads {
    cells: [Cell; MAX_SNAKES],
    count: usize,
}

impl std::ops::Deref for Heads {
    type Target = [Cell];

    fn deref(&self) -> &[Cell] {
        &self.cells[..self.count]
    }
}

impl GameState {
    pub(super) fn living_heads(&self) -> Heads {
        let mut heads = Heads { cells: [0; MAX_SNAKES], count: 0 };
        for snake in self.snakes() {
            if snake.is_alive() {
                heads.cells[heads.count] = snake.head;
                heads.count += 1;
            }
        }
        heads
    }
}
