//! Days and spans of time in a player's words.

use crate::game::Date;
use std::time::Duration;

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

/// `number` counts from 1.
pub fn month(number: u32) -> &'static str {
    MONTHS[number as usize - 1]
}

/// "Today", "Yesterday", "4 Jan", or "4 Jan 2027" in another year.
pub fn day(date: Date, today: Date) -> String {
    if date == today {
        return "Today".into();
    }
    if date.0 + 1 == today.0 {
        return "Yesterday".into();
    }
    let (year, month_number, day) = date.parts();
    let month = &month(month_number)[..3];
    let (this_year, _, _) = today.parts();
    if year == this_year { format!("{day} {month}") } else { format!("{day} {month} {year}") }
}

/// "8 h 20 min" or "20 min". A minute that has begun counts.
pub fn span(time: Duration) -> String {
    let minutes = time.as_secs().saturating_add(time.subsec_nanos().min(1).into()).div_ceil(60);
    match minutes / 60 {
        0 => format!("{minutes} min"),
        hours => format!("{hours} h {} min", minutes % 60),
    }
}

/// When `span` will say something else of a time that is running down.
pub fn until_span_changes(time: Duration) -> Duration {
    Duration::from_millis(time.as_millis() as u64 % 60_000 + 1)
}
