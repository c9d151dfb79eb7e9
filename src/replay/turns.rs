//! One snake's turns, and their text: `12U3LD` is up on tick 12, left on 15 and down on 16.

use super::MAX_REPLAY_TICKS;
use crate::game::Direction;
use std::fmt::Write;

/// A line ends after the turn that reaches this length.
const LINE_LENGTH: usize = 64;

/// Each is the tick, above two bits of direction.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Turns(Vec<u32>);

impl Turns {
    pub fn push(&mut self, tick: u64, way: Direction) {
        self.0.push((tick as u32) << 2 | way as u32);
    }

    pub fn get(&self, index: usize) -> Option<(u64, Direction)> {
        self.0.get(index).map(|&turn| (u64::from(turn >> 2), Direction::from_bits(turn as u8)))
    }

    pub fn last_tick(&self) -> u64 {
        self.0.last().map_or(0, |&turn| u64::from(turn >> 2))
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
        let (mut lines, mut line, mut previous) = (Vec::new(), String::new(), 0);
        for (tick, way) in (0..).map_while(|index| self.get(index)) {
            if tick - previous > 1 {
                _ = write!(line, "{}", tick - previous);
            }
            line.push(way.letter());
            previous = tick;
            if line.len() >= LINE_LENGTH || tick == self.last_tick() {
                lines.push(std::mem::take(&mut line));
            }
        }
        lines
    }

    pub fn read_line(&mut self, line: &str) -> Result<(), String> {
        let (mut tick, mut gap) = (self.last_tick(), 0);
        for character in line.chars() {
            if let Some(digit) = character.to_digit(10) {
                gap = gap * 10 + u64::from(digit);
            } else {
                let way = Direction::from_letter(character).ok_or("expected digits and U D L R")?;
                tick += std::mem::take(&mut gap).max(1);
                self.push(tick, way);
            }
            if tick + gap > MAX_REPLAY_TICKS {
                return Err(format!("past the limit of {MAX_REPLAY_TICKS} ticks"));
            }
        }
        if gap > 0 { Err("the last turn is cut short".into()) } else { Ok(()) }
    }
}
