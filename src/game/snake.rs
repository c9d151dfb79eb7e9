//! One snake. Its cells are on the board; this is its two ends and its tally.

use super::board::{Board, Cell, Content, Direction, Item};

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
    /// Moves for which the tail still stays put.
    pub owed: u32,
    pub score: u64,
    pub meals: u32,
    /// The last tick on which the tail stayed put.
    pub grew_at: u64,
    pub last_bite: Option<Bite>,
    /// The last tick on which its points count double.
    pub double_until: u64,
    /// The last tick on which its head and tail traded places.
    pub swapped_at: Option<u64>,
    /// The last tick on which its cells changed in any other way than by a move, or failed to.
    pub reshaped_at: Option<u64>,
    /// The last tick on which it held back from a crash.
    pub last_wait: Option<Wait>,
    pub loose_skin: LooseSkin,
    /// Whether it gives up on the next tick, or has done so.
    pub forfeits: bool,
    pub crash: Option<Crash>,
    pub(super) seat: u8,
    /// The place of the head in the seat's trail on the board. The body is the places before it.
    pub(super) head_index: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bite {
    pub item: Item,
    pub cell: Cell,
    pub tick: u64,
    pub points: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    pub tick: u64,
    /// The way that it did not go.
    pub heading: Direction,
}

/// The stretch of a body that stays behind as skin, in cells counted from the tail.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LooseSkin {
    pub start: u32,
    pub end: u32,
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
    /// A wall, an edge, or anything else that is solid and not a snake.
    Wall,
    /// The body of the snake in this seat, which may be its own.
    Body(u8),
    /// The head of the snake in this seat.
    HeadOn(u8),
    Forfeit,
}

impl Cause {
    pub fn name(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Body(_) => "body",
            Self::HeadOn(_) => "head-on",
            Self::Forfeit => "forfeit",
        }
    }
}

/// Only a snake of one cell can turn straight back.
#[inline(always)]
pub(super) fn may_turn(length: usize, from: Direction, to: Direction) -> bool {
    !to.is_opposite(from) || length == 1
}

impl Snake {
    #[inline]
    pub fn is_alive(&self) -> bool {
        self.crash.is_none()
    }

    /// Whether a turn from `from` to `to` counts, or is an ignored reversal.
    #[inline]
    pub fn may_turn(&self, from: Direction, to: Direction) -> bool {
        may_turn(self.length as usize, from, to)
    }

    /// Its cells, from tail to head.
    pub fn cells<'a>(
        &self,
        board: &'a Board,
    ) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator + use<'a> {
        let seat = self.seat;
        let tail_index = self.tail_index();
        (0..self.length).map(move |from_tail| board.trail(seat, tail_index.wrapping_add(from_tail)))
    }

    /// Whether the tail leaves skin on the cell that it is on.
    #[inline]
    pub fn is_shedding(&self) -> bool {
        self.loose_skin.start == 0 && self.loose_skin.end > 0
    }

    #[inline]
    fn tail_index(&self) -> u32 {
        self.head_index.wrapping_add(1).wrapping_sub(self.length)
    }

    /// Points it for the next tick, unless that would be straight back.
    #[inline]
    pub(super) fn turn(&mut self, board: &mut Board, way: Direction) {
        if self.may_turn(self.moved, way) {
            self.heading = way;
            board.put_body(self.head, self.seat, self.moved, way);
        }
    }

    // A move is these two steps, or growing in place of the first. With several snakes, all lift
    // their tails before any enters, which is what lets a head take the cell that a tail leaves.

    #[inline]
    pub(super) fn lift_tail(&mut self, board: &mut Board) {
        board.put(self.tail, Content::Empty);
        self.length -= 1;
    }

    #[inline]
    pub(super) fn enter(&mut self, board: &mut Board, cell: Cell) {
        self.head = cell;
        self.moved = self.heading;
        self.head_index = self.head_index.wrapping_add(1);
        self.length += 1;
        board.put_body(cell, self.seat, self.heading, self.heading);
        board.set_trail(self.seat, self.head_index, cell);
        self.tail = board.trail(self.seat, self.tail_index());
    }

    /// Lays one more cell behind the tail, in line with it.
    pub(super) fn extend_tail(&mut self, board: &mut Board, cell: Cell) {
        self.tail = cell;
        self.length += 1;
        board.put_body(cell, self.seat, self.heading, self.heading);
        board.set_trail(self.seat, self.tail_index(), cell);
    }

    pub(super) fn shorten_to(&mut self, board: &mut Board, length: u32) {
        self.drop_loose_skin(self.length.saturating_sub(length));
        while self.length > length {
            self.lift_tail(board);
            if self.length > 0 {
                self.tail = board.trail(self.seat, self.tail_index());
            }
        }
    }

    /// Keeps the loose skin on the same cells as the tail moves up by `cells`.
    #[inline]
    pub(super) fn drop_loose_skin(&mut self, cells: u32) {
        self.loose_skin.start = self.loose_skin.start.saturating_sub(cells);
        self.loose_skin.end = self.loose_skin.end.saturating_sub(cells);
    }

    /// Makes the tail the head, pointing away from the body.
    pub(super) fn reverse(&mut self, board: &mut Board) {
        let tail_index = self.tail_index();
        for offset in 0..self.length.div_ceil(2) {
            let near_tail = tail_index.wrapping_add(offset);
            let near_head = self.head_index.wrapping_sub(offset);
            let cell = board.trail(self.seat, near_tail);
            board.set_trail(self.seat, near_tail, board.trail(self.seat, near_head));
            board.set_trail(self.seat, near_head, cell);
        }
        for offset in 0..self.length {
            let cell = board.trail(self.seat, tail_index.wrapping_add(offset));
            let entry = board.exit(cell).opposite();
            let exit = board.entry(cell).opposite();
            board.put_body(cell, self.seat, entry, exit);
        }
        std::mem::swap(&mut self.head, &mut self.tail);
        self.moved = board.entry(self.head);
        self.turn(board, self.moved);
        let LooseSkin { start, end } = self.loose_skin;
        if end > 0 {
            self.loose_skin = LooseSkin { start: self.length - end, end: self.length - start };
        }
    }
}
