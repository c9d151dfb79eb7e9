//! How many moves the nearest head needs to get to a cell, with everything standing still.

use super::cell::Cell;
use super::distance_map::DistanceMap;
use super::grid::Board;
use super::span_map::SpanMap;

/// Two searches with the same answers: spans where the board is open, and a flood where it is not.
#[derive(Clone, Default)]
pub(crate) struct Reach {
    spans: SpanMap,
    flood: DistanceMap,
    is_flooded: bool,
}

impl Reach {
    pub fn new(board: &Board) -> Self {
        Self {
            spans: SpanMap::new(board),
            flood: DistanceMap::new(board.area()),
            is_flooded: false,
        }
    }

    pub fn measure(&mut self, board: &Board, heads: &[Cell]) {
        self.is_flooded = false;
        if !self.spans.measure(board, heads) {
            self.prepare_for_many_questions(board, heads);
        }
    }

    /// A flood is slower to make and quicker to ask.
    pub fn prepare_for_many_questions(&mut self, board: &Board, heads: &[Cell]) {
        if !self.is_flooded {
            self.flood.measure(board, heads, |cell| board.is_open(cell));
            self.is_flooded = true;
        }
    }

    /// The moves to an open cell, if there is a way.
    pub fn moves_to(&self, board: &Board, cell: Cell) -> Option<u32> {
        if !self.is_flooded {
            return self.spans.moves_to(board, cell);
        }
        if self.flood.has_reached(cell) { Some(self.flood.moves_to(cell)) } else { None }
    }
}
