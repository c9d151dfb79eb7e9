//! Distances found a row at a time, which on an open board is far quicker than a flood.
//!
//! A *span* is an unbroken run of open cells in one row, with a cell by which it is entered. The
//! distance to any of its cells is the distance to that entry and then along the row. The best way
//! on into the next row is where the two touch nearest to the entry, so one step covers a whole run.

use super::cell::{Cell, OUTSIDE};
use super::content::CLOSED;
use super::direction::Direction;
use super::grid::Board;
use crate::game::reserved::Reserved;

/// A span costs about as much as flooding ten cells, so beyond these a flood is quicker.
const CELLS_PER_SPAN: usize = 16;
const MOST_SPANS: usize = 1000;
/// Each new span is compared with those of its row.
const MOST_IN_A_ROW: u8 = 24;

#[derive(Clone, Copy)]
struct Span {
    first: Cell,
    last: Cell,
    entry: Cell,
    moves: u32,
    /// The side on which it only touches the span that it was entered from.
    known_side: Option<Direction>,
    /// The index of the span that was found before it in the same row.
    earlier: Option<u16>,
}

impl Span {
    fn contains(&self, cell: Cell) -> bool {
        (self.first..=self.last).contains(&cell)
    }

    fn moves_to(&self, cell: Cell) -> u32 {
        self.moves + u32::from(self.entry.abs_diff(cell))
    }
}

#[derive(Clone, Copy, Default)]
struct SpanRow {
    /// The index of its latest span.
    latest: Option<u16>,
    spans: u8,
}

#[derive(Clone, Default)]
pub(super) struct SpanMap {
    spans: Reserved<Span>,
    rows: Vec<SpanRow>,
    is_full: bool,
}

impl SpanMap {
    pub fn new(board: &Board) -> Self {
        Self {
            spans: Reserved::new(most_spans(board)),
            rows: vec![SpanRow::default(); board.height()],
            is_full: false,
        }
    }

    /// Says whether it finished. It gives up on a board that is broken into too many spans.
    pub fn measure(&mut self, board: &Board, heads: &[Cell]) -> bool {
        self.spans.clear();
        self.rows.fill(SpanRow::default());
        self.is_full = false;
        for &head in heads {
            for cell in board.neighbours(head) {
                self.enter_at(board, cell, 1);
            }
        }
        let mut visited = 0;
        while let Some(&span) = self.spans.get(visited) {
            if self.is_full {
                break;
            }
            visited += 1;
            // An open cell past either end lies across an edge or through a portal.
            for (end, way) in [(span.first, Direction::Left), (span.last, Direction::Right)] {
                self.enter_at(board, board.neighbour(end, way), span.moves_to(end) + 1);
            }
            for way in [Direction::Up, Direction::Down] {
                if span.known_side != Some(way) {
                    self.enter_next_row(board, span, way);
                    self.enter_portals(board, span, way);
                }
            }
        }
        !self.is_full
    }

    pub fn moves_to(&self, board: &Board, cell: Cell) -> Option<u32> {
        let mut fewest = None;
        let mut next = self.rows[board.xy(cell).1].latest;
        while let Some(index) = next {
            let span = &self.spans[usize::from(index)];
            if span.contains(cell) && fewest.is_none_or(|moves| span.moves_to(cell) < moves) {
                fewest = Some(span.moves_to(cell));
            }
            next = span.earlier;
        }
        fewest
    }

    fn enter_next_row(&mut self, board: &Board, from: Span, way: Direction) {
        let start = board.beside(from.first, way.delta());
        if start == OUTSIDE {
            return;
        }
        let end = start + (from.last - from.first);
        let beside_entry = start + (from.entry - from.first);
        let mut first = start;
        while first <= end {
            if !board.is_open(first) {
                first += run_length(board, first, end);
                continue;
            }
            let last = first + run_length(board, first, end) - 1;
            let entry = beside_entry.clamp(first, last);
            let moves = from.moves + u32::from(entry.abs_diff(beside_entry)) + 1;
            let known_side = Some(way.opposite());
            self.enter(board, Span { first, last, entry, moves, known_side, earlier: None });
            first = last + 1;
        }
    }

    fn enter_portals(&mut self, board: &Board, from: Span, way: Direction) {
        for &portal in board.portals().as_flattened() {
            let cell = board.beside(portal, way.opposite().delta());
            if from.contains(cell) {
                self.enter_at(board, board.neighbour(cell, way), from.moves_to(cell) + 1);
            }
        }
    }

    fn enter_at(&mut self, board: &Board, cell: Cell, moves: u32) {
        if board.is_open(cell) {
            let span = Span {
                first: cell,
                last: cell,
                entry: cell,
                moves,
                known_side: None,
                earlier: None,
            };
            self.enter(board, span);
        }
    }

    /// Stretches `part` to its whole run and keeps it, unless its entry was reached as soon before.
    fn enter(&mut self, board: &Board, part: Span) {
        if self.is_full || self.moves_to(board, part.entry).is_some_and(|moves| moves <= part.moves)
        {
            return;
        }
        let row = board.xy(part.entry).1;
        if self.spans.len() == most_spans(board) || self.rows[row].spans == MOST_IN_A_ROW {
            self.is_full = true;
            return;
        }
        let row_start = board.cell_at(0, row);
        let row_end = board.cell_at(board.width() - 1, row);
        let mut span = Span { earlier: self.rows[row].latest, ..part };
        span.last += run_length(board, span.last, row_end) - 1;
        while span.first > row_start && board.is_open(span.first - 1) {
            span.first -= 1;
        }
        if span.first != part.first || span.last != part.last {
            span.known_side = None;
        }
        self.rows[row].latest = Some(self.spans.len() as u16);
        self.rows[row].spans += 1;
        self.spans.push(span);
    }
}

fn most_spans(board: &Board) -> usize {
    (board.area() / CELLS_PER_SPAN).min(MOST_SPANS)
}

/// How many cells in a row, from `first` and up to `last`, are open if it is or closed if it is.
fn run_length(board: &Board, first: Cell, last: Cell) -> Cell {
    let cells = &board.packed_contents()[usize::from(first)..=usize::from(last)];
    let kind = cells[0] & CLOSED;
    let mut length = 0;
    for &eight in cells.as_chunks::<8>().0 {
        let kinds = u64::from_ne_bytes(eight) & u64::from_ne_bytes([CLOSED; 8]);
        if kinds != u64::from_ne_bytes([kind; 8]) {
            break;
        }
        length += 8;
    }
    while length < cells.len() && cells[length] & CLOSED == kind {
        length += 1;
    }
    length as Cell
}

#[cfg(test)]
mod tests {
    use super::super::{Content, DistanceMap};
    use super::*;

    #[test]
    fn spans_give_the_same_distances_as_a_flood() {
        let mut finished = 0;
        for seed in 0..400 {
            let mut rng = fastrand::Rng::with_seed(seed);
            let mut board = Board::new(rng.usize(40..120), rng.usize(4..40), rng.bool());
            let mut cells: Vec<Cell> = board.cells().collect();
            rng.shuffle(&mut cells);
            for &start in &cells[8..8 + rng.usize(..8)] {
                let mut cell = start;
                let way = Direction::from_bits(rng.u8(..));
                for _ in 0..rng.usize(..60) {
                    if cell != OUTSIDE {
                        board.put(cell, Content::Wall);
                        cell = board.neighbour(cell, way);
                    }
                }
            }
            board.add_portals(&cells[2..8].as_chunks().0[..rng.usize(..4)]);
            let heads = &cells[..rng.usize(1..3)];
            for &head in heads {
                board.put(head, Content::Snake(0));
            }
            let mut spans = SpanMap::new(&board);
            if !spans.measure(&board, heads) {
                continue;
            }
            finished += 1;
            let mut flood = DistanceMap::new(board.area());
            flood.measure(&board, heads, |cell| board.is_open(cell));
            for cell in board.cells().filter(|&cell| board.is_open(cell)) {
                let moves = spans.moves_to(&board, cell).unwrap_or(DistanceMap::UNREACHED);
                assert_eq!(moves, flood.moves_to(cell), "seed {seed}, cell {cell}");
            }
        }
        assert!(finished > 100, "only {finished} boards were open enough");
    }
}
