//! Days of the UTC calendar.

use std::fmt;

const SECONDS_PER_DAY: u64 = 86_400;
const EPOCH_YEAR: u32 = 1970;
const LAST_YEAR: u32 = 9999;

/// Days since the first of January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Date(pub u32);

fn month_lengths(year: u32) -> [u32; 12] {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    [31, 28 + u32::from(leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
}

/// The year, the number and the length of every month.
fn months() -> impl Iterator<Item = (u32, u32, u32)> {
    let of_year =
        |year| (1..).zip(month_lengths(year)).map(move |(month, days)| (year, month, days));
    (EPOCH_YEAR..=LAST_YEAR).flat_map(of_year)
}

impl Date {
    pub fn from_unix_seconds(seconds: u64) -> Self {
        Self(u32::try_from(seconds / SECONDS_PER_DAY).unwrap_or(u32::MAX))
    }

    pub(super) fn parse(text: &str) -> Result<Self, String> {
        let parts: Vec<Option<u32>> = text.splitn(3, '-').map(|part| part.parse().ok()).collect();
        let mut days_before = 0;
        if let [Some(year), Some(month), Some(day)] = parts[..] {
            for (this_year, this_month, days) in months() {
                if (this_year, this_month) == (year, month) && (1..=days).contains(&day) {
                    return Ok(Self(days_before + day - 1));
                }
                days_before += days;
            }
        }
        Err("expected a date as YYYY-MM-DD".into())
    }
}

impl fmt::Display for Date {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut day = self.0;
        for (year, month, days) in months() {
            if day < days {
                return write!(out, "{year}-{month:02}-{:02}", day + 1);
            }
            day -= days;
        }
        write!(out, "{LAST_YEAR}-12-31")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_match_the_calendar_both_ways() {
        for (seconds, text) in
            [(0, "1970-01-01"), (951_782_400, "2000-02-29"), (1_799_024_130, "2027-01-04")]
        {
            let date = Date::from_unix_seconds(seconds);
            assert_eq!(date.to_string(), text);
            assert_eq!(Date::parse(text), Ok(date));
        }
        assert!(Date::parse("2100-02-29").is_err());
    }
}
