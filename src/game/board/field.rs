//! The field: the floor that a snake can reach and leave again, and so where food may appear.

use super::cell::Cell;
use super::distance_map::DistanceMap;
use super::grid::Board;
use crate::game::seed::Rolls;
use std::sync::Arc;

// Replays depend on these two numbers.

/// Random cells tried before all of them are counted.
const GUESSES: usize = 64;
/// The empty cells that a scan examines, which bounds its cost on any board.
const SCANNED: usize = 128;

/// The field as the game began. Obstacles that come later stay in it, so they move no food.
#[derive(Clone)]
pub(crate) enum Field {
    /// Every cell of a board that began without walls.
    Whole,
    /// These cells, in reading order.
    Part(Arc<[Cell]>),
}

impl Field {
    pub fn around(board: &Board, starts: &[Cell]) -> Self {
        let mut distances = DistanceMap::new(board.area());
        distances.measure(board, starts, |cell| board.is_floor(cell));
        distances.forget_dead_ends(&|cell| board.neighbours(cell));
        Self::Part(board.cells().filter(|&cell| distances.has_reached(cell)).collect())
    }

    #[inline]
    pub fn size(&self, board: &Board) -> usize {
        match self {
            Self::Whole => board.area(),
            Self::Part(cells) => cells.len(),
        }
    }

    #[inline]
    fn cell(&self, index: usize) -> Cell {
        match self {
            Self::Whole => index as Cell,
            Self::Part(cells) => cells[index],
        }
    }

    pub fn cells(&self, board: &Board) -> impl Iterator<Item = Cell> + Clone + use<'_> {
        (0..self.size(board)).map(|index| self.cell(index))
    }

    /// Whether `cell` is in the field and still floor.
    pub fn contains(&self, board: &Board, cell: Cell) -> bool {
        match self {
            Self::Whole => board.is_floor(cell),
            Self::Part(cells) => board.is_floor(cell) && cells.binary_search(&cell).is_ok(),
        }
    }

    /// A uniformly random empty cell that `suits`, if a few guesses find one.
    #[inline]
    pub fn guess(
        &self,
        board: &Board,
        rolls: &mut Rolls,
        suits: &dyn Fn(Cell) -> bool,
    ) -> Option<Cell> {
        let size = self.size(board);
        for _ in 0..GUESSES {
            let cell = self.cell(rolls.below(size));
            if board.is_empty(cell) && suits(cell) {
                return Some(cell);
            }
        }
        None
    }

    /// A uniformly random empty cell that `suits`, if there is any.
    #[inline]
    pub fn pick(
        &self,
        board: &Board,
        rolls: &mut Rolls,
        suits: &dyn Fn(Cell) -> bool,
    ) -> Option<Cell> {
        if let Some(cell) = self.guess(board, rolls, suits) {
            return Some(cell);
        }
        self.pick_by_counting(board, rolls, suits)
    }

    /// What `pick` does when its guesses fail.
    pub fn pick_by_counting(
        &self,
        board: &Board,
        rolls: &mut Rolls,
        suits: &dyn Fn(Cell) -> bool,
    ) -> Option<Cell> {
        match self {
            Self::Whole => pick_among(board.empty_cells().filter(|&cell| suits(cell)), rolls),
            Self::Part(cells) => {
                let empty = cells.iter().copied().filter(|&cell| board.is_empty(cell));
                pick_among(empty.filter(|&cell| suits(cell)), rolls)
            }
        }
    }

    /// The first that `suits` among a few empty cells, read on from a random place. It is for
    /// tests that are too costly to put to every cell.
    pub fn scan(
        &self,
        board: &Board,
        rolls: &mut Rolls,
        suits: &mut dyn FnMut(Cell) -> bool,
    ) -> Option<Cell> {
        let size = self.size(board);
        let first = rolls.below(size);
        let cells = (first..size).chain(0..first).map(|index| self.cell(index));
        cells.filter(|&cell| board.is_empty(cell)).take(SCANNED).find(|&cell| suits(cell))
    }
}

fn pick_among(mut cells: impl Iterator<Item = Cell> + Clone, rolls: &mut Rolls) -> Option<Cell> {
    let count = cells.clone().count();
    if count == 0 {
        return None;
    }
    cells.nth(rolls.below(count))
}
