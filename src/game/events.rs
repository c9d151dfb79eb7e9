//! What a tick reports. Sound, effects and notices read this, and need not compare ticks.

use super::board::{Cell, Item};
use super::snake::Cause;
use super::status::Status;
use super::twists::Twist;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A meal if `item` is food.
    Ate {
        seat: usize,
        item: Item,
        cell: Cell,
        points: u64,
    },
    /// `cell` is the one that the snake ran into, which is `OUTSIDE` at a closed edge.
    Crashed {
        seat: usize,
        cause: Cause,
        cell: Cell,
    },
    /// Food that comes in a crate appears twice: in the crate, and on the plate.
    Appeared {
        item: Item,
        cell: Cell,
    },
    /// A food or a crate moved one cell.
    Slid {
        from: Cell,
        to: Cell,
    },
    /// A twist did its own thing on `cell`.
    Twist {
        twist: Twist,
        cell: Cell,
    },
    Ended(Status),
}
