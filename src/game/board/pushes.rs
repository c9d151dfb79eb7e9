//! How many pushes take a crate to its plate.

use super::cell::Cell;
use super::direction::Direction;
use super::distance_map::DistanceMap;
use super::grid::Board;
use super::items::Crate;

/// The search gives up after this many cells. Replays depend on this number.
const SEARCHED_CELLS: usize = 400;

/// Fills `distances` with the pushes to the plate from each cell near it, and says whether that
/// covers every cell from which it can be reached. Other crates count as walls.
pub(crate) fn measure_pushes(board: &Board, distances: &mut DistanceMap, pushed: Crate) -> bool {
    let is_free = |cell| cell == pushed.cell || board.is_passable(cell);
    // The search runs backwards: it pulls the crate from `to` back onto `from`.
    let can_pull = |to, from, _| {
        let Some(way) = board.way_between(to, from).filter(|_| is_free(from)) else {
            return false;
        };
        let pusher = board.neighbour(from, way);
        let is_way_in = |side: Direction| {
            !side.is_opposite(way) && board.is_passable(board.neighbour(pusher, side))
        };
        is_free(pusher) && Direction::ALL.into_iter().any(is_way_in)
    };
    distances.start_from(&[pushed.plate]);
    distances.spread(SEARCHED_CELLS, |cell: Cell| board.neighbours(cell), can_pull)
}
