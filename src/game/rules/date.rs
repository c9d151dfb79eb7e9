//! Days of the UTC calendar.

use crate::game::text::{ValueError, number};
use std::fmt;
use std::time::Duration;

const SECONDS_PER_DAY: u64 = 86_400;
const EPOCH_YEAR: u32 = 1970;
const LAST_YEAR: u32 = 9999;

/// Days since the first of January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Date(pub u32);

/// Days from the first of January 1970 to the first of a month. Month 13 is the next January.
fn days_before(year: u32, month: u32) -> u32 {
    let leap_days_through = |year: u32| year / 4 - year / 100 + year / 400;
    let leap_days = leap_days_through(year - u32::from(month <= 2)) - leap_days_through(EPOCH_YEAR);
    let usual_days = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];
    365 * (year - EPOCH_YEAR) + leap_days + usual_days[month as usize - 1]
}

impl Date {
    pub fn from_unix_seconds(seconds: u64) -> Self {
        let last = days_before(LAST_YEAR, 13) - 1;
        Self((seconds / SECONDS_PER_DAY).min(last.into()) as u32)
    }

    pub fn parse(text: &str) -> Result<Self, ValueError> {
        let mut parts = text.splitn(3, '-');
        let mut next_part = |range| number(parts.next().unwrap_or_default(), range);
        if let Ok(year) = next_part(EPOCH_YEAR..=LAST_YEAR)
            && let Ok(month) = next_part(1..=12)
            && let Ok(day) = next_part(1..=days_before(year, month + 1) - days_before(year, month))
        {
            return Ok(Self(days_before(year, month) + day - 1));
        }
        Err(ValueError::Date)
    }
}

impl Date {
    /// The time from the start of 1970 to its midnight.
    pub fn end(self) -> Duration {
        Duration::from_secs((u64::from(self.0) + 1) * SECONDS_PER_DAY)
    }

    /// From 0 for Monday.
    pub fn weekday(self) -> usize {
        // 1970 began on a Thursday.
        (self.0 as usize + 3) % 7
    }

    /// The year, and the month and the day from 1.
    pub fn parts(self) -> (u32, u32, u32) {
        let mut year = EPOCH_YEAR + self.0 / 365;
        while days_before(year, 1) > self.0 {
            year -= 1;
        }
        let mut month = 12;
        while days_before(year, month) > self.0 {
            month -= 1;
        }
        (year, month, self.0 - days_before(year, month) + 1)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(out, "{year}-{month:02}-{day:02}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_match_the_calendar_both_ways() {
        for (seconds, text) in [
            (0, "1970-01-01"),
            (951_782_400, "2000-02-29"),
            (1_799_024_130, "2027-01-04"),
            (253_402_214_400, "9999-12-31"),
        ] {
            let date = Date::from_unix_seconds(seconds);
            assert_eq!(date.to_string(), text);
            assert_eq!(Date::parse(text), Ok(date));
        }
        assert!(Date::parse("2100-02-29").is_err());
    }
}
