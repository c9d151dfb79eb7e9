//! The last chance of a snake that is about to outgrow its cycle.
//!
//! With two odd sides the cycle is a cell short of the board. A snake that still owes growth when
//! it fills the cycle cannot follow its tail to that cell, so it wins only if the last free cells
//! happen to make one path from its head.

use crate::game::{Cell, GameState};

/// Every path is tried, which is quick for no more cells than this.
const MAX_CELLS: usize = 10;

/// Fills the empty `route`, last cell first, if a dash is needed and would win.
pub fn lay(state: &GameState, route: &mut Vec<Cell>) -> bool {
    let snake = state.snake(0);
    let free_cells = state.board.area() - snake.length as usize;
    let outgrows_cycle = (snake.owed + state.growth) as usize >= free_cells;
    if state.board.area().is_multiple_of(2) || !outgrows_cycle || free_cells > MAX_CELLS {
        return false;
    }
    let is_found = cover(state, snake.head, free_cells, route);
    route.reverse();
    is_found
}

/// Extends `path` from `tip` until it has `length` cells, or leaves it as it was.
fn cover(state: &GameState, tip: Cell, length: usize, path: &mut Vec<Cell>) -> bool {
    // The tail would move before the meal, and leave a free cell that the path does not cover.
    let has_eaten = path.iter().any(|cell| state.foods.contains(cell));
    if !has_eaten && path.len() > state.snake(0).owed as usize {
        return false;
    }
    if path.len() == length {
        return true;
    }
    for next in state.board.neighbours(tip) {
        if state.board.is_open(next) && !path.contains(&next) {
            path.push(next);
            if cover(state, next, length, path) {
                return true;
            }
            path.pop();
        }
    }
    false
}
