//! One snake. Its cells are on the board; this is its two ends and its tally.

use super::{Board, Cell, Content, Direction, Item};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Snake {
    pub head: Cell,
    pub tail: Cell,
    /// The way that the next tick moves it.
    pub heading: Direction,
    /// The way that it last moved.
    pub moved: Direction,
    /// Cells occupied: none once it has left the board.
    pub length: u32,
    /// Ticks for which the tail still stays put.
    pub owed: u32,
    pub score: u64,
    pub meals: u32,
    /// The last tick on which the tail stayed put.
    pub grew_at: u64,
    pub last_bite: Option<Bite>,
    /// The last tick on which its points count double.
    pub double_until: u64,
    pub crash: Option<Crash>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bite {
    pub item: Item,
    pub cell: Cell,
    pub tick: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crash {
    pub cause: Cause,
    pub tick: u64,
    /// The snake's length when it crashed.
    pub length: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Wall,
    /// The body of the snake in this seat, which may be its own.
    Body(u8),
    /// The head of the snake in this seat.
    HeadOn(u8),
}

impl Snake {
    pub fn is_alive(&self) -> bool {
        self.crash.is_none()
    }

    /// Whether a turn from `from` to `to` counts, or is an ignored reversal.
    #[inline]
    pub fn may_turn(&self, from: Direction, to: Direction) -> bool {
        !to.is_opposite(from) || self.length == 1
    }

    /// Its cells, from tail to head.
    pub fn cells<'a>(&self, board: &'a Board) -> impl Iterator<Item = Cell> + use<'a> {
        let onward = |&cell: &Cell| Some(board.towards_head(cell));
        std::iter::successors(Some(self.tail), onward).take(self.length as usize)
    }

    // A move is these three steps, in order. With several snakes, all take each step before any
    // takes the next, which is what lets a head enter the cell that a tail leaves.

    #[inline]
    pub(super) fn leave_head(&self, board: &mut Board, target: Cell) {
        board.mark_exit(self.head, self.heading, target);
    }

    #[inline]
    pub(super) fn lift_tail(&mut self, board: &mut Board) {
        let vacated = self.tail;
        self.tail = board.towards_head(vacated);
        board.put(vacated, Content::Empty);
    }

    #[inline]
    pub(super) fn enter(&mut self, board: &mut Board, seat: usize, cell: Cell) {
        board.put_head(cell, seat, self.heading);
        self.head = cell;
        self.moved = self.heading;
    }

    pub(super) fn shorten_to(&mut self, board: &mut Board, length: u32) {
        while self.length > length {
            self.length -= 1;
            match self.length {
                0 => board.put(self.head, Content::Empty),
                _ => self.lift_tail(board),
            }
        }
    }
}
