//! How far each cell is from the nearest food, along the lanes.

use super::lanes::Lanes;
use super::timetable::{NEVER, Time};
use crate::game::Cell;

pub struct Distances {
    moves: Vec<Time>,
    /// The cells that have a distance, nearest first, and so starting with the foods.
    reached: Vec<Cell>,
    foods: usize,
}

impl Distances {
    pub fn new(lanes: &Lanes) -> Self {
        let area = lanes.area();
        Self { moves: vec![NEVER; area], reached: Vec::with_capacity(area), foods: 0 }
    }

    pub fn set_foods(&mut self, lanes: &Lanes, foods: &[Cell]) {
        self.forget_all_but(0);
        for &food in foods {
            self.reach(lanes.stand_in(food), 0);
        }
        self.foods = self.reached.len();
    }

    /// Searches backwards from the foods. `passable` is asked about each move, and told the
    /// distance that it would give to the cell that it starts from.
    pub fn measure(&mut self, lanes: &Lanes, passable: impl Fn(Cell, Cell, Time) -> bool) {
        self.forget_all_but(self.foods);
        let mut visited = 0;
        while let Some(&to) = self.reached.get(visited) {
            visited += 1;
            let moves = self.of(to) + 1;
            for from in lanes.sources(to) {
                if self.of(from) == NEVER && passable(from, to, moves) {
                    self.reach(from, moves);
                }
            }
        }
    }

    pub fn cells_measured(&self) -> usize {
        self.reached.len()
    }

    /// `NEVER` if no food can be reached from `cell`.
    pub fn of(&self, cell: Cell) -> Time {
        self.moves[usize::from(cell)]
    }

    pub fn is_food(&self, cell: Cell) -> bool {
        self.of(cell) == 0
    }

    fn reach(&mut self, cell: Cell, moves: Time) {
        self.moves[usize::from(cell)] = moves;
        self.reached.push(cell);
    }

    fn forget_all_but(&mut self, kept: usize) {
        for cell in self.reached.drain(kept..) {
            self.moves[usize::from(cell)] = NEVER;
        }
    }
}
