//! Which of its neighbours a wall joins.

/// A bit for each of the eight cells around.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Joins(u8);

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
        let mut bits = 0;
        for (index, (dx, dy)) in AROUND.into_iter().enumerate() {
            let x = x.wrapping_add_signed(dx as isize);
            let y = y.wrapping_add_signed(dy as isize);
            if x < size.0 && y < size.1 && is_wall(x, y) {
                bits |= 1 << index;
            }
        }
        Self(bits)
    }

    pub fn has(self, step: (i32, i32)) -> bool {
        let index = AROUND.iter().position(|&other| other == step);
        index.is_some_and(|index| self.0 >> index & 1 == 1)
    }

    /// The corners in which two arms of the wall meet, with floor between them.
    pub fn inner_corners(self) -> impl Iterator<Item = (i32, i32)> {
        let corners = AROUND[4..].iter().copied();
        corners
            .filter(move |&(dx, dy)| self.has((dx, 0)) && self.has((0, dy)) && !self.has((dx, dy)))
    }

    pub fn digest(self) -> u8 {
        !self.0
    }
}
