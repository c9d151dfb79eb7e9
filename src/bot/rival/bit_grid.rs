//! Sets of cells as bits, so that a flood takes one step on dozens of cells at once.
//!
//! Rows are dealt out to the words like cards, with a spare bit after each row. A step left or
//! right is then a shift, and a step up or down is the same bit of the next word. Every other move
//! is a [`Jump`]: across an edge, through a portal, or from the last word back to the first.

use crate::game::{Board, Cell};

/// A board that needs more words than this is flooded faster cell by cell, near the heads only.
const MAX_WORDS: usize = 48;

/// The words of a set. The first, and those after the last in use, stay empty.
pub type CellSet = [u64; MAX_WORDS + 2];
pub const NO_CELLS: CellSet = [0; MAX_WORDS + 2];

/// Where a cell is in a set. The default is in no set.
#[derive(Clone, Copy, Default)]
pub struct Spot {
    word: usize,
    bit: u64,
}

impl Spot {
    #[inline(always)]
    pub fn is_in(self, cells: &CellSet) -> bool {
        cells[self.word] & self.bit != 0
    }

    #[inline(always)]
    pub fn add_to(self, cells: &mut CellSet) {
        cells[self.word] |= self.bit;
    }

    #[inline(always)]
    pub fn take_from(self, cells: &mut CellSet) {
        cells[self.word] &= !self.bit;
    }
}

/// Moves that all lead from one word to another, and the same number of bits round.
struct Jump {
    from_word: usize,
    from_bits: u64,
    to_word: usize,
    rotation: u32,
}

pub struct BitGrid {
    words: usize,
    spots: Vec<Spot>,
    jumps: Vec<Jump>,
}

impl BitGrid {
    /// `None` if the board is too large.
    pub fn new(board: &Board) -> Option<Self> {
        let row_bits = board.width() + 1;
        let rows_per_word = u64::BITS as usize / row_bits;
        if board.height() > rows_per_word * MAX_WORDS {
            return None;
        }
        let words = board.height().div_ceil(rows_per_word);
        let mut grid = Self { words, spots: Vec::with_capacity(board.area()), jumps: Vec::new() };
        for cell in board.cells() {
            let (x, y) = board.xy(cell);
            grid.spots.push(Spot { word: 1 + y % words, bit: 1 << (y / words * row_bits + x) });
        }
        for from in board.cells() {
            for to in board.neighbours(from) {
                if board.is_floor(from) && board.is_floor(to) {
                    grid.add_move(grid.spot(from), grid.spot(to));
                }
            }
        }
        Some(grid)
    }

    fn add_move(&mut self, from: Spot, to: Spot) {
        let is_sideways = from.word == to.word && (from.bit << 1 | from.bit >> 1) & to.bit != 0;
        let is_upright = from.bit == to.bit && from.word.abs_diff(to.word) == 1;
        if is_sideways || is_upright {
            return;
        }
        let rotation = to.bit.trailing_zeros().wrapping_sub(from.bit.trailing_zeros()) % u64::BITS;
        for jump in &mut self.jumps {
            if jump.from_word == from.word && jump.to_word == to.word && jump.rotation == rotation {
                jump.from_bits |= from.bit;
                return;
            }
        }
        let jump = Jump { from_word: from.word, from_bits: from.bit, to_word: to.word, rotation };
        self.jumps.push(jump);
    }

    /// The words that are in use.
    #[inline(always)]
    pub fn words(&self) -> std::ops::Range<usize> {
        // The limit changes nothing, but spares each use of a word its bounds check.
        1..self.words.min(MAX_WORDS) + 1
    }

    /// The work of one call of `next_to`.
    pub fn size(&self) -> usize {
        self.words + self.jumps.len() / 2
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        self.spots[usize::from(cell)]
    }

    /// Sets `next` to the cells that are one move from `cells`, and some bits that are no floor.
    #[inline(always)]
    pub fn next_to(&self, cells: &CellSet, next: &mut CellSet) {
        for word in self.words() {
            next[word] = cells[word] << 1 | cells[word] >> 1 | cells[word - 1] | cells[word + 1];
        }
        for jump in &self.jumps {
            let leaving = cells[jump.from_word] & jump.from_bits;
            next[jump.to_word] |= leaving.rotate_left(jump.rotation);
        }
    }

    pub fn count(&self, cells: &CellSet) -> u32 {
        let mut count = 0;
        for word in self.words() {
            count += cells[word].count_ones();
        }
        count
    }

    pub fn copy(&self, from: &CellSet, to: &mut CellSet) {
        to[self.words()].copy_from_slice(&from[self.words()]);
    }
}
