//! The turns that a player has pressed and the game has not played yet.

use crate::game::{Direction, Snake};

/// More than a player means within one tick. Keys that are mashed must not steer for long after.
const CAPACITY: usize = 4;

#[derive(Default)]
pub struct TurnQueue {
    turns: [Direction; CAPACITY],
    length: usize,
}

impl TurnQueue {
    /// Holds `way` even if it is straight on.
    pub fn starting_with(way: Direction) -> Self {
        Self { turns: [way; CAPACITY], length: 1 }
    }

    /// Queues a turn, unless it repeats or reverses the one before it. Returns whether it did.
    pub fn push(&mut self, snake: &Snake, way: Direction) -> bool {
        let before = self.last().unwrap_or(snake.moved);
        // A snake that waits in `zen` points one way, and last moved another.
        let is_repeat = way == self.last().unwrap_or(snake.heading);
        if is_repeat || !snake.may_turn(before, way) || self.length == CAPACITY {
            return false;
        }
        self.turns[self.length] = way;
        self.length += 1;
        true
    }

    pub fn first(&self) -> Option<Direction> {
        self.turns[..self.length].first().copied()
    }

    pub fn last(&self) -> Option<Direction> {
        self.turns[..self.length].last().copied()
    }

    pub fn pop(&mut self) -> Option<Direction> {
        let first = self.first()?;
        self.turns.copy_within(1.., 0);
        self.length -= 1;
        Some(first)
    }
}
