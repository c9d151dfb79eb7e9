//! A length of play, as people read it.

use std::fmt;
use std::time::Duration;

/// Prints as `m:ss`. With a precision, as in `{:.2}`, it adds up to three decimals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayTime(pub Duration);

impl PlayTime {
    pub fn from_millis(millis: u64) -> Self {
        Self(Duration::from_millis(millis))
    }
}

impl fmt::Display for PlayTime {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let seconds = self.0.as_secs();
        write!(out, "{}:{:02}", seconds / 60, seconds % 60)?;
        let decimals = out.precision().unwrap_or(0).min(3);
        if decimals > 0 {
            // A clock never shows a time that it has not reached, so this does not round.
            let fraction = self.0.subsec_millis() / 10_u32.pow(3 - decimals as u32);
            write!(out, ".{fraction:0decimals$}")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::PlayTime;

    #[test]
    fn it_shows_minutes_seconds_and_as_many_decimals_as_are_asked_for() {
        let time = PlayTime::from_millis(3_605_079);
        assert_eq!(format!("{time} {time:.1} {time:.2}"), "60:05 60:05.0 60:05.07");
    }
}
