//! What `--games` says of all its games together.

use super::simulation::{GameResult, Simulation};
use crate::game::text::{excerpt, plain};
use crate::game::{MAX_SNAKES, Status};
use std::fmt;

#[derive(Default)]
pub struct Summary {
    games: u64,
    wins: [u64; MAX_SNAKES],
    /// The games that nobody won or lost, which include those that were stopped early.
    draws: u64,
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
        match result.status {
            Status::Won => self.wins[0] += 1,
            Status::Decided(Some(seat)) => self.wins[usize::from(seat)] += 1,
            Status::Decided(None) | Status::Playing | Status::TimeUp => self.draws += 1,
            Status::Crashed | Status::Stalled => {}
        }
        self.ticks.add(result.ticks);
        self.scores.add(result.score);
    }

    /// A line for each seat.
    pub fn table(&self, simulation: &Simulation) -> String {
        let width = self.games.to_string().len();
        let mut table = String::new();
        for seat in 0..simulation.rules.snakes() {
            let wins = self.wins[seat];
            let draws = self.draws;
            let losses = self.games - wins - draws;
            let occupant = occupant(simulation, seat);
            table += &format!("seat {seat}: {wins:width$} wins, {draws:width$} draws, ");
            table += &format!("{losses:width$} losses  {occupant}\n");
        }
        table
    }
}

fn occupant(simulation: &Simulation, seat: usize) -> String {
    let Simulation { rules, lineup, .. } = simulation;
    if lineup.seats().contains(&seat) {
        let command = lineup.commands[seat - lineup.first_seat].to_string_lossy();
        return plain(excerpt(&command));
    }
    match simulation.bot {
        Some(kind) if seat == 0 => format!("{} bot", kind.name()),
        _ if seat < rules.players => "player".to_owned(),
        _ => format!("{} rival", rules.rival_skill.name()),
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} games, {} wins", self.games, self.wins[0])?;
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
