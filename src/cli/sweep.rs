//! `snake sim --games`: many games on every core, printed in order of seed, and their summary.

use super::Failure;
use super::json::JsonLines;
use super::sim::Sim;
use crate::game::{GameState, Status};
use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;

const CLEAR_LINE: &str = "\r\x1b[K";

/// What is kept of a game until the games before it are printed.
struct Finished {
    lines: JsonLines,
    won: bool,
    ticks: u64,
    score: u64,
}

struct Sweep {
    sim: Sim,
    first_seed: u64,
    games: u64,
    shows_progress: bool,
    ledger: Mutex<Ledger>,
}

#[derive(Default)]
struct Ledger {
    /// A place for each game that has been started and not printed.
    waiting: VecDeque<Option<Finished>>,
    printed: u64,
    wins: u64,
    ticks: Tally,
    scores: Tally,
    failure: Option<Failure>,
}

pub fn sweep(sim: Sim, first_seed: u64, games: u64) -> Result<(), Failure> {
    let cores = thread::available_parallelism().map_or(1, |cores| cores.get() as u64);
    let helpers = if sim.is_traced() { 0 } else { cores.min(games) - 1 };
    let shows_progress = io::stderr().is_terminal() && !sim.is_traced();
    let sweep =
        Arc::new(Sweep { sim, first_seed, games, shows_progress, ledger: Mutex::default() });
    let start = |sweep: Arc<Sweep>| thread::spawn(move || sweep.work());
    let threads: Vec<_> = (0..helpers).map(|_| start(sweep.clone())).collect();
    sweep.work();
    threads.into_iter().for_each(|thread| thread.join().expect("a game does not panic"));
    sweep.progress(format_args!(""));
    let Ledger { wins, ticks, scores, failure, .. } = &mut *sweep.ledger();
    if let Some(failure) = failure.take() {
        return Err(failure);
    }
    let (ticks, scores) = (ticks.describe(games), scores.describe(games));
    _ = writeln!(io::stderr(), "{games} games, {wins} wins; ticks: {ticks}; score: {scores}");
    Ok(())
}

impl Sweep {
    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    fn work(&self) {
        while let Some(index) = self.claim() {
            if let Err(failure) = self.play(index) {
                self.ledger().failure.get_or_insert(failure);
            }
        }
    }

    fn claim(&self) -> Option<u64> {
        let mut ledger = self.ledger();
        let index = ledger.printed + ledger.waiting.len() as u64;
        (index < self.games && ledger.failure.is_none()).then(|| {
            ledger.waiting.push_back(None);
            index
        })
    }

    fn play(&self, index: u64) -> Result<(), Failure> {
        let (game, lines) = self.sim.play(self.first_seed.wrapping_add(index))?;
        let state @ &GameState { status, ticks, .. } = game.state();
        let won = matches!(status, Status::Won | Status::Decided(Some(0)));
        let mut ledger = self.ledger();
        let place = (index - ledger.printed) as usize;
        ledger.waiting[place] = Some(Finished { lines, won, ticks, score: state.snake(0).score });
        while let Some(mut finished) = ledger.waiting.front_mut().and_then(Option::take) {
            ledger.waiting.pop_front();
            ledger.printed += 1;
            ledger.wins += u64::from(finished.won);
            ledger.ticks.add(finished.ticks);
            ledger.scores.add(finished.score);
            self.progress(format_args!(""));
            finished.lines.flush()?;
            self.progress(format_args!("{} of {} games", ledger.printed, self.games));
        }
        Ok(())
    }

    fn progress(&self, text: std::fmt::Arguments) {
        if self.shows_progress {
            _ = io::stderr().write_all(format!("{CLEAR_LINE}{text}").as_bytes());
        }
    }
}

#[derive(Default)]
struct Tally {
    sum: f64,
    sum_of_squares: f64,
}

impl Tally {
    fn add(&mut self, value: u64) {
        self.sum += value as f64;
        self.sum_of_squares += value as f64 * value as f64;
    }

    fn describe(&self, count: u64) -> String {
        let (count, mean) = (count as f64, self.sum / count as f64);
        let variance = (self.sum_of_squares - self.sum * mean).max(0.0) / (count - 1.0).max(1.0);
        // Printing a float as such would add 20 KB to the binary.
        let decimal = |value: f64| {
            let tenths = (value * 10.0 + 0.5) as u64;
            format!("{}.{}", tenths / 10, tenths % 10)
        };
        format!("mean {}, standard error {}", decimal(mean), decimal((variance / count).sqrt()))
    }
}
