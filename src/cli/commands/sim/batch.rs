//! `--games`: many games on every core, printed in order of seed.
//!
//! A thread takes a share of the games at a time. A share grows until it is some milliseconds of
//! work, so that tiny games do not each pay for the lock and for a write.

use super::simulation::{GameEnd, GameResult, Simulation};
use super::summary::Summary;
use crate::cli::failure::{Failure, tell};
use crate::cli::output::Output;
use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::ops::Range;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

const SHARE_TIME: Duration = Duration::from_millis(4);
const CLEAR_LINE: &str = "\r\x1b[K";

struct Batch<'a> {
    simulation: &'a Simulation,
    first_seed: u64,
    games: u64,
    shows_progress: bool,
    ledger: Mutex<Ledger>,
}

/// Games that one thread plays in a row.
struct Share {
    /// Counts the shares of the batch from 0.
    number: u64,
    games: Range<u64>,
}

#[derive(Default)]
struct PlayedShare {
    lines: Output,
    results: Vec<GameResult>,
    /// What cut the share short.
    failure: Option<Failure>,
}

#[derive(Default)]
struct Ledger {
    games_taken: u64,
    shares_printed: u64,
    /// A place for each share that is taken and not yet printed.
    waiting: VecDeque<Option<PlayedShare>>,
    output: Output,
    summary: Summary,
    failure: Option<Failure>,
}

pub fn play(simulation: &Simulation, first_seed: u64, games: u64) -> Result<(), Failure> {
    let mut ledger = if simulation.is_traced {
        play_in_turn(simulation, first_seed, games)
    } else {
        play_side_by_side(simulation, first_seed, games)
    };
    let printed = ledger.output.finish();
    if let Some(failure) = ledger.failure {
        return Err(failure);
    }
    printed?;
    if ledger.summary.games() < games {
        let unfinished = ledger.summary.games() + 1;
        tell(&format!("standard input ended in game {unfinished}; only those before it count"));
    }
    _ = writeln!(io::stderr(), "{}", ledger.summary);
    if simulation.rules.snakes() > 1 || !simulation.lineup.commands.is_empty() {
        _ = write!(io::stderr(), "{}", ledger.summary.table(simulation));
    }
    Ok(())
}

/// Games that print as they go cannot overlap.
fn play_in_turn(simulation: &Simulation, first_seed: u64, games: u64) -> Ledger {
    let mut ledger = Ledger::default();
    for index in 0..games {
        match simulation.play(first_seed.wrapping_add(index), &mut ledger.output) {
            Ok(GameEnd::Finished(result)) => ledger.summary.add(result),
            Ok(GameEnd::InputEnded) => break,
            Err(failure) => ledger.failure = Some(failure),
        }
        if ledger.should_stop(simulation) {
            break;
        }
    }
    ledger
}

fn play_side_by_side(simulation: &Simulation, first_seed: u64, games: u64) -> Ledger {
    let shows_progress = io::stderr().is_terminal();
    let batch = Batch { simulation, first_seed, games, shows_progress, ledger: Mutex::default() };
    let cores = thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
    thread::scope(|scope| {
        for _ in 1..cores.min(games) {
            scope.spawn(|| batch.work());
        }
        batch.work();
    });
    batch.show_progress("");
    batch.ledger.into_inner().unwrap_or_else(PoisonError::into_inner)
}

impl Ledger {
    fn should_stop(&self, simulation: &Simulation) -> bool {
        self.failure.is_some() || simulation.is_unwanted(&self.output)
    }

    /// Takes the shares that no earlier one holds up.
    fn enter_finished_shares(&mut self) {
        while self.failure.is_none()
            && let Some(share) = self.waiting.front_mut().and_then(Option::take)
        {
            self.waiting.pop_front();
            self.shares_printed += 1;
            self.output.append(share.lines);
            for result in share.results {
                self.summary.add(result);
            }
            self.failure = share.failure;
        }
    }
}

impl Batch<'_> {
    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self) {
        let mut size = 1;
        while let Some(share) = self.take_share(size) {
            let began = Instant::now();
            let played = self.play_share(&share);
            size = if began.elapsed() < SHARE_TIME { size * 2 } else { size.div_ceil(2) };
            self.hand_in(&share, played);
        }
    }

    fn take_share(&self, size: u64) -> Option<Share> {
        let mut ledger = self.ledger();
        let first = ledger.games_taken;
        if first == self.games || ledger.should_stop(self.simulation) {
            return None;
        }
        let number = ledger.shares_printed + ledger.waiting.len() as u64;
        ledger.games_taken += size.min(self.games - first);
        ledger.waiting.push_back(None);
        Some(Share { number, games: first..ledger.games_taken })
    }

    fn play_share(&self, share: &Share) -> PlayedShare {
        let mut played = PlayedShare::default();
        for index in share.games.clone() {
            match self.simulation.play(self.first_seed.wrapping_add(index), &mut played.lines) {
                Ok(GameEnd::Finished(result)) => played.results.push(result),
                Ok(GameEnd::InputEnded) => break,
                Err(failure) => {
                    played.failure = Some(failure);
                    break;
                }
            }
        }
        played
    }

    fn hand_in(&self, share: &Share, played: PlayedShare) {
        let mut ledger = self.ledger();
        let place = share.number - ledger.shares_printed;
        ledger.waiting[place as usize] = Some(played);
        ledger.enter_finished_shares();
        self.show_progress("");
        ledger.output.flush();
        self.show_progress(&format!("{} of {} games", ledger.summary.games(), self.games));
    }

    fn show_progress(&self, text: &str) {
        if self.shows_progress {
            _ = io::stderr().write_all(format!("{CLEAR_LINE}{text}").as_bytes());
        }
    }
}
