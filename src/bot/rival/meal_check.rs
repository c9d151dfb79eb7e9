//! The search expects a body to move on after a meal as it did before. Under two twists it does
//! not, so the master checks that a meal leaves it room without counting on any tail.

use crate::game::{Cell, DistanceMap, GameState, Twist};

/// A meal after which there is no room at all.
const SMOTHERED: i32 = -20_000;

pub struct MealCheck(DistanceMap);

impl MealCheck {
    /// `None` if the rules call for no check.
    pub fn new(state: &GameState) -> Option<Self> {
        let twists = state.rules.twists;
        if !twists.has(Twist::Swap) && !twists.has(Twist::Shed) {
            return None;
        }
        Some(Self(DistanceMap::new(state.board.area())))
    }

    /// What to add to the score of a move onto `cell`.
    pub fn bias(&mut self, state: &GameState, seat: usize, cell: Cell) -> i32 {
        if !state.foods.contains(&cell) {
            return 0;
        }
        let board = &state.board;
        let snake = state.snake(seat);
        let next_head = if state.rules.twists.has(Twist::Swap) { snake.tail } else { cell };
        self.0.measure(board, &[next_head], |next| next != cell && board.is_open(next));
        let room = self.0.cells().len() as i32 - 1;
        let free_cells = board.area() as i32 - snake.length as i32;
        let wanted = (snake.length as i32).min(free_cells / 2).max(1);
        SMOTHERED * (wanted - room).max(0) / wanted
    }
}
