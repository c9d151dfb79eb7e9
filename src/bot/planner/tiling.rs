//! How a board is tiled with rooms and yards, and where the lanes run between them.
//!
//! An odd side leaves a last row or column over. The rooms beside it take it in, and their lane
//! along the wall bulges out through it.
//!
//! Of two pairs of wrapping edges, lanes cross one, which makes the board a tube. A tube can be laid
//! flat as a ring, so the tree rule holds on it. It also keeps two walls for a long body to lie
//! along: with none, the second half of a game loses all that the first has gained.

use crate::game::{Board, Cell};

#[derive(Clone, Copy)]
pub struct Tiling {
    /// The columns and the rows that pair up.
    pub width: usize,
    pub height: usize,
    pub wraps_x: bool,
    pub wraps_y: bool,
}

impl Tiling {
    pub fn new(board: &Board, crosses_edges: bool) -> Self {
        let wraps = crosses_edges && board.wraps();
        let can_wrap_x = wraps && board.width().is_multiple_of(2);
        let can_wrap_y = wraps && board.height().is_multiple_of(2);
        let wraps_x = can_wrap_x && (!can_wrap_y || board.width() >= board.height());
        Self {
            width: board.width() / 2 * 2,
            height: board.height() / 2 * 2,
            wraps_x,
            wraps_y: can_wrap_y && !wraps_x,
        }
    }

    pub fn rooms(self) -> usize {
        self.width * self.height / 4
    }

    /// Some of their numbers are not used.
    pub fn yards(self) -> usize {
        self.rooms() + 2
    }

    pub fn room_at(self, x: usize, y: usize) -> usize {
        self.block_at(x.min(self.width - 1), y.min(self.height - 1))
    }

    pub fn yard_at(self, x: usize, y: usize) -> usize {
        let is_on_near_wall = (x == 0 && !self.wraps_x) || (y == 0 && !self.wraps_y);
        let is_on_far_wall =
            (x + 1 >= self.width && !self.wraps_x) || (y + 1 >= self.height && !self.wraps_y);
        // Two facing walls make two rims, unless the other two walls join them.
        if is_on_far_wall && (self.wraps_x || self.wraps_y) {
            self.rooms() + 1
        } else if is_on_near_wall || is_on_far_wall {
            self.rooms()
        } else {
            self.block_at((x + 1) % self.width, (y + 1) % self.height)
        }
    }

    fn block_at(self, x: usize, y: usize) -> usize {
        y / 2 * (self.width / 2) + x / 2
    }

    /// Calls `link` with the two ends of every move along a lane.
    pub fn lay_lanes(self, board: &Board, link: &mut dyn FnMut(Cell, Cell)) {
        let mut lay = |path: &[(usize, usize)]| {
            for pair in path.windows(2) {
                link(board.cell_at(pair[0].0, pair[0].1), board.cell_at(pair[1].0, pair[1].1));
            }
        };
        for room in 0..self.rooms() {
            let left = room % (self.width / 2) * 2;
            let top = room / (self.width / 2) * 2;
            let right = left + 1;
            let bottom = top + 1;
            let beyond = (right + 1) % board.width();
            let below = (bottom + 1) % board.height();
            // Anticlockwise round the room, then both ways to the rooms below and to the right.
            lay(&[(right, top), (left, top), (left, bottom)]);
            if below == self.height {
                lay(&[(left, bottom), (left, below), (right, below), (right, bottom)]);
            } else {
                lay(&[(left, bottom), (right, bottom)]);
            }
            if beyond == self.width {
                lay(&[(right, bottom), (beyond, bottom), (beyond, top), (right, top)]);
            } else {
                lay(&[(right, bottom), (right, top)]);
            }
            if bottom + 1 < self.height || self.wraps_y {
                lay(&[(left, bottom), (left, below)]);
                lay(&[(right, below), (right, bottom)]);
            }
            if right + 1 < self.width || self.wraps_x {
                lay(&[(right, bottom), (beyond, bottom)]);
                lay(&[(beyond, top), (right, top)]);
            }
        }
    }
}
