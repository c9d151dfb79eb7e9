//! When a bot's game is called off, so that every simulation ends.

use super::snake::Snake;

/// A bot that goes this many ticks per cell without a meal has stalled.
const TICKS_PER_CELL: u64 = 8;

/// So has one that goes this many ticks, and this many meals, without getting longer than ever.
/// They are generous, because luck often does fill a small board in spite of shrinking.
const FRUITLESS_TICKS: u64 = 10_000_000;
const FRUITLESS_MEALS: u32 = 1000;

/// Works out the tick by which the first snake's next meal is due.
#[derive(Clone, Copy)]
pub(super) struct StallClock {
    ticks_for_a_meal: u64,
    cannot_lose: bool,
    longest: LongestSoFar,
}

/// The meal at which the snake was longest.
#[derive(Clone, Copy, Default)]
struct LongestSoFar {
    length: u32,
    meals: u32,
    tick: u64,
}

impl StallClock {
    pub fn new(cells: usize, cannot_lose: bool) -> Self {
        let ticks_for_a_meal = TICKS_PER_CELL * cells as u64;
        Self { ticks_for_a_meal, cannot_lose, longest: LongestSoFar::default() }
    }

    pub fn first_deadline(&self) -> u64 {
        self.ticks_for_a_meal
    }

    /// Notes a meal, and returns the tick by which the next is due.
    #[inline]
    pub fn note_meal(&mut self, snake: &Snake, tick: u64) -> u64 {
        if snake.length > self.longest.length {
            self.longest = LongestSoFar { length: snake.length, meals: snake.meals, tick };
        }
        // A snake that keeps shrinking can eat for ever and never fill the board.
        if snake.meals - self.longest.meals >= FRUITLESS_MEALS
            && (self.cannot_lose || tick - self.longest.tick >= FRUITLESS_TICKS)
        {
            return tick;
        }
        tick + self.ticks_for_a_meal
    }
}
