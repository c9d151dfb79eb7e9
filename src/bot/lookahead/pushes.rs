//! Which pushes bring a crate nearer to its plate.

use crate::game::{Board, Crate, Direction, DistanceMap, GameState, measure_pushes};

pub struct PushFinder(DistanceMap);

impl PushFinder {
    pub fn new(state: &GameState) -> Self {
        let needs_room = state.crates.capacity() > 0;
        Self(DistanceMap::new(if needs_room { state.board.area() } else { 0 }))
    }

    /// Whether a push each way is a good one, in the order of [`Direction::ALL`].
    pub fn good_pushes(&mut self, board: &Board, pushed: Crate) -> [bool; 4] {
        measure_pushes(board, &mut self.0, pushed);
        let is_near_plate = self.0.has_reached(pushed.cell);
        let remaining = |cell| {
            if is_near_plate {
                return self.0.moves_to(cell);
            }
            let (columns, rows) = board.gap(cell, pushed.plate);
            (columns + rows) as u32
        };
        Direction::ALL.map(|way| {
            let beyond = board.neighbour(pushed.cell, way);
            let behind = board.neighbour(pushed.cell, way.opposite());
            let has_room = board.is_passable(beyond) && board.is_passable(behind);
            has_room && remaining(beyond) < remaining(pushed.cell)
        })
    }
}
