//! Who crashes into what. All of it reads the position before the move, so the order of the seats
//! cannot matter.

use super::board::{Cell, Content, Direction, Item, MAX_SNAKES};
use super::snake::Cause;
use super::state::GameState;

/// What one snake does on a tick.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum JudgedMove {
    Stay,
    Enter(Cell),
    Crash(Cause, Cell),
}

pub(super) type JudgedMoves = [JudgedMove; MAX_SNAKES];

/// The way that each seat is going, if it is going anywhere, and the cell that this leads to.
type Attempts = [Option<(Direction, Cell)>];

impl GameState {
    /// Whether the snake in `seat` and any mirror image survive a move, if no other head contests
    /// the cell and no other snake eats.
    pub fn is_safe(&self, seat: usize, way: Direction) -> bool {
        let mut attempts = [None; MAX_SNAKES];
        for member in self.team(seat) {
            let way = if member == seat { way } else { way.opposite() };
            attempts[member] = Some((way, self.board.neighbour(self.seats[member].head, way)));
        }
        let attempts = &attempts[..self.seats_taken];
        self.team(seat).all(|member| matches!(self.judge(member, attempts), JudgedMove::Enter(_)))
    }

    /// What comes of the way that each snake is pointing.
    #[inline]
    pub(super) fn judge_moves(&self) -> JudgedMoves {
        let mut attempts = [None; MAX_SNAKES];
        for (attempt, snake) in attempts.iter_mut().zip(self.snakes()) {
            if snake.is_alive() && !snake.forfeits {
                *attempt = Some((snake.heading, self.board.neighbour(snake.head, snake.heading)));
            }
        }
        let mut moves = [JudgedMove::Stay; MAX_SNAKES];
        for (seat, snake) in self.snakes().iter().enumerate() {
            moves[seat] = if snake.is_alive() && snake.forfeits {
                JudgedMove::Crash(Cause::Forfeit, snake.head)
            } else {
                self.judge(seat, &attempts[..self.seats_taken])
            };
        }
        moves
    }

    #[inline]
    fn judge(&self, seat: usize, attempts: &Attempts) -> JudgedMove {
        let Some((way, target)) = attempts[seat] else {
            return JudgedMove::Stay;
        };
        if !self.board.is_floor(target) {
            return JudgedMove::Crash(Cause::Wall, target);
        }
        if let Some(other) = self.head_on(seat, target, attempts) {
            return JudgedMove::Crash(Cause::HeadOn(other as u8), target);
        }
        if self.board.is_open(target) {
            return JudgedMove::Enter(target);
        }
        match self.board.content(target) {
            Content::Snake(owner) if self.frees(owner.into(), target, attempts) => {
                JudgedMove::Enter(target)
            }
            Content::Snake(owner) => JudgedMove::Crash(Cause::Body(owner), target),
            Content::Crate if self.crate_gives_way(seat, target, way, attempts) => {
                JudgedMove::Enter(target)
            }
            _ => JudgedMove::Crash(Cause::Wall, target),
        }
    }

    /// Another snake that makes for the same cell, or that would trade cells with this one.
    #[inline]
    fn head_on(&self, seat: usize, target: Cell, attempts: &Attempts) -> Option<usize> {
        for (other, &attempt) in attempts.iter().enumerate() {
            let Some((_, theirs)) = attempt else { continue };
            let trades = theirs == self.seats[seat].head && target == self.seats[other].head;
            if other != seat && (theirs == target || trades) {
                return Some(other);
            }
        }
        None
    }

    /// Whether the snake in `owner` leaves `cell` empty on this tick. A meal holds the tail back.
    fn frees(&self, owner: usize, cell: Cell, attempts: &Attempts) -> bool {
        let snake = &self.seats[owner];
        if cell != snake.tail || snake.owed > 0 || snake.is_shedding() {
            return false;
        }
        !self.team(owner).any(|member| self.gets_meal(member, attempts))
    }

    fn gets_meal(&self, seat: usize, attempts: &Attempts) -> bool {
        let Some((_, target)) = attempts[seat] else {
            return false;
        };
        let takers = attempts.iter().flatten().filter(|&&(_, cell)| cell == target).count();
        takers == 1 && self.board.content(target) == Content::Item(Item::Food)
    }

    /// Whether the cell beyond a crate is empty, with no head and no other crate making for it.
    fn crate_gives_way(
        &self,
        seat: usize,
        cell: Cell,
        way: Direction,
        attempts: &Attempts,
    ) -> bool {
        let beyond = self.board.neighbour(cell, way);
        for (other, &attempt) in attempts.iter().enumerate() {
            let Some((their_way, theirs)) = attempt else { continue };
            let pushes = other != seat && self.board.content(theirs) == Content::Crate;
            if theirs == beyond || (pushes && self.board.neighbour(theirs, their_way) == beyond) {
                return false;
            }
        }
        self.board.is_empty(beyond)
    }
}
