//! Everything that a player can see of a game.

use super::board::{
    Board, Cell, Content, Crate, Direction, Field, Item, MAX_SNAKES, Pickup, SkinCell,
};
use super::events::Event;
use super::light::Sight;
use super::multiplier::Multiplier;
use super::reserved::Reserved;
use super::rules::{Goal, Rules};
use super::snake::Snake;
use super::stall::StallClock;
use super::status::Status;
use super::twists::Twist;
use std::time::Duration;

/// A versus round that lasts this long goes to the longest snake.
pub const ROUND_TICKS: u64 = 1000;

/// No tick reports more events than these for each snake and each food.
const EVENTS_PER_SNAKE: usize = 16;
const EVENTS_PER_FOOD: usize = 4;

/// The tick of a timer that is not set.
pub(super) const NEVER: u64 = u64::MAX;

#[derive(Clone)]
pub struct GameState {
    pub rules: Rules,
    pub board: Board,
    pub status: Status,
    pub ticks: u64,
    /// Cells gained by a meal.
    pub growth: u32,
    /// Oldest first, which is also the order in which locked foods can be eaten.
    pub foods: Reserved<Cell>,
    pub pickups: Reserved<Pickup>,
    /// The walls that have appeared during the game, oldest first.
    pub blocks: Reserved<Cell>,
    pub crates: Reserved<Crate>,
    /// The solid cells of shed skin, oldest first.
    pub skin: Reserved<SkinCell>,
    /// How far the light reaches, if the board is dark.
    pub sight: Option<Sight>,
    /// What meals are worth in a Blitz.
    pub multiplier: Option<Multiplier>,
    /// The wait before the next tick.
    pub delay: Duration,
    /// The tick on which slowed time returns to normal.
    pub slow_until: u64,
    /// The tick by which a bot must have eaten again.
    pub starves_at: u64,
    /// Rises when cells change other than at the snakes' ends and under the things listed above.
    pub board_revision: u32,
    pub(super) seats: [Snake; MAX_SNAKES],
    pub(super) seats_taken: usize,
    /// Whether the second seat holds the first snake's mirror image.
    pub(super) has_twin: bool,
    pub(super) field: Field,
    /// How many foods have been dealt, which numbers the rolls for the next.
    pub(super) foods_dealt: u64,
    /// The tick on which each twist's timer is due.
    pub(super) timers: [u64; Twist::ALL.len()],
    /// Until this tick, a move onto an empty cell needs no rule but the move itself.
    pub(super) calm_until: u64,
    /// The events of the last tick that had any, and that tick.
    events: Reserved<Event>,
    events_tick: u64,
    /// The time played up to the last change of delay, and the tick of that change.
    banked_time: Duration,
    banked_tick: u64,
    stall_clock: StallClock,
}

impl GameState {
    /// A board with no snake and no food on it yet.
    pub(super) fn empty(rules: &Rules, board: Board) -> Self {
        let foods = rules.foods as usize;
        let stall_clock = StallClock::new(rules.width * rules.height, rules.twists.always_rescue());
        Self {
            rules: rules.clone(),
            status: Status::Playing,
            ticks: 0,
            growth: rules.growth,
            foods: Reserved::new(foods),
            pickups: Reserved::default(),
            blocks: Reserved::default(),
            crates: Reserved::default(),
            skin: Reserved::default(),
            sight: None,
            multiplier: None,
            delay: Duration::ZERO,
            slow_until: 0,
            starves_at: stall_clock.first_deadline(),
            board_revision: 0,
            seats: Default::default(),
            seats_taken: 0,
            has_twin: false,
            field: Field::Whole,
            foods_dealt: 0,
            timers: [NEVER; Twist::ALL.len()],
            calm_until: 0,
            events: Reserved::new(EVENTS_PER_SNAKE * rules.snakes() + EVENTS_PER_FOOD * foods),
            events_tick: 0,
            banked_time: Duration::ZERO,
            banked_tick: 0,
            stall_clock,
            board,
        }
    }

    /// Every snake on the board, which includes a mirror image.
    #[inline]
    pub fn snakes(&self) -> &[Snake] {
        &self.seats[..self.seats_taken]
    }

    #[inline]
    pub fn snake(&self, seat: usize) -> &Snake {
        &self.seats[seat]
    }

    /// The seat whose player steers the snake in `seat`, and scores what it eats.
    #[inline]
    pub fn steered_by(&self, seat: usize) -> usize {
        if self.has_twin { 0 } else { seat }
    }

    /// Whether the second snake is the first one's mirror image.
    pub fn has_twin(&self) -> bool {
        self.has_twin
    }

    /// Where the mirror image's head will be when the first head is on `cell`, unless a portal
    /// parts them on the way. Without a mirror image, that is `cell` itself.
    pub fn twin_cell(&self, cell: Cell) -> Cell {
        if !self.has_twin {
            return cell;
        }
        let (x, y) = self.board.xy(cell);
        let (head_x, head_y) = self.board.xy(self.seats[0].head);
        let back = (head_x as i32 - x as i32, head_y as i32 - y as i32);
        self.board.beside(self.seats[1].head, back)
    }

    #[inline]
    pub fn is_versus(&self) -> bool {
        self.seats_taken > 1 && !self.has_twin
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.status != Status::Playing
    }

    /// What happened on the latest tick.
    pub fn events(&self) -> &[Event] {
        if self.events_tick == self.ticks { &self.events } else { &[] }
    }

    /// The meals of all snakes together.
    pub fn meals(&self) -> u32 {
        self.snakes().iter().map(|snake| snake.meals).sum()
    }

    /// The sum of the delays of the ticks played, so pauses and grace cost nothing.
    pub fn time_played(&self) -> Duration {
        let nanos = self.delay.as_nanos() as u64 * (self.ticks - self.banked_tick);
        self.banked_time + Duration::from_nanos(nanos)
    }

    /// What is left of a Blitz.
    pub fn time_left(&self) -> Option<Duration> {
        let Goal::Blitz(seconds) = self.rules.goal else {
            return None;
        };
        Some(Duration::from_secs(seconds.into()).saturating_sub(self.time_played()))
    }

    /// Whether the snake in `seat` stood still on the latest tick, rather than crash.
    pub fn has_waited(&self, seat: usize) -> bool {
        self.seats[seat].last_wait.is_some_and(|wait| wait.tick == self.ticks)
    }

    /// Whether the head and the tail of the snake in `seat` traded places on the latest tick. Turns
    /// that its player has queued were meant for the other end.
    pub fn has_swapped(&self, seat: usize) -> bool {
        self.seats[seat].swapped_at == Some(self.ticks)
    }

    /// The whole wait between the latest tick and the next.
    pub fn wait_for_tick(&self) -> Duration {
        self.delay + self.extra_delay()
    }

    /// What a window adds to the delay before the next tick, so that people can find their new
    /// head. It does not count as time played.
    pub fn extra_delay(&self) -> Duration {
        if (0..self.rules.players).any(|seat| self.has_swapped(seat)) {
            return self.delay;
        }
        Duration::ZERO
    }

    /// Whether the snake in `seat` has been steered another way since the latest tick.
    #[inline]
    pub fn has_turned(&self, seat: usize) -> bool {
        let snake = &self.seats[seat];
        match snake.last_wait {
            Some(wait) if wait.tick == self.ticks => snake.heading != wait.heading,
            _ => snake.heading != snake.moved,
        }
    }

    /// Every item on the board, foods first, locked or not.
    pub fn items(&self) -> impl Iterator<Item = (Cell, Item)> {
        let foods = self.foods.iter().map(|&cell| (cell, Item::Food));
        foods.chain(self.pickups.iter().map(|pickup| (pickup.cell, pickup.item)))
    }

    /// The number on the food on `cell`, if foods must be eaten in order. The next to eat is 1.
    pub fn food_number(&self, cell: Cell) -> Option<usize> {
        if !self.rules.twists.has(Twist::Order) {
            return None;
        }
        Some(1 + self.foods.iter().position(|&food| food == cell)?)
    }

    /// The foods that are not locked.
    pub fn edible_foods(&self) -> impl Iterator<Item = Cell> {
        self.foods.iter().copied().filter(|&cell| self.board.is_open(cell))
    }

    #[inline]
    pub fn is_plate(&self, cell: Cell) -> bool {
        self.crates.iter().any(|waiting| waiting.plate == cell)
    }

    /// Whether food can appear on `cell`.
    pub fn is_in_field(&self, cell: Cell) -> bool {
        self.field.contains(&self.board, cell)
    }

    /// The seats that grow, shrink and swap with `seat`: itself, and any mirror image.
    #[inline]
    pub(super) fn team(&self, seat: usize) -> std::ops::Range<usize> {
        if self.has_twin { 0..2 } else { seat..seat + 1 }
    }

    #[inline]
    pub(super) fn report(&mut self, event: Event) {
        if self.events_tick != self.ticks {
            self.events.clear();
            self.events_tick = self.ticks;
        }
        self.events.push(event);
    }

    /// Takes an item off the board, and out of this tick's report if it has only just appeared.
    pub(super) fn withdraw_item(&mut self, item: Item, cell: Cell) {
        self.board.put(cell, Content::Empty);
        self.events.retain(|&event| event != Event::Appeared { item, cell });
    }

    pub(super) fn set_delay(&mut self, delay: Duration) {
        if delay != self.delay {
            self.banked_time = self.time_played();
            self.banked_tick = self.ticks;
            self.delay = delay;
        }
    }

    pub(super) fn note_meal(&mut self) {
        self.starves_at = self.stall_clock.note_meal(&self.seats[0], self.ticks);
    }

    /// Points a living snake for the next tick, and its mirror image the opposite way.
    #[inline]
    pub(super) fn turn(&mut self, seat: usize, way: Direction) {
        if self.seats[seat].length == 0 || self.is_over() || self.steered_by(seat) != seat {
            return;
        }
        self.seats[seat].turn(&mut self.board, way);
        if self.has_twin {
            let opposite = self.seats[0].heading.opposite();
            self.seats[1].turn(&mut self.board, opposite);
        }
    }
}
