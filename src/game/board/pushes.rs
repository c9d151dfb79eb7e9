//! How many pushes take a crate to its plate.

use super::cell::Cell;
use super::direction::Direction;
use super::distance_map::DistanceMap;
use super::grid::Board;
use super::items::Crate;

/// The search gives up after this many cells. Replays depend on this number.
const SEARCHED_CELLS: usize = 400;

/// Fills `distances` with the pushes to the plate from each cell, as far out as the crate. Says
/// whether the search came to an end rather than giving up. Other crates count as walls.
pub(crate) fn measure_pushes(board: &Board, distances: &mut DistanceMap, pushed: Crate) -> bool {
    let has_found_crate = std::cell::Cell::new(false);
    // The search runs backwards, from the plate.
    let allows = |to, from, _| {
        if has_found_crate.get() || !can_push(board, pushed, from, to) {
            return false;
        }
        has_found_crate.set(from == pushed.cell);
        true
    };
    distances.start_from(&[pushed.plate]);
    distances.spread(SEARCHED_CELLS, |cell| board.neighbours(cell), allows)
}

/// Whether the crate could stand on `from`, and a head get behind it to push it on to `to`.
fn can_push(board: &Board, pushed: Crate, from: Cell, to: Cell) -> bool {
    let is_free = |cell| cell == pushed.cell || board.is_passable(cell);
    let Some(back) = board.way_between(to, from) else {
        return false;
    };
    if !is_free(from) {
        return false;
    }
    let pusher = board.neighbour(from, back);
    let is_way_in =
        |side: Direction| !side.is_opposite(back) && is_free(board.neighbour(pusher, side));
    is_free(pusher) && Direction::ALL.into_iter().any(is_way_in)
}
