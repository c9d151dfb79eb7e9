//! When a bot's game is called off, so that every simulation ends.

use super::rules::Rules;
use super::snake::Snake;
use super::twists::Rescue;

/// A bot that goes this many ticks per cell without a meal has stalled.
const TICKS_PER_CELL: u64 = 8;

/// So has one that goes this many ticks, and this many meals, without getting longer than ever.
/// They are generous, because luck often does fill a small board in spite of shrinking.
const FRUITLESS_TICKS: u64 = 10_000_000;
const FRUITLESS_MEALS: u32 = 1000;

/// The meal at which the first snake was longest.
#[derive(Clone, Copy, Default)]
pub(super) struct LongestSoFar {
    length: u32,
    meals: u32,
    tick: u64,
}

/// The ticks that a bot has for each meal.
#[inline]
pub(super) fn ticks_for_a_meal(rules: &Rules) -> u64 {
    TICKS_PER_CELL * (rules.width * rules.height) as u64
}

impl LongestSoFar {
    /// Notes a meal, and returns the tick by which the next is due.
    #[inline]
    pub fn note_meal(&mut self, rules: &Rules, snake: &Snake, tick: u64) -> u64 {
        if snake.length > self.length {
            *self = Self { length: snake.length, meals: snake.meals, tick };
        }
        // A snake that keeps shrinking can eat for ever and never fill the board.
        if snake.meals - self.meals >= FRUITLESS_MEALS {
            let cannot_lose = rules.twists.iter().any(|twist| twist.rescue() == Rescue::AtAnyTime);
            if cannot_lose || tick - self.tick >= FRUITLESS_TICKS {
                return tick;
            }
        }
        tick + ticks_for_a_meal(rules)
    }
}
