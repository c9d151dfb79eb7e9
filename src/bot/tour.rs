//! The `cycle` bot: one fixed tour through every cell.
//!
//! The tour is a comb. It sweeps row after row and returns up the first column, and if the rows do
//! not pair up, the last sweep dips into the odd one:
//!
//! ```text
//! > > > > > v
//! ^ v < < < <
//! ^ > > > > v
//! ^ v < v < v
//! ^ < ^ < ^ <
//! ```

use crate::game::{Direction, GameState};
use std::fmt;

/// A board with two odd sides, which no tour covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OddBoard {
    pub width: usize,
    pub height: usize,
}

impl fmt::Display for OddBoard {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { width, height } = self;
        write!(out, "the cycle bot needs a board with an even side, not {width}x{height}")
    }
}

impl std::error::Error for OddBoard {}

impl From<OddBoard> for String {
    fn from(error: OddBoard) -> Self {
        error.to_string()
    }
}

pub struct Tour {
    ways: Vec<Direction>,
}

impl Tour {
    /// Turns the comb so that the starting body lies along it. The snake then never meets itself,
    /// however fast it grows.
    pub fn new(state: &GameState, seat: usize) -> Result<Self, OddBoard> {
        let board = &state.board;
        let snake = state.snake(seat);
        let width = board.width();
        let height = board.height();
        if width % 2 == 1 && height % 2 == 1 {
            return Err(OddBoard { width, height });
        }
        // The body is a row, which must keep clear of the comb's spine and of its dips.
        let (head_x, head_y) = board.xy(snake.head);
        let (tail_x, _) = board.xy(snake.tail);
        let flips_x = head_x.min(tail_x) == 0;
        let flips_y = head_y >= height - 2;
        let sweeps_right = flipped(head_y, height, flips_y).is_multiple_of(2) != flips_x;
        let is_backwards = sweeps_right != (snake.heading == Direction::Right);

        let mut ways = vec![Direction::Right; board.area()];
        for y in 0..height {
            for x in 0..width {
                let mut way = comb((x, y), (width, height));
                let is_vertical = matches!(way, Direction::Up | Direction::Down);
                if (is_vertical && flips_y) || (!is_vertical && flips_x) {
                    way = way.opposite();
                }
                let mut cell =
                    board.cell_at(flipped(x, width, flips_x), flipped(y, height, flips_y));
                if is_backwards {
                    cell = board.beside(cell, way.delta());
                    way = way.opposite();
                }
                ways[usize::from(cell)] = way;
            }
        }
        Ok(Self { ways })
    }

    /// The way on from each cell.
    pub fn ways(&self) -> &[Direction] {
        &self.ways
    }
}

fn flipped(place: usize, side: usize, flips: bool) -> usize {
    if flips { side - 1 - place } else { place }
}

/// The way on from a cell of the comb, as it is drawn above.
fn comb((x, y): (usize, usize), (width, height): (usize, usize)) -> Direction {
    let in_dips = height % 2 == 1 && y >= height - 2;
    match (x % 2, y % 2) {
        _ if x == 0 && y > 0 => Direction::Up,
        (0, 0) if in_dips => Direction::Up,
        (1, 1) if in_dips => Direction::Down,
        _ if in_dips => Direction::Left,
        (_, 0) if x < width - 1 => Direction::Right,
        (_, 1) if x > 1 || y == height - 1 => Direction::Left,
        _ => Direction::Down,
    }
}
