//! The plain move: a lone snake steps onto an empty cell. It is nearly every tick of a game.
//!
//! What makes it fast is that no move waits for memory. The next cell is a sum, which the tables
//! only confirm; the tail's cell is in a ring at a known place; and a turn is a branch, so the
//! processor guesses "straight on" and runs ahead. Edges and portals are left to the full tick.

use super::board::{Board, BoardTables, Cell, Direction, EMPTY, pack_body};
use super::snake::{Snake, may_turn};

/// The first snake and the board, as the few values that a loop can keep in registers.
pub(super) struct Runner<'a> {
    tables: BoardTables<'a>,
    head: usize,
    tail: Cell,
    head_index: usize,
    length: usize,
    heading: Direction,
    moved: Direction,
    /// What a move adds to `head`.
    offset: isize,
    /// What the head writes on a cell as it enters.
    mark: u8,
}

impl<'a> Runner<'a> {
    #[inline(always)]
    pub fn new(snake: &Snake, board: &'a mut Board) -> Self {
        let tables = board.tables();
        Self {
            head: snake.head.into(),
            tail: snake.tail,
            head_index: snake.head_index as usize,
            length: snake.length as usize,
            heading: snake.heading,
            moved: snake.moved,
            offset: tables.offsets[snake.heading as usize],
            mark: pack_body(0, snake.heading, snake.heading),
            tables,
        }
    }

    #[inline(always)]
    pub fn head(&self) -> Cell {
        self.head as Cell
    }

    #[inline(always)]
    pub fn steer(&mut self, way: Direction) {
        if way == self.heading {
            return;
        }
        unlikely();
        if may_turn(self.length, self.moved, way) {
            self.heading = way;
            self.offset = self.tables.offsets[way as usize];
            self.mark = pack_body(0, way, way);
            self.tables.contents[self.head] = pack_body(0, self.moved, way);
        }
    }

    /// Makes the move if it is plain, and says whether it was.
    #[inline(always)]
    pub fn step(&mut self) -> bool {
        let target = self.head.wrapping_add_signed(self.offset);
        if self.tables.contents.get(target) != Some(&EMPTY) {
            return false;
        }
        // Every move can be retraced, so this rules out edges and portals.
        let way_back = self.heading as usize ^ 2;
        if usize::from(self.tables.neighbours[target][way_back]) != self.head {
            return false;
        }
        self.tables.contents[target] = self.mark;
        self.tables.contents[usize::from(self.tail)] = EMPTY;
        self.head = target;
        self.moved = self.heading;
        self.head_index = self.head_index.wrapping_add(1);
        let slot = self.slot(self.head_index);
        self.tables.trail[slot] = target as Cell;
        self.tail = self.tables.trail[self.slot(self.head_index.wrapping_sub(self.length - 1))];
        true
    }

    #[inline(always)]
    pub fn write_back(&self, snake: &mut Snake) {
        snake.head = self.head();
        snake.head_index = self.head_index as u32;
        snake.tail = self.tail;
        snake.moved = self.moved;
        // Storing it unchanged would make the next tick wait for the store.
        if snake.heading != self.heading {
            snake.heading = self.heading;
        }
    }

    #[inline(always)]
    fn slot(&self, index: usize) -> usize {
        index & (self.tables.trail.len() - 1)
    }
}

/// Keeps a condition a branch, where the compiler might have chosen a conditional move.
#[cold]
#[inline(always)]
pub(super) fn unlikely() {}
