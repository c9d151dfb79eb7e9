//! What `--games` says of all its games together.

use super::simulation::GameResult;
use crate::game::Status;
use std::fmt;

#[derive(Default)]
pub struct Summary {
    games: u64,
    /// The first snake's.
    wins: u64,
    ticks: Tally,
    scores: Tally,
}

/// The sums are whole numbers, so the order in which games are added cannot change them.
#[derive(Default)]
struct Tally {
    sum: u128,
    sum_of_squares: u128,
}

impl Summary {
    pub fn games(&self) -> u64 {
        self.games
    }

    pub fn add(&mut self, result: GameResult) {
        self.games += 1;
        if matches!(result.status, Status::Won | Status::Decided(Some(0))) {
            self.wins += 1;
        }
        self.ticks.add(result.ticks);
        self.scores.add(result.score);
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} games, {} wins", self.games, self.wins)?;
        if self.games > 0 {
            write!(out, "; ticks: {}", self.ticks.describe(self.games))?;
            write!(out, "; score: {}", self.scores.describe(self.games))?;
        }
        Ok(())
    }
}

impl Tally {
    fn add(&mut self, value: u64) {
        let value = u128::from(value);
        self.sum += value;
        self.sum_of_squares += value * value;
    }

    fn describe(&self, count: u64) -> String {
        let count = count as f64;
        let mean = self.sum as f64 / count;
        let squared_deviations = self.sum_of_squares as f64 - self.sum as f64 * mean;
        let variance = squared_deviations.max(0.0) / (count - 1.0).max(1.0);
        let standard_error = (variance / count).sqrt();
        format!("mean {mean:.1}, standard error {standard_error:.1}")
    }
}
