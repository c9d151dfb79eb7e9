//! What can be on a cell, and the one byte in which the board keeps it.

use super::direction::Direction;
use super::items::Item;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Empty,
    Item(Item),
    Wall,
    /// Never entered: the neighbour table leads past it and its twin.
    Portal,
    /// Gives way to a head if the cell beyond it is empty.
    Crate,
    /// Solid until it crumbles.
    Skin,
    /// Food that is solid until its turn comes.
    LockedFood,
    /// Part of the snake in this seat.
    Snake(u8),
}

// The top bit is set on every cell that a head cannot simply enter, so a row can be searched eight
// cells at a time. Items count up from 1. A snake's byte is `11`, then two bits each for its seat,
// the way in and the way out.
pub(crate) const EMPTY: u8 = 0;
pub(super) const CLOSED: u8 = 0x80;
pub(super) const WALL: u8 = CLOSED;
pub(super) const PORTAL: u8 = CLOSED + 1;
const CRATE: u8 = CLOSED + 2;
const SKIN: u8 = CLOSED + 3;
const LOCKED_FOOD: u8 = CLOSED + 4;
const SNAKE: u8 = 0xc0;
const SEAT_SHIFT: u8 = 4;
const ENTRY_SHIFT: u8 = 2;

#[inline(always)]
pub(crate) fn pack_body(seat: u8, entry: Direction, exit: Direction) -> u8 {
    SNAKE | seat << SEAT_SHIFT | (entry as u8) << ENTRY_SHIFT | exit as u8
}

#[inline(always)]
pub(super) fn entry_of(body: u8) -> Direction {
    Direction::from_bits(body >> ENTRY_SHIFT)
}

impl Content {
    #[inline]
    pub(super) fn pack(self) -> u8 {
        match self {
            Self::Empty => EMPTY,
            Self::Item(item) => 1 + item as u8,
            Self::Wall => WALL,
            Self::Portal => PORTAL,
            Self::Crate => CRATE,
            Self::Skin => SKIN,
            Self::LockedFood => LOCKED_FOOD,
            Self::Snake(seat) => pack_body(seat, Direction::Up, Direction::Up),
        }
    }

    #[inline]
    pub(super) fn unpack(byte: u8) -> Self {
        match byte {
            EMPTY => Self::Empty,
            _ if byte < CLOSED => Self::Item(Item::ALL[usize::from(byte - 1)]),
            PORTAL => Self::Portal,
            CRATE => Self::Crate,
            SKIN => Self::Skin,
            LOCKED_FOOD => Self::LockedFood,
            SNAKE.. => Self::Snake((byte - SNAKE) >> SEAT_SHIFT),
            _ => Self::Wall,
        }
    }
}
