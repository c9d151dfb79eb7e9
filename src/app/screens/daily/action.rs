//! What the daily's screen can be asked to do.

use crate::game::Date;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Play,
    /// Shows this day's daily.
    Pick(Date),
    /// Back or on by one.
    TurnMonth(i32),
    // These are about the best game of the day that is showing.
    Watch,
    Race,
    OpenTable,
}
