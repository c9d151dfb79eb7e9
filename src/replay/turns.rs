//! One snake's turns, and their text: `12U3LD` is up on tick 12, left on 15 and down on 16.

use crate::game::Direction;
use std::fmt;

pub const MAX_REPLAY_TICKS: u64 = 50_000_000;

/// A line ends after the turn that reaches this length.
const LINE_LENGTH: usize = 64;

/// The tick, above two bits of direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Turn(u32);

impl Turn {
    #[inline]
    fn tick(self) -> u64 {
        u64::from(self.0 >> 2)
    }

    #[inline]
    fn way(self) -> Direction {
        Direction::from_bits(self.0 as u8)
    }
}

/// In order of their ticks, with at most one on each.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Turns(Vec<Turn>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TurnsError {
    Character,
    TooLate,
    CutShort,
}

impl fmt::Display for TurnsError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Character => out.write_str("expected digits and U D L R"),
            Self::TooLate => write!(out, "past the limit of {MAX_REPLAY_TICKS} ticks"),
            Self::CutShort => out.write_str("the last turn is cut short"),
        }
    }
}

impl Turns {
    /// Replaces any turn on that tick or later.
    pub fn push(&mut self, tick: u64, way: Direction) {
        self.keep_until(tick - 1);
        self.0.push(Turn((tick as u32) << 2 | way as u32));
    }

    /// The turn at index `next` if it is due on `tick`, in which case `next` moves on.
    #[inline]
    pub fn take(&self, next: &mut usize, tick: u64) -> Option<Direction> {
        let turn = self.0.get(*next)?;
        if turn.tick() > tick {
            return None;
        }
        *next += 1;
        Some(turn.way())
    }

    pub fn last_tick(&self) -> u64 {
        self.0.last().map_or(0, |turn| turn.tick())
    }

    pub fn keep_until(&mut self, tick: u64) {
        while self.last_tick() > tick {
            self.0.pop();
        }
    }

    pub fn catch_up(&mut self, later: &Self) {
        self.0.extend_from_slice(&later.0[self.0.len()..]);
    }

    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        let mut line = String::new();
        let mut previous = 0;
        for turn in &self.0 {
            let gap = turn.tick() - previous;
            if gap > 1 {
                line.push_str(&gap.to_string());
            }
            line.push(turn.way().letter());
            previous = turn.tick();
            if line.len() >= LINE_LENGTH {
                lines.push(std::mem::take(&mut line));
            }
        }
        if !line.is_empty() {
            lines.push(line);
        }
        lines
    }

    pub fn read_line(&mut self, line: &str) -> Result<(), TurnsError> {
        let mut tick = self.last_tick();
        let mut gap = 0;
        for character in line.chars() {
            if let Some(digit) = character.to_digit(10) {
                gap = gap * 10 + u64::from(digit);
            } else {
                let way = Direction::from_letter(character).ok_or(TurnsError::Character)?;
                tick += gap.max(1);
                gap = 0;
                self.push(tick, way);
            }
            if tick + gap > MAX_REPLAY_TICKS {
                return Err(TurnsError::TooLate);
            }
        }
        if gap > 0 {
            return Err(TurnsError::CutShort);
        }
        Ok(())
    }
}
