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

use crate::game::{Cell, CellTable, Direction, GameState};

pub struct Tour {
    ways: CellTable<Direction>,
}

impl Tour {
    /// Turns the comb so that the starting body lies along it. The snake then never meets itself,
    /// however fast it grows.
    pub fn new(state: &GameState, seat: usize) -> Result<Self, String> {
        let (board, snake) = (&state.board, state.snake(seat));
        let (width, height) = (board.width(), board.height());
        if width % 2 == 1 && height % 2 == 1 {
            return Err(format!(
                "the cycle bot needs a board with an even side, not {width}x{height}"
            ));
        }
        // The body is a row, which must keep clear of the comb's spine and of its dips.
        let (head, tail) = (board.xy(snake.head), board.xy(snake.tail));
        let mirror_x = head.0.min(tail.0) == 0;
        let mirror_y = head.1 >= height - 2;
        let mirrored = |at: usize, side: usize, mirror| if mirror { side - 1 - at } else { at };
        let sweeps_right = (mirrored(head.1, height, mirror_y) % 2 == 0) != mirror_x;
        let backwards = sweeps_right != (snake.heading == Direction::Right);

        let mut ways = CellTable::filled_with(Direction::Right);
        for y in 0..height {
            for x in 0..width {
                let way = comb((x, y), (width, height));
                let mirror = if way.delta().0 == 0 { mirror_y } else { mirror_x };
                let way = if mirror { way.opposite() } else { way };
                let cell =
                    board.cell_at(mirrored(x, width, mirror_x), mirrored(y, height, mirror_y));
                match backwards {
                    true => ways[board.beside(cell, way.delta())] = way.opposite(),
                    false => ways[cell] = way,
                }
            }
        }
        Ok(Self { ways })
    }

    #[inline]
    pub fn way_from(&self, cell: Cell) -> Direction {
        self.ways[cell]
    }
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
