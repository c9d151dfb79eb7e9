//! How well a game went, in the measure of its goal.

use super::outcome::Outcome;
use crate::format::PlayTime;
use crate::game::{Goal, Rules, Status};
use std::cmp::Ordering;
use std::fmt;

/// The greater is the better: more points, or less time. Any time is better than any points, as a
/// Sprint that was finished is better than one that was not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Performance {
    Points(u64),
    /// The time of a Sprint that was won, or of a round that the first snake won.
    Time {
        millis: u64,
    },
}

impl Performance {
    pub fn of(rules: &Rules, outcome: &Outcome) -> Self {
        match (rules.goal, outcome.status) {
            (Goal::Sprint(_), Status::Won) | (_, Status::Decided(Some(0))) => {
                Self::Time { millis: outcome.millis }
            }
            _ => Self::Points(outcome.score),
        }
    }
}

impl Ord for Performance {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Points(one), Self::Points(other)) => one.cmp(other),
            (Self::Time { millis: one }, Self::Time { millis: other }) => other.cmp(one),
            (Self::Time { .. }, Self::Points(_)) => Ordering::Greater,
            (Self::Points(_), Self::Time { .. }) => Ordering::Less,
        }
    }
}

impl PartialOrd for Performance {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Such as `420` or `0:41.25`.
impl fmt::Display for Performance {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Points(points) => write!(out, "{points}"),
            Self::Time { millis } => write!(out, "{:.2}", PlayTime::from_millis(millis)),
        }
    }
}
