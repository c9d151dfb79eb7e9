//! Where a block or a portal can stand without spoiling the field.
//!
//! A cell can be spared if all its neighbours lie on one loop that avoids it. Whatever went through
//! the cell then has two ways round, so closing it makes no dead end, no cut, and no room with a
//! single door.

use super::distance_map::DistanceMap;
use super::field::Field;
use super::{Board, Cell, Content};
use crate::game::seed::Rolls;

/// The eight cells around a cell, clockwise.
const RING: [(i32, i32); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
/// The places of the four neighbours in the ring.
const SIDES: [usize; 4] = [0, 2, 4, 6];

// These two bound the cost of a meal on any board. Replays depend on them.

/// The empty cells that are examined for a block when guessing finds none in the open.
const CANDIDATES: usize = 128;
/// How far from a cell the loop round it may stray.
const LOOP_REACH: usize = 8;

pub fn ring(board: &Board, cell: Cell) -> [Cell; 8] {
    RING.map(|step| board.beside(cell, step))
}

impl Field {
    /// Whether the ring round `cell` is all field, and so is itself the loop.
    pub fn surrounds(&self, board: &Board, cell: Cell) -> bool {
        RING.iter().all(|&step| self.contains(board.beside(cell, step)))
    }

    /// An empty cell that `suits` and can be spared. One in the open is preferred, since it closes
    /// no gap between two walls.
    pub fn pick_for_block(
        &self,
        board: &Board,
        distances: &mut DistanceMap,
        rolls: &mut Rolls,
        suits: &dyn Fn(Cell) -> bool,
    ) -> Option<Cell> {
        self.guess(board, rolls, &|cell| self.surrounds(board, cell) && suits(cell)).or_else(|| {
            let (before, after) = self.cells().split_at(rolls.below(self.cells().len()));
            let empty = after.iter().chain(before).copied().filter(|&cell| board.is_empty(cell));
            empty.take(CANDIDATES).find(|&cell| suits(cell) && can_spare(board, distances, cell))
        })
    }
}

fn can_spare(board: &Board, distances: &mut DistanceMap, cell: Cell) -> bool {
    let ring = ring(board, cell);
    // Whoever entered the portal's twin would run into the block unwarned.
    if SIDES.iter().any(|&side| board.content(ring[side]) == Content::Portal) {
        return false;
    }
    // The neighbours must lie on one arc of floor in the ring, whose ends meet some other way.
    let open = |place: usize| board.is_floor(ring[place % RING.len()]);
    let starts_arc = |&side: &usize| open(side) && !(open(side + 7) && open(side + 6));
    let ends_arc = |&side: &usize| open(side) && !(open(side + 1) && open(side + 2));
    let mut starts = SIDES.into_iter().filter(starts_arc);
    match (starts.next(), starts.next(), SIDES.into_iter().find(ends_arc)) {
        (None, ..) => true,
        (Some(start), None, Some(end)) => {
            let outside_ring = |next| {
                !ring.contains(&next) && (1..=LOOP_REACH).contains(&board.distance(cell, next))
            };
            distances.measure(board, &[ring[start]], |next| {
                board.is_floor(next) && (next == ring[end] || outside_ring(next))
            });
            distances.distance(ring[end]).is_some()
        }
        _ => false,
    }
}
