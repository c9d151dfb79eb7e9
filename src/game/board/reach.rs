//! How many moves the nearest head needs to get to a cell, with everything standing still.
//!
//! A meal may need this for the whole of the largest board, within a millisecond. Spans are quickest
//! where the board is open, and a flood made for this one job where it is not.

use super::cell::Cell;
use super::content::CLOSED;
use super::direction::Direction;
use super::grid::Board;
use super::span_map::SpanMap;
use crate::game::reserved::Reserved;
use std::hint::select_unpredictable;

// What the flood's table holds in place of a distance.
const UNREACHED: u16 = u16::MAX;
const SHUT: u16 = u16::MAX - 1;

#[derive(Default)]
pub(crate) struct Reach {
    spans: SpanMap,
    is_flooded: bool,
    /// For each cell, and one more for all that is outside the board.
    moves: Reserved<u16>,
    queue: Reserved<Cell>,
}

/// A clone has the same room and none of the flood's results, since this is working space.
impl Clone for Reach {
    fn clone(&self) -> Self {
        Self::with_room(self.spans.clone(), self.moves.capacity())
    }
}

impl Reach {
    pub fn new(board: &Board) -> Self {
        Self::with_room(SpanMap::new(board), board.area() + 1)
    }

    fn with_room(spans: SpanMap, cells: usize) -> Self {
        Self { spans, is_flooded: false, moves: Reserved::new(cells), queue: Reserved::new(cells) }
    }

    pub fn measure(&mut self, board: &Board, heads: &[Cell]) {
        self.is_flooded = false;
        if !self.spans.measure(board, heads) {
            self.prepare_for_many_questions(board, heads);
        }
    }

    /// A flood is slower to make and quicker to ask.
    pub fn prepare_for_many_questions(&mut self, board: &Board, heads: &[Cell]) {
        if self.is_flooded {
            return;
        }
        self.is_flooded = true;
        let contents = board.packed_contents().iter();
        self.moves.clear();
        self.moves.extend(contents.map(|&byte| if byte < CLOSED { UNREACHED } else { SHUT }));
        self.moves.push(SHUT);
        self.queue.resize(board.area() + 1, 0);
        flood(board, heads, &mut self.moves, &mut self.queue);
    }

    /// The moves to an open cell, if there is a way.
    pub fn moves_to(&self, board: &Board, cell: Cell) -> Option<u32> {
        if !self.is_flooded {
            return self.spans.moves_to(board, cell);
        }
        match self.moves[usize::from(cell)] {
            UNREACHED | SHUT => None,
            moves => Some(moves.into()),
        }
    }
}

/// Every neighbour is written and only a new one is counted, so there is no branch to guess wrong.
/// A whole layer steps one way at a time, so no step waits for the one before. Among scattered
/// walls this is more than twice as fast as a `DistanceMap`.
fn flood(board: &Board, heads: &[Cell], moves: &mut [u16], queue: &mut [Cell]) {
    let outside = moves.len() - 1;
    queue[..heads.len()].copy_from_slice(heads);
    for &head in heads {
        moves[usize::from(head)] = 0;
    }
    let mut queued = heads.len();
    let mut visited = 0;
    let mut distance = 0;
    while visited < queued {
        let layer = visited..queued;
        visited = queued;
        distance += 1;
        for way in Direction::ALL {
            for place in layer.clone() {
                let to = board.neighbour(queue[place], way);
                let index = usize::from(to).min(outside);
                let is_new = moves[index] == UNREACHED;
                moves[index] = select_unpredictable(is_new, distance, moves[index]);
                queue[queued] = to;
                queued += usize::from(is_new);
            }
        }
    }
}
