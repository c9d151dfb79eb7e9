//! The last chance of a snake that is about to outgrow its cycle.
//!
//! With two odd sides the cycle is a cell short of the board. A snake that still owes growth when
//! it fills the cycle cannot follow its tail to that cell, so it wins only if the last free cells
//! happen to make one path from its head.

use crate::game::{Board, Cell, GameState};

/// Every path is tried, which is quick for no more cells than this.
const MAX_CELLS: usize = 10;

/// Fills the empty `route`, last cell first, if a dash is both needed and possible.
pub fn lay(state: &GameState, route: &mut Vec<Cell>) -> bool {
    let (board, snake) = (&state.board, state.snake(0));
    let free_cells = board.area() - snake.length as usize;
    let needed = board.area() % 2 == 1 && (snake.owed + state.growth) as usize >= free_cells;
    let found = needed && free_cells <= MAX_CELLS && cover(board, snake.head, free_cells, route);
    route.reverse();
    found
}

/// Extends `path` from `tip` until it has `length` cells, or leaves it as it was.
fn cover(board: &Board, tip: Cell, length: usize, path: &mut Vec<Cell>) -> bool {
    for next in board.neighbours(tip) {
        if board.is_open(next) && !path.contains(&next) {
            path.push(next);
            if path.len() == length || cover(board, next, length, path) {
                return true;
            }
            path.pop();
        }
    }
    false
}
