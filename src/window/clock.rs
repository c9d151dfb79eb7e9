//! The real time.

use crate::game::Date;
use std::time::{Duration, Instant, SystemTime};

pub fn unix_millis() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}

pub fn today() -> Date {
    Date::from_unix_seconds(unix_millis() / 1000)
}

pub struct Clock {
    pub now: Instant,
    calendar: u64,
}

impl Clock {
    pub fn start() -> Self {
        Self { now: Instant::now(), calendar: unix_millis() }
    }

    /// The time since the last lap. A suspended machine stops the steady clock, but not the other.
    pub fn lap(&mut self) -> Duration {
        let last = std::mem::replace(self, Self::start());
        let steady = self.now - last.now;
        let calendar = Duration::from_millis(self.calendar.saturating_sub(last.calendar));
        if calendar > steady + Duration::from_secs(1) { calendar } else { steady }
    }
}
