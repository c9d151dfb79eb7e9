//! When the next tick is due. Pacing never changes what a tick does, only when it comes.

use super::animation::glide_after;
use crate::draw::STEP;
use std::time::Duration;

/// When a tick is this late, the player has not been seeing the game.
const STALL: Duration = Duration::from_millis(300);

/// In percent.
const SPEEDS: [u32; 11] = [25, 50, 100, 200, 400, 800, 1600, 6400, 25_600, 102_400, 409_600];
const NORMAL_SPEED: usize = 2;
/// Faster than this, gliding cannot be seen.
const FASTEST_GLIDE: u32 = 400;
/// Fast-forward takes fewer ticks at a time while updates are further apart than this.
const SLOW_UPDATE: Duration = Duration::from_millis(40);

pub struct Pacer {
    /// Time left over from one tick counts towards the next, so deadlines do not drift.
    waited: Duration,
    in_grace: bool,
    /// The snakes are shown in their cells, with no glide left to make.
    settled: bool,
    /// An index into `SPEEDS`.
    speed: usize,
    /// The ticks that one update may take in fast-forward.
    allowance: u32,
    allowance_left: u32,
}

impl Default for Pacer {
    fn default() -> Self {
        Self {
            waited: Duration::ZERO,
            in_grace: false,
            settled: true,
            speed: NORMAL_SPEED,
            allowance: 8,
            allowance_left: 0,
        }
    }
}

impl Pacer {
    /// In percent.
    pub fn speed(&self) -> u32 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, steps: isize) {
        self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
    }

    /// Begins a full delay.
    pub fn reset(&mut self) {
        self.waited = Duration::ZERO;
        self.in_grace = false;
        self.settled = true;
    }

    /// Makes the next tick due at once.
    pub fn skip(&mut self, delay: Duration) {
        self.waited = delay;
    }

    /// Whether so much time has passed that the game should wait for its player.
    pub fn is_stall(&self, elapsed: Duration, delay: Duration) -> bool {
        elapsed > self.time_to_tick(delay, Duration::ZERO) + STALL
    }

    /// No more than a stall's worth of ticks is ever caught up.
    pub fn add(&mut self, elapsed: Duration, delay: Duration) {
        let longest = self.time_to_tick(delay, Duration::ZERO) + STALL;
        self.waited += elapsed.min(longest) * self.speed() / 100;
        if !self.is_fast_forward() {
            self.allowance_left = u32::MAX;
            return;
        }
        if elapsed > SLOW_UPDATE {
            self.allowance = self.allowance.div_ceil(2);
        } else if self.allowance_left == 0 {
            self.allowance += self.allowance.div_ceil(4);
        }
        self.allowance_left = self.allowance;
    }

    /// Whether to tick now. `grace` is how much longer this tick may wait for a saving key.
    pub fn take_tick(&mut self, delay: Duration, grace: Duration) -> bool {
        if self.waited < delay + grace {
            self.in_grace |= self.waited >= delay;
            return false;
        }
        if self.allowance_left == 0 {
            self.waited = delay;
            return false;
        }
        // A player who was saved in the nick of time needs the whole of the next delay.
        self.waited = if self.in_grace { Duration::ZERO } else { self.waited - delay };
        self.in_grace = false;
        self.settled = false;
        self.allowance_left -= 1;
        true
    }

    pub fn time_to_tick(&self, delay: Duration, grace: Duration) -> Duration {
        if self.is_fast_forward() {
            // Its ticks can just as well come a frame's worth at once.
            return SLOW_UPDATE;
        }
        (delay + grace).saturating_sub(self.waited) * 100 / self.speed()
    }

    /// How far the snakes have glided since the last tick, if that can be seen at this speed.
    pub fn glide(&self, delay: Duration) -> Option<i8> {
        if self.speed() > FASTEST_GLIDE {
            return None;
        }
        if self.settled {
            return Some(STEP);
        }
        Some(glide_after(self.waited, delay))
    }

    fn is_fast_forward(&self) -> bool {
        self.speed > NORMAL_SPEED
    }
}
