//! When the next frame may be presented.

use std::time::{Duration, Instant};

/// The rate when none is chosen, if the machine can keep it up.
const AUTOMATIC_RATE: u32 = 60;
/// The automatic rate is divided until presenting takes no more than this share of the time.
const BUSIEST_SHARE: f32 = 0.8;
const LARGEST_DIVISOR: u32 = 4;
const REMEMBERED_COSTS: usize = 32;

pub struct FramePacer {
    next_frame: Instant,
    interval: Duration,
    /// How long the latest frames took to present.
    costs: [Duration; REMEMBERED_COSTS],
    frames: usize,
}

impl FramePacer {
    pub fn new(now: Instant) -> Self {
        let interval = Duration::from_secs(1) / AUTOMATIC_RATE;
        Self { next_frame: now, interval, costs: [Duration::ZERO; REMEMBERED_COSTS], frames: 0 }
    }

    pub fn is_due(&self, now: Instant) -> bool {
        now >= self.next_frame
    }

    /// The first time after `now` at which a frame should be drawn.
    pub fn next_frame(&self, now: Instant) -> Instant {
        if self.is_due(now) { now + self.interval } else { self.next_frame }
    }

    /// Counts a frame that was begun at `now`, and took `cost` to present.
    pub fn add_frame(&mut self, now: Instant, cost: Duration, chosen_rate: Option<u32>) {
        self.costs[self.frames % REMEMBERED_COSTS] = cost;
        self.frames += 1;
        self.interval = match chosen_rate {
            Some(rate) => Duration::from_secs(1) / rate.max(1),
            None => self.affordable_interval(),
        };
        // Counting from when the frame was due keeps the rate exact, though each sleep runs over.
        let is_on_time = self.is_due(now) && now < self.next_frame + self.interval / 2;
        let start = if is_on_time { self.next_frame } else { now };
        self.next_frame = start + self.interval;
    }

    fn affordable_interval(&self) -> Duration {
        // Other programs can only add to a cost, so the least is the true one.
        let cost = self.costs.into_iter().min().unwrap_or_default();
        let frame = Duration::from_secs(1) / AUTOMATIC_RATE;
        let frames_needed = (cost.div_duration_f32(frame) / BUSIEST_SHARE).ceil() as u32;
        frame * frames_needed.clamp(1, LARGEST_DIVISOR)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The frames in the last second of five, when each sleep runs a little over.
    fn rate(chosen_rate: Option<u32>, cost_millis: impl Fn(usize) -> u64) -> usize {
        let start = Instant::now();
        let mut pacer = FramePacer::new(start);
        let mut now = start;
        let mut frames = 0;
        while now < start + Duration::from_secs(5) {
            if now >= start + Duration::from_secs(4) {
                frames += 1;
            }
            let cost = Duration::from_millis(cost_millis(pacer.frames));
            pacer.add_frame(now, cost, chosen_rate);
            now = pacer.next_frame(now).max(now + cost) + Duration::from_micros(300);
        }
        frames
    }

    #[test]
    fn the_automatic_rate_follows_the_cost_of_presenting() {
        assert_eq!(rate(None, |_| 1), 60);
        assert_eq!(rate(None, |_| 13), 60);
        assert_eq!(rate(None, |_| 20), 30);
        assert_eq!(rate(None, |_| 30), 20);
    }

    #[test]
    fn a_few_slow_frames_do_not_lower_the_rate_and_it_recovers() {
        assert_eq!(rate(None, |frame| if frame % 5 == 0 { 15 } else { 2 }), 60);
        assert_eq!(rate(None, |frame| if frame < 50 { 30 } else { 2 }), 60);
    }

    #[test]
    fn a_chosen_rate_is_kept() {
        for chosen in [30, 120, 144] {
            assert_eq!(rate(Some(chosen), |_| 2), chosen as usize);
        }
    }
}
