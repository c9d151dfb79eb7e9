//! `--moves`: turns from the command line or from standard input.

use crate::format::moves::{Move, MoveError, MoveLines, parse_moves};
use std::io::{self, BufReader, Stdin};
use std::sync::{Mutex, PoisonError};

const MAX_PLAYERS: usize = 2;

pub enum MoveSource {
    /// The first snake's, one for each tick of every game.
    Listed(Vec<Move>),
    /// A line for each tick, carrying on from game to game.
    StandardInput(Mutex<MoveLines<BufReader<Stdin>>>),
}

pub enum NextMoves {
    /// In order of seat.
    Make([Move; MAX_PLAYERS]),
    ListEnded,
    InputEnded,
}

impl MoveSource {
    pub fn parse(text: &str) -> Result<Self, MoveError> {
        if text == "-" {
            let lines = MoveLines::new(BufReader::new(io::stdin()));
            return Ok(Self::StandardInput(Mutex::new(lines)));
        }
        Ok(Self::Listed(parse_moves(text)?))
    }

    pub fn come_from_input(&self) -> bool {
        matches!(self, Self::StandardInput(_))
    }

    /// A player who is given no letter keeps going.
    pub fn next(&self, ticks_played: u64, players: usize) -> Result<NextMoves, MoveError> {
        let mut moves = [Move::KeepGoing; MAX_PLAYERS];
        match self {
            Self::Listed(list) => {
                let Some(&next) = list.get(ticks_played as usize) else {
                    return Ok(NextMoves::ListEnded);
                };
                moves[0] = next;
            }
            Self::StandardInput(lines) => {
                let mut lines = lines.lock().unwrap_or_else(PoisonError::into_inner);
                let Some(line) = lines.read_line()? else {
                    return Ok(NextMoves::InputEnded);
                };
                if line.len() > players {
                    return Err(MoveError::Count { expected: players, found: line.len() });
                }
                moves[..line.len()].copy_from_slice(&line);
            }
        }
        Ok(NextMoves::Make(moves))
    }
}
