//! The `cycle` bot: one fixed tour through every cell.

use crate::game::{Board, Cell, Direction, Position};

pub struct Tour {
    ways: Vec<Direction>,
}

impl Tour {
    /// Picks a tour that does not lead into the starting body.
    pub fn new(position: &Position, seat: usize) -> Result<Self, String> {
        let board = &position.board;
        let (width, height) = (board.width(), board.height());
        if width % 2 == 1 && height % 2 == 1 {
            return Err(format!(
                "the cycle bot needs a board with an even side, not {width}x{height}"
            ));
        }
        let tours = (0..8).filter_map(|variant| Self::comb(board, variant));
        let best = tours.max_by_key(|tour| tour.safe_moves(position, seat));
        Ok(best.expect("a board with an even side has a comb"))
    }

    #[inline]
    pub fn way_from(&self, cell: Cell) -> Direction {
        self.ways[usize::from(cell)]
    }

    /// Sweeps row after row and returns up the first column. The bits of `variant` mirror that
    /// left to right, top to bottom, and across the diagonal.
    fn comb(board: &Board, variant: u8) -> Option<Self> {
        let [mirror_x, mirror_y, transpose] = [1, 2, 4].map(|bit| variant & bit != 0);
        let oriented = |(x, y)| if transpose { (y, x) } else { (x, y) };
        let (columns, rows) = oriented((board.width(), board.height()));
        let way_from = |cell| {
            let (x, y) = oriented(board.xy(cell));
            let x = if mirror_x { columns - 1 - x } else { x };
            let y = if mirror_y { rows - 1 - y } else { y };
            let way = match (x, y % 2) {
                (0, _) if y > 0 => Direction::Up,
                (_, 0) if x < columns - 1 => Direction::Right,
                (_, 1) if x > 1 || y == rows - 1 => Direction::Left,
                _ => Direction::Down,
            };
            let mirrored = if way.delta().0 != 0 { mirror_x } else { mirror_y };
            let way = if mirrored { way.opposite() } else { way };
            if transpose { Direction::from_bits(3 - way as u8) } else { way }
        };
        (rows % 2 == 0).then(|| Self { ways: board.cells().map(way_from).collect() })
    }

    /// The moves before the tour first meets the starting body, which may have grown by then.
    fn safe_moves(&self, position: &Position, seat: usize) -> usize {
        let board = &position.board;
        let onward = |&cell: &Cell| Some(board.beside(cell, self.way_from(cell).delta()));
        let path = std::iter::successors(Some(position.snake(seat).head), onward);
        path.skip(1).take_while(|&cell| board.is_open(cell)).count()
    }
}
