//! Everything that a player can see of a game.

use super::{Board, Cell, Content, Direction, Event, Item, Pickup, Snake, Status};
use std::time::Duration;

pub const MAX_SNAKES: usize = 4;

/// A versus round that lasts this long goes to the longest snake.
pub const ROUND_TICKS: u64 = 1000;

/// A bot that goes this many ticks per cell without a meal has stalled.
const STALL_TICKS_PER_CELL: u64 = 8;

#[derive(Clone)]
pub struct GameState {
    pub board: Board,
    pub status: Status,
    pub ticks: u64,
    /// Cells gained by a meal.
    pub growth: u32,
    /// Oldest first.
    pub foods: Vec<Cell>,
    pub pickups: Vec<Pickup>,
    /// The walls that have appeared during the game, oldest first.
    pub blocks: Vec<Cell>,
    /// The wait before the next tick.
    pub delay: Duration,
    /// The tick on which slowed time returns to normal.
    pub slow_until: u64,
    /// The tick by which a bot must have eaten again.
    pub starves_at: u64,
    /// Counts the ticks that changed cells other than the snakes' ends and the items.
    pub board_revision: u32,
    /// The events of the last tick that had any, and that tick.
    pub(super) events: Vec<Event>,
    pub(super) events_tick: u64,
    pub(super) seats: [Snake; MAX_SNAKES],
    pub(super) seats_taken: usize,
    /// The time played up to the last change of delay, and the tick of that change.
    pub(super) banked: (Duration, u64),
}

impl GameState {
    pub(super) fn empty(board: Board, growth: u32) -> Self {
        Self {
            status: Status::Playing,
            ticks: 0,
            growth,
            foods: Vec::new(),
            pickups: Vec::new(),
            blocks: Vec::new(),
            delay: Duration::ZERO,
            slow_until: 0,
            starves_at: STALL_TICKS_PER_CELL * board.area() as u64,
            board_revision: 0,
            events: Vec::with_capacity(128),
            events_tick: 0,
            seats: Default::default(),
            seats_taken: 0,
            banked: (Duration::ZERO, 0),
            board,
        }
    }

    #[inline]
    pub fn snakes(&self) -> &[Snake] {
        &self.seats[..self.seats_taken]
    }

    #[inline]
    pub fn snake(&self, seat: usize) -> &Snake {
        &self.seats[seat]
    }

    /// What happened on the latest tick.
    pub fn events(&self) -> &[Event] {
        if self.events_tick == self.ticks { &self.events } else { &[] }
    }

    pub(super) fn report(&mut self, event: Event) {
        if self.events_tick != self.ticks {
            self.events.clear();
            self.events_tick = self.ticks;
        }
        self.events.push(event);
    }

    pub fn is_versus(&self) -> bool {
        self.seats_taken > 1
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.status != Status::Playing
    }

    /// The meals of all snakes together.
    pub fn meals(&self) -> u32 {
        self.snakes().iter().map(|snake| snake.meals).sum()
    }

    /// The sum of the delays of the ticks played, so pauses and grace cost nothing.
    pub fn time_played(&self) -> Duration {
        let (time, tick) = self.banked;
        time + Duration::from_nanos(self.delay.as_nanos() as u64 * (self.ticks - tick))
    }

    /// Whether the snake in `seat` survives a move, if no other head contests the cell and no
    /// other snake eats.
    pub fn is_safe(&self, seat: usize, way: Direction) -> bool {
        let target = self.board.neighbour(self.seats[seat].head, way);
        match self.board.content(target) {
            Content::Snake(owner) => {
                let owner = self.snake(owner.into());
                owner.tail == target && owner.owed == 0
            }
            _ => self.board.is_open(target),
        }
    }

    /// Every item on the board, foods first.
    pub fn items(&self) -> impl Iterator<Item = (Cell, Item)> {
        let foods = self.foods.iter().map(|&cell| (cell, Item::Food));
        foods.chain(self.pickups.iter().map(|pickup| (pickup.cell, pickup.item)))
    }

    pub(super) fn note_meal(&mut self) {
        self.starves_at = self.ticks + STALL_TICKS_PER_CELL * self.board.area() as u64;
    }
}
