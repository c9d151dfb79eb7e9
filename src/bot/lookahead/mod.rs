//! What the rivals and the forager share: a copy of the position to try moves on, a flood fill
//! that knows when bodies move out of the way, and a stand-in for chance.

mod flood;
mod forecast;
mod pushes;

pub use flood::{Flood, Flow, Step};
pub use forecast::{Body, Forecast, Square};
pub use pushes::PushFinder;

use crate::game::{Cell, Direction, GameState};

/// Bits that look random but follow from the position, so that a seed always gives the same game.
pub fn position_hash(state: &GameState, seat: usize) -> u32 {
    let head = u64::from(state.snake(seat).head);
    fastrand::Rng::with_seed(state.ticks << Cell::BITS | head).u32(..)
}

/// The ways that do not turn back, straight on first.
fn onward(moved: Direction) -> [Direction; 3] {
    [moved, moved.clockwise(), moved.clockwise().opposite()]
}
