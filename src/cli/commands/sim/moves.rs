//! `--moves`: turns from the command line or from standard input.

use crate::format::moves::{Move, MoveError, MoveLines, parse_moves};
use std::io::{self, BufReader, Stdin};
use std::sync::{Mutex, PoisonError};

pub enum Moves {
    /// One for each tick of every game.
    Listed(Vec<Move>),
    /// A line for each tick, carrying on from game to game.
    StandardInput(Mutex<MoveLines<BufReader<Stdin>>>),
}

pub enum NextMove {
    Make(Move),
    ListEnded,
    InputEnded,
}

impl Moves {
    pub fn parse(text: &str) -> Result<Self, MoveError> {
        if text == "-" {
            let lines = MoveLines::new(BufReader::new(io::stdin()));
            return Ok(Self::StandardInput(Mutex::new(lines)));
        }
        Ok(Self::Listed(parse_moves(text)?))
    }

    pub fn next(&self, ticks_played: u64) -> Result<NextMove, MoveError> {
        match self {
            Self::Listed(moves) => match moves.get(ticks_played as usize) {
                Some(&next) => Ok(NextMove::Make(next)),
                None => Ok(NextMove::ListEnded),
            },
            Self::StandardInput(lines) => {
                let mut lines = lines.lock().unwrap_or_else(PoisonError::into_inner);
                let Some(moves) = lines.read_line()? else {
                    return Ok(NextMove::InputEnded);
                };
                match moves[..] {
                    [] => Ok(NextMove::Make(Move::KeepGoing)),
                    [next] => Ok(NextMove::Make(next)),
                    _ => Err(MoveError::Count { expected: 1, found: moves.len() }),
                }
            }
        }
    }
}
