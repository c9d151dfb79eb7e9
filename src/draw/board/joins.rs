//! Which of its neighbours a wall joins.

/// Each has a bit for each of the eight cells around.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Joins {
    walls: u8,
    off_the_board: u8,
}

const AROUND: [(i32, i32); 8] =
    [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];

impl Joins {
    /// Of the cell at `(x, y)` on a grid of `size`. No wall is joined across an edge.
    pub fn of(
        x: usize,
        y: usize,
        size: (usize, usize),
        is_wall: &dyn Fn(usize, usize) -> bool,
    ) -> Self {
        let mut joins = Self::default();
        for (index, (dx, dy)) in AROUND.into_iter().enumerate() {
            let x = x.wrapping_add_signed(dx as isize);
            let y = y.wrapping_add_signed(dy as isize);
            if x >= size.0 || y >= size.1 {
                joins.off_the_board |= 1 << index;
            } else if is_wall(x, y) {
                joins.walls |= 1 << index;
            }
        }
        joins
    }

    pub fn has(self, step: (i32, i32)) -> bool {
        self.walls & bit(step) != 0
    }

    /// Whether the wall is part of one that runs along the edge of the board on that side.
    pub fn is_border(self, (dx, dy): (i32, i32)) -> bool {
        self.off_the_board & bit((dx, dy)) != 0 && (self.has((dy, dx)) || self.has((-dy, -dx)))
    }

    /// The corners in which two arms of the wall meet, with floor between them.
    pub fn inner_corners(self) -> impl Iterator<Item = (i32, i32)> {
        let corners = AROUND[4..].iter().copied();
        corners
            .filter(move |&(dx, dy)| self.has((dx, 0)) && self.has((0, dy)) && !self.has((dx, dy)))
    }

    pub fn digest(self) -> u8 {
        !self.walls
    }
}

fn bit(step: (i32, i32)) -> u8 {
    AROUND.iter().position(|&other| other == step).map_or(0, |index| 1 << index)
}
