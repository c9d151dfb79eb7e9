//! When the next tick is due. Pacing never changes what a tick does, only when it comes.

use crate::draw::STEP;
use std::time::Duration;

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
    speed: usize,
    /// The ticks that one update may take in fast-forward, and how many of them are left.
    allowance: u32,
    allowance_left: u32,
}

impl Default for Pacer {
    fn default() -> Self {
        let (waited, speed) = (Duration::ZERO, NORMAL_SPEED);
        Self { waited, in_grace: false, settled: true, speed, allowance: 8, allowance_left: 0 }
    }
}

impl Pacer {
    pub fn speed(&self) -> u32 {
        SPEEDS[self.speed]
    }

    pub fn change_speed(&mut self, steps: isize) {
        self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
    }

    /// Begins a full delay.
    pub fn reset(&mut self) {
        (self.waited, self.in_grace, self.settled) = (Duration::ZERO, false, true);
    }

    /// Makes the next tick due at once.
    pub fn skip(&mut self, delay: Duration) {
        self.waited = delay;
    }

    pub fn add(&mut self, elapsed: Duration) {
        self.waited += elapsed * self.speed() / 100;
        if self.speed > NORMAL_SPEED && elapsed > SLOW_UPDATE {
            self.allowance = self.allowance.div_ceil(2);
        } else if self.speed > NORMAL_SPEED && self.allowance_left == 0 {
            self.allowance += self.allowance.div_ceil(4);
        }
        self.allowance_left = if self.speed > NORMAL_SPEED { self.allowance } else { u32::MAX };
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
        (self.in_grace, self.settled) = (false, false);
        self.allowance_left -= 1;
        true
    }

    /// Fast-forward has no deadlines, since its ticks can just as well come a frame's worth at once.
    pub fn time_to_tick(&self, delay: Duration, grace: Duration) -> Duration {
        match self.speed > NORMAL_SPEED {
            true => SLOW_UPDATE,
            false => (delay + grace).saturating_sub(self.waited) * 100 / self.speed(),
        }
    }

    /// How far the snakes have glided since the last tick, if that can be seen at this speed.
    pub fn glide(&self, delay: Duration) -> Option<i8> {
        let steps =
            self.waited.min(delay).as_micros() as u64 * STEP as u64 / delay.as_micros() as u64;
        (self.speed() <= FASTEST_GLIDE).then_some(if self.settled { STEP } else { steps as i8 })
    }
}
