//! Cells, and tables with an entry for each.

use std::ops::{Index, IndexMut};

/// A cell's index, `y * width + x`.
pub type Cell = u16;

/// Where a closed edge leads. It always holds a wall.
pub const OUTSIDE: Cell = Cell::MAX;

const POSSIBLE_CELLS: usize = 1 << Cell::BITS;

/// A value for every possible [`Cell`], whatever the board's size, so that a lookup needs no
/// bounds check. It is for the few tables that every tick reads.
#[derive(Clone)]
pub struct CellTable<T>(Box<[T; POSSIBLE_CELLS]>);

impl<T: Clone> CellTable<T> {
    pub fn filled_with(value: T) -> Self {
        // By way of a `Vec`, since an array would be built on the stack first.
        let values = vec![value; POSSIBLE_CELLS].try_into();
        Self(values.ok().expect("the length is the array's"))
    }
}

impl<T> Index<Cell> for CellTable<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.0[usize::from(cell)]
    }
}

impl<T> IndexMut<Cell> for CellTable<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[usize::from(cell)]
    }
}
