//! What can be seen on a dark board.

use super::board::Cell;

/// How many cells the light reaches from each thing that gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub head: u32,
    pub food: u32,
}

/// A round pool of light. It carries on across an edge that wraps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Light {
    pub cell: Cell,
    pub radius: u32,
}

impl Light {
    /// Whether it lights a cell that is this many columns and rows away.
    pub fn reaches(&self, (columns, rows): (usize, usize)) -> bool {
        let radius = self.radius as usize;
        // The extra half cell rounds off the four single cells that would stick out.
        columns * columns + rows * rows <= radius * radius + radius
    }
}
