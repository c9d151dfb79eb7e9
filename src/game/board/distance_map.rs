//! The breadth-first search that the rules and the bots share.

use super::cell::Cell;
use super::grid::Board;

/// The fewest moves from some starting cells to each other cell. Its memory is used again, and a
/// search costs only as much as it reaches.
#[derive(Default)]
pub(crate) struct DistanceMap {
    area: usize,
    /// Filled in by the first search.
    moves: Vec<u32>,
    /// Nearest first.
    reached: Vec<Cell>,
}

/// A clone has the same room and none of the results, since this is working space.
impl Clone for DistanceMap {
    fn clone(&self) -> Self {
        Self::new(self.area)
    }
}

impl DistanceMap {
    /// More than any distance, yet small enough to add to.
    pub const UNREACHED: u32 = 1 << 28;

    pub fn new(area: usize) -> Self {
        Self { area, moves: Vec::with_capacity(area), reached: Vec::with_capacity(area) }
    }

    /// Finds the moves from the nearest of `starts` to every cell. A wall must not be `passable`.
    pub fn measure(&mut self, board: &Board, starts: &[Cell], passable: impl Fn(Cell) -> bool) {
        self.start_from(starts);
        self.spread(usize::MAX, |cell| board.neighbours(cell), |_, to, _| passable(to));
    }

    /// Forgets the last search, and begins one at `starts`.
    pub fn start_from(&mut self, starts: &[Cell]) {
        // After a wide search, starting afresh is quicker than forgetting cell by cell.
        if self.reached.len() > self.area / 8 {
            self.moves.clear();
            self.reached.clear();
        }
        self.moves.resize(self.area, Self::UNREACHED);
        self.keep_first(0);
        for &start in starts {
            self.add_start(start);
        }
    }

    pub fn add_start(&mut self, cell: Cell) {
        self.reach(cell, 0);
    }

    /// Forgets all but the first `count` cells that were reached.
    pub fn keep_first(&mut self, count: usize) {
        for cell in self.reached.drain(count..) {
            self.moves[usize::from(cell)] = Self::UNREACHED;
        }
    }

    /// Searches on from the starts, and says whether it ended before reaching `limit` cells.
    /// `allows` is asked about each move to a new cell, and told the distance that it would give.
    #[inline]
    pub fn spread<Cells: IntoIterator<Item = Cell>>(
        &mut self,
        limit: usize,
        onward: impl Fn(Cell) -> Cells,
        allows: impl Fn(Cell, Cell, u32) -> bool,
    ) -> bool {
        let mut visited = 0;
        while let Some(&from) = self.reached.get(visited) {
            if self.reached.len() >= limit {
                return false;
            }
            visited += 1;
            let moves = self.moves_to(from) + 1;
            for to in onward(from) {
                let is_new = self.moves.get(usize::from(to)) == Some(&Self::UNREACHED);
                if is_new && allows(from, to, moves) {
                    self.reach(to, moves);
                }
            }
        }
        true
    }

    #[inline]
    fn reach(&mut self, cell: Cell, moves: u32) {
        self.moves[usize::from(cell)] = moves;
        self.reached.push(cell);
    }

    /// `UNREACHED` if the search did not get there.
    #[inline]
    pub fn moves_to(&self, cell: Cell) -> u32 {
        self.moves.get(usize::from(cell)).copied().unwrap_or(Self::UNREACHED)
    }

    #[inline]
    pub fn has_reached(&self, cell: Cell) -> bool {
        self.moves_to(cell) != Self::UNREACHED
    }

    /// The cells that were reached, nearest first.
    pub fn cells(&self) -> &[Cell] {
        &self.reached
    }

    /// Forgets every cell that a snake could enter but not leave. A move in `onward` must have one
    /// that leads back.
    pub fn forget_dead_ends(&mut self, onward: &dyn Fn(Cell) -> [Cell; 4]) {
        for index in 0..self.reached.len() {
            // Taking away a dead end can make one of the cell that led to it.
            let mut suspect = Some(self.reached[index]);
            while let Some(cell) = suspect.filter(|&cell| self.has_reached(cell)) {
                // With portals, two ways can lead to the same cell, or back to this one.
                let is_exit = |&next: &Cell| next != cell && self.has_reached(next);
                let mut exits = onward(cell).into_iter().filter(is_exit);
                suspect = exits.next();
                if exits.any(|other| Some(other) != suspect) {
                    break;
                }
                self.moves[usize::from(cell)] = Self::UNREACHED;
            }
        }
        let moves = &self.moves;
        self.reached.retain(|&cell| moves[usize::from(cell)] != Self::UNREACHED);
    }
}
