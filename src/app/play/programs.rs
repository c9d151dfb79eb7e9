//! People's own programs in a live game. A slow one holds up the tick, and never the picture.

use super::seats::Seat;
use crate::app::task;
use crate::bot::program::{Forfeit, ForfeitReason, Lineup, Programs};
use crate::game::Game;
use std::mem;
use std::ops::Range;
use std::time::{Duration, Instant};

/// A frame waits this long for answers, so that fast-forward can play many ticks in one.
const PATIENCE: Duration = Duration::from_millis(1);
/// How often a tick that is held up asks again.
const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// A shorter wait than this needs no explaining.
const LONG_WAIT: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct SeatedPrograms {
    programs: Programs,
    seats: Range<usize>,
    forfeits: Vec<Forfeit>,
    /// When a tick fell due that they have not answered yet.
    held_up_since: Option<Instant>,
}

impl SeatedPrograms {
    pub fn start(lineup: &Lineup, game: &Game) -> Result<Self, String> {
        let mut programs =
            Programs::start(lineup).map_err(|error| format!("Cannot start a program: {error}"))?;
        programs.show(game, false);
        Ok(Self { programs, seats: lineup.seats(), ..Self::default() })
    }

    pub fn seat(&self, index: usize) -> Option<Seat> {
        if self.seats.contains(&index) {
            Some(Seat::Program(index - self.seats.start))
        } else {
            None
        }
    }

    /// Ask when a tick is due. It must not be played until this is true.
    pub fn allow_tick(&mut self) -> bool {
        if self.programs.have_answered(PATIENCE) {
            self.held_up_since = None;
            return true;
        }
        self.held_up_since.get_or_insert_with(Instant::now);
        false
    }

    /// The least time until it is worth asking again.
    pub fn time_to_answer(&self) -> Duration {
        if self.held_up_since.is_some() { POLL_INTERVAL } else { Duration::ZERO }
    }

    pub fn are_slow(&self) -> bool {
        self.held_up_since.is_some_and(|since| since.elapsed() >= LONG_WAIT)
    }

    pub fn before_tick(&mut self, game: &mut Game) {
        self.forfeits.append(&mut self.programs.steer(game));
    }

    pub fn after_tick(&mut self, game: &mut Game) {
        if self.seats.is_empty() {
            return;
        }
        game.stall_if_starved();
        self.programs.show(game, false);
        if game.state().is_over() {
            // They are given a moment to end by themselves, which the window must not wait for.
            let mut programs = mem::take(&mut self.programs);
            task::run(Duration::ZERO, Box::new(move || programs.finish()));
        }
    }

    /// Why the program in `seat` lost its snake, if it forfeited.
    pub fn describe_forfeit(&self, seat: usize) -> Option<String> {
        let name = self.seat(seat)?;
        let forfeit = self.forfeits.iter().find(|forfeit| forfeit.seat == seat)?;
        Some(match forfeit.reason {
            ForfeitReason::TooSlow { .. } => format!("{name} did not answer in time."),
            ForfeitReason::WrongAnswer(_) => format!("{name} gave a wrong answer."),
            ForfeitReason::Exited => format!("{name} ended without an answer."),
        })
    }
}
