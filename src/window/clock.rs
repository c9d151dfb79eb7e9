//! The real time.

use crate::game::Date;
use std::time::{Duration, Instant, SystemTime};

/// The calendar must gain this much on the steady clock to show that the machine has slept.
const SUSPENSION: Duration = Duration::from_secs(1);

pub fn since_1970() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub fn today() -> Date {
    Date::from_unix_seconds(since_1970().as_secs())
}

/// Both clocks, as they stood at the latest lap.
pub struct Clock {
    steady: Instant,
    calendar: Duration,
}

impl Clock {
    pub fn start() -> Self {
        Self { steady: Instant::now(), calendar: since_1970() }
    }

    pub fn now(&self) -> Instant {
        self.steady
    }

    pub fn date_time(&self) -> Duration {
        self.calendar
    }

    /// The time since the last lap. A suspended machine stops the steady clock, but not the other.
    pub fn lap(&mut self) -> Duration {
        let last = std::mem::replace(self, Self::start());
        let steady = self.steady - last.steady;
        let calendar = self.calendar.saturating_sub(last.calendar);
        if calendar > steady + SUSPENSION { calendar } else { steady }
    }
}
