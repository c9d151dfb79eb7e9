//! Standard output.

use super::failure::Failure;
use super::flag::Flag;
use crate::format::json::{self, LineOptions};
use crate::game::Game;
use std::io::{self, Write};

pub const TRACE: Flag = Flag::switch("trace", "print every tick, and not only the last");

/// Lines wait until there are this many bytes of them.
const BUFFER_BYTES: usize = 1 << 16;

pub fn print(text: &str) -> Result<(), Failure> {
    io::stdout().write_all(text.as_bytes()).map_err(|error| Failure::of_output(&error))
}

/// Lines on their way out. A failure to write is kept for later, because a game that is being
/// recorded must go on without its reader.
#[derive(Default)]
pub struct Output {
    waiting: Vec<u8>,
    error: Option<io::Error>,
}

impl Output {
    pub fn add_tick(&mut self, game: &Game, is_cut_off: bool) {
        if !self.has_failed() {
            let options = LineOptions { reader_seat: None, is_cut_off };
            json::write_tick(&mut self.waiting, game, options);
        }
    }

    /// Adds the lines that wait in `other`.
    pub fn append(&mut self, mut other: Self) {
        self.waiting.append(&mut other.waiting);
    }

    pub fn flush_if_full(&mut self) {
        if self.waiting.len() >= BUFFER_BYTES {
            self.flush();
        }
    }

    pub fn flush(&mut self) {
        if !self.has_failed() {
            self.error = io::stdout().write_all(&self.waiting).err();
        }
        self.waiting.clear();
    }

    pub fn has_failed(&self) -> bool {
        self.error.is_some()
    }

    /// Prints what is left, and fails if any line was lost.
    pub fn finish(&mut self) -> Result<(), Failure> {
        self.flush();
        match &self.error {
            Some(error) => Err(Failure::of_output(error)),
            None => Ok(()),
        }
    }
}
