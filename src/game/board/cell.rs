//! Cells, and the limits of a board.

use std::ops::RangeInclusive;

/// A cell's index, `y * width + x`.
pub type Cell = u16;

/// Where a closed edge leads. It always holds a wall.
pub const OUTSIDE: Cell = Cell::MAX;

/// The cells that each side of a board may have.
pub(crate) const SIDES: RangeInclusive<u32> = 4..=250;

pub const MAX_SNAKES: usize = 4;
