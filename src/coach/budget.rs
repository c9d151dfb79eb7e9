//! Work is counted in steps and never by a clock, so a review is the same on every machine.
//!
//! A step is about as much work as looking at one cell.

use crate::game::GameState;

/// What the window and `snake review` allow. It is spent within the animation of a crash.
pub const USUAL_STEPS: u64 = 12_000_000;

const STEPS_PER_TICK: u64 = 4;
const STEPS_PER_COPY: u64 = 16;
const CELLS_COPIED_PER_STEP: u64 = 64;

pub fn steps_of_copy(state: &GameState) -> u64 {
    STEPS_PER_COPY + state.board.area() as u64 / CELLS_COPIED_PER_STEP
}

/// For the tick that led to `state`.
pub fn steps_of_tick(state: &GameState) -> u64 {
    if state.rules.twists.is_empty() {
        return STEPS_PER_TICK;
    }
    let steps = 2 * STEPS_PER_TICK + (state.foods.len() + state.skin.len()) as u64 / 4;
    if state.events().is_empty() {
        return steps;
    }
    // A twist that acts may search the board.
    steps + state.board.area() as u64 / 2
}
