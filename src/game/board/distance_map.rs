//! Distances over the board, through wrapping edges and portals.

use super::{Board, Cell};

/// A breadth-first search whose memory can be used again.
#[derive(Clone, Default)]
pub struct DistanceMap {
    distances: Vec<u16>,
    /// Nearest first.
    reached: Vec<Cell>,
}

impl DistanceMap {
    const UNREACHED: u16 = u16::MAX;

    pub fn make_room(&mut self, board: &Board) {
        self.distances.clear();
        self.distances.resize(board.area(), Self::UNREACHED);
        self.reached.clear();
        self.reached.reserve(board.area());
    }

    /// Finds the moves from the nearest of `starts` to every cell. A wall must not be `passable`.
    pub fn measure(&mut self, board: &Board, starts: &[Cell], passable: impl Fn(Cell) -> bool) {
        self.make_room(board);
        for &start in starts {
            self.distances[usize::from(start)] = 0;
            self.reached.push(start);
        }
        let mut visited = 0;
        while let Some(&cell) = self.reached.get(visited) {
            visited += 1;
            for next in board.neighbours(cell) {
                if passable(next) && self.distance(next).is_none() {
                    self.distances[usize::from(next)] = self.distances[usize::from(cell)] + 1;
                    self.reached.push(next);
                }
            }
        }
    }

    pub fn distance(&self, cell: Cell) -> Option<u16> {
        Some(self.distances[usize::from(cell)]).filter(|&moves| moves != Self::UNREACHED)
    }

    pub fn into_reached(self) -> Vec<Cell> {
        self.reached
    }
}
