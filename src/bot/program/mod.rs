//! People's own bots: programs that read a line of JSON and answer with a letter.
//!
//! On each tick, [`Programs::show`] sends the line, and [`Programs::steer`] takes the answers. All
//! the programs think at once. A caller that must not wait asks [`Programs::have_answered`] first.

mod forfeit;
mod link;

pub use forfeit::{Forfeit, ForfeitReason};

use crate::format::json::{self, LineOptions};
use crate::format::moves::Move;
use crate::game::Game;
use link::Link;
use std::ffi::OsString;
use std::io;
use std::ops::Range;
use std::time::{Duration, Instant};

/// What a program is given for starting up, on top of its first move.
const START_UP_TIME: Duration = Duration::from_secs(5);

/// How long a program has to end by itself after its last line.
const PARTING_TIME: Duration = Duration::from_secs(1);

/// The programs that a game is to have. It comes from the command line, and never from a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lineup {
    /// For the system's shell, in order of seat.
    pub commands: Vec<OsString>,
    pub first_seat: usize,
    pub move_time: Duration,
}

/// The running programs of one game. Dropping it ends them at once.
#[derive(Default)]
pub struct Programs {
    /// Those that have not forfeited.
    running: Vec<Program>,
    move_time: Duration,
    line: Vec<u8>,
}

struct Program {
    seat: usize,
    link: Link,
    question: Option<PendingQuestion>,
}

/// A line that is still to be answered.
#[derive(Clone, Copy)]
struct PendingQuestion {
    deadline: Instant,
    allowed: Duration,
}

impl Lineup {
    /// What a replay calls a program. Its command may hold a secret, and a replay may be shared.
    pub const REPLAY_NAME: &str = "program";

    pub fn seats(&self) -> Range<usize> {
        self.first_seat..self.first_seat + self.commands.len()
    }
}

impl Programs {
    pub fn start(lineup: &Lineup) -> io::Result<Self> {
        let mut running = Vec::new();
        for (seat, command) in lineup.seats().zip(&lineup.commands) {
            running.push(Program { seat, link: Link::start(command)?, question: None });
        }
        Ok(Self { running, move_time: lineup.move_time, line: Vec::new() })
    }

    /// Sends the tick that the game is on, and starts the clock. Call it once for each tick.
    /// `is_cut_off` says that the game will go no further, though it is not over.
    pub fn show(&mut self, game: &Game, is_cut_off: bool) {
        let state = game.state();
        for program in &mut self.running {
            self.line.clear();
            let options = LineOptions { reader_seat: Some(program.seat), is_cut_off };
            json::write_tick(&mut self.line, game, options);
            program.link.send(&self.line);
            if !state.is_over() && !is_cut_off && state.snake(program.seat).is_alive() {
                let start_up_time = if state.ticks == 0 { START_UP_TIME } else { Duration::ZERO };
                let allowed = self.move_time + start_up_time;
                program.question =
                    Some(PendingQuestion { deadline: Instant::now() + allowed, allowed });
            }
        }
    }

    /// Whether every program has answered or run out of time, so that `steer` will not wait. This
    /// waits no longer than `patience` for each.
    pub fn have_answered(&self, patience: Duration) -> bool {
        self.running.iter().all(|program| program.has_answered(patience))
    }

    /// Waits for the answers, and makes each one's turn. A program that forfeits is ended, and its
    /// snake crashes on the next tick.
    pub fn steer(&mut self, game: &mut Game) -> Vec<Forfeit> {
        let mut forfeits = Vec::new();
        for program in &mut self.running {
            let seat = program.seat;
            match program.take_move() {
                Ok(Move::Turn(way)) => game.steer(seat, way),
                Ok(Move::KeepGoing) => {}
                Err(reason) => {
                    game.forfeit(seat);
                    forfeits.push(Forfeit { seat, tick: game.state().ticks, reason });
                }
            }
        }
        for forfeit in &forfeits {
            self.running.retain(|program| program.seat != forfeit.seat);
        }
        forfeits
    }

    /// Ends the programs' input, waits a moment for them to exit, and then ends them.
    pub fn finish(&mut self) {
        for program in &self.running {
            program.link.close();
        }
        if !self.running.is_empty() {
            let deadline = Instant::now() + PARTING_TIME;
            for program in self.running.drain(..) {
                program.link.wait_for_exit(deadline);
            }
        }
    }
}

impl Program {
    fn has_answered(&self, patience: Duration) -> bool {
        let Some(question) = self.question else {
            return true;
        };
        let now = Instant::now();
        now >= question.deadline || self.link.has_answer_by(now + patience)
    }

    fn take_move(&mut self) -> Result<Move, ForfeitReason> {
        let Some(PendingQuestion { deadline, allowed }) = self.question.take() else {
            return Ok(Move::KeepGoing);
        };
        match self.link.take_answer(deadline) {
            Some(answer) if answer.arrival <= deadline => answer.content,
            _ => Err(ForfeitReason::TooSlow { allowed }),
        }
    }
}
