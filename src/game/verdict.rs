//! The end of a tick: whether the game goes on, how fast, and how long nothing need happen.

use super::events::Event;
use super::state::{GameState, NEVER, ROUND_TICKS};
use super::status::Status;
use std::time::Duration;

impl GameState {
    #[inline]
    pub(super) fn conclude_tick(&mut self) {
        self.set_delay(self.rules.delay(self.meals(), self.ticks < self.slow_until));
        let verdict = if self.is_versus() { self.versus_verdict() } else { self.solo_verdict() };
        if verdict == Status::Playing {
            self.calm_until = self.next_eventful_tick() - 1;
        } else {
            self.end(verdict);
        }
    }

    pub(super) fn end(&mut self, status: Status) {
        self.status = status;
        self.calm_until = 0;
        self.report(Event::Ended(status));
    }

    /// Food runs out only when no cell of the field is left for it.
    #[inline]
    fn is_board_full(&self) -> bool {
        self.foods_out() == 0
    }

    #[inline]
    fn solo_verdict(&self) -> Status {
        let has_eaten_enough = self.rules.meals_to_win().is_some_and(|meals| self.meals() >= meals);
        if self.time_left() == Some(Duration::ZERO) {
            Status::TimeUp
        } else if self.snakes().iter().any(|snake| !snake.is_alive()) {
            Status::Crashed
        } else if self.is_board_full() || has_eaten_enough {
            Status::Won
        } else {
            Status::Playing
        }
    }

    fn versus_verdict(&self) -> Status {
        if self.living_heads().len() > 1 && !self.is_board_full() && self.ticks < ROUND_TICKS {
            return Status::Playing;
        }
        let mut longest = 0;
        let mut winner = None;
        for (seat, snake) in self.snakes().iter().enumerate() {
            if snake.is_alive() && snake.length > longest {
                longest = snake.length;
                winner = Some(seat as u8);
            } else if snake.is_alive() && snake.length == longest {
                winner = None;
            }
        }
        Status::Decided(winner)
    }

    /// The first tick that needs more than a plain move, even if the cell ahead is empty.
    #[inline]
    fn next_eventful_tick(&self) -> u64 {
        if self.seats_taken > 1 || self.seats[0].owed > 0 {
            return self.ticks + 1;
        }
        let mut next = NEVER;
        for twist in self.rules.twists.iter() {
            next = next.min(self.timers[twist as usize]);
        }
        for pickup in &self.pickups {
            next = next.min(pickup.expires);
        }
        if self.ticks < self.slow_until {
            next = next.min(self.slow_until);
        }
        if let Some(time_left) = self.time_left() {
            let ticks_left = (time_left.as_nanos() as u64).div_ceil(self.delay.as_nanos() as u64);
            next = next.min(self.ticks + ticks_left);
        }
        next.max(self.ticks + 1)
    }
}
