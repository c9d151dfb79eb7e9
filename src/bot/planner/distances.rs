//! How far each cell is from the nearest food, along the lanes.

use super::lanes::Lanes;
use super::timetable::Time;
use crate::game::{Cell, DistanceMap};

pub struct Distances {
    /// Starts from the foods, so they are the first cells that it has reached.
    map: DistanceMap,
    foods: usize,
}

impl Distances {
    pub fn new(lanes: &Lanes) -> Self {
        Self { map: DistanceMap::new(lanes.area()), foods: 0 }
    }

    pub fn set_foods(&mut self, lanes: &Lanes, foods: &[Cell]) {
        self.map.start_from(&[]);
        for &food in foods {
            self.map.add_start(lanes.stand_in(food));
        }
        self.foods = foods.len();
    }

    /// Searches backwards from the foods. `passable` is asked about each move, and told the
    /// distance that it would give to the cell that it starts from.
    pub fn measure(&mut self, lanes: &Lanes, passable: impl Fn(Cell, Cell, Time) -> bool) {
        self.map.keep_first(self.foods);
        let allows = |to, from, moves| passable(from, to, moves as Time);
        self.map.spread(usize::MAX, |to| lanes.sources(to), allows);
    }

    pub fn cells_measured(&self) -> usize {
        self.map.cells().len()
    }

    /// `NEVER` if no food can be reached from `cell`.
    pub fn of(&self, cell: Cell) -> Time {
        self.map.moves_to(cell) as Time
    }

    pub fn is_food(&self, cell: Cell) -> bool {
        self.of(cell) == 0
    }
}
