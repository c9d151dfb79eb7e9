//! A breadth-first flood from one head or several, which enters a body's cell only if the tail
//! will have left it by then. With several heads, each cell goes to the first to get there.

use super::{Forecast, Square, onward};
use crate::game::{Board, Cell, Direction};

/// A snake's arrival at a cell.
#[derive(Clone, Copy)]
pub struct Step {
    pub cell: Cell,
    pub way: Direction,
    pub seat: u8,
    /// The moves from the head, this one included.
    pub moves: u32,
}

impl Step {
    /// Whether the snake's own body is on `square` now, whether or not it leaves in time.
    #[inline]
    pub fn meets_own_body(self, square: Square, opens_at: u32) -> bool {
        opens_at > 0 && matches!(square, Square::Trail { seat, .. } if seat == self.seat)
    }
}

/// What the flood is to do about a step.
pub enum Flow {
    /// Spread through the cell, if it is free in time.
    Through,
    Around,
    Stop,
}

pub struct Flood {
    /// The way by which each flooded cell was entered.
    entries: Vec<Option<Direction>>,
    /// Nearest first.
    steps: Vec<Step>,
}

impl Flood {
    pub fn new(board: &Board) -> Self {
        Self { entries: vec![None; board.area()], steps: Vec::with_capacity(board.area()) }
    }

    /// Floods from the heads in `seats`, of which the earlier wins a tie. `guide` is shown each
    /// step onto floor that is not flooded yet, with what is there and the move at which that
    /// opens. Returns the step at which it says to stop.
    #[inline]
    pub fn spread(
        &mut self,
        board: &Board,
        forecast: &Forecast,
        seats: &[usize],
        mut guide: impl FnMut(Step, Square, u32) -> Flow,
    ) -> Option<Step> {
        self.start(forecast, seats);
        let mut visited = 0;
        while let Some(&from) = self.steps.get(visited) {
            visited += 1;
            let neighbours = board.neighbours(from.cell);
            for way in onward(from.way) {
                let cell = neighbours[way as usize];
                if self.entries.get(usize::from(cell)) != Some(&None) {
                    continue;
                }
                let square = forecast.square(cell);
                if square == Square::Wall {
                    continue;
                }
                let step = Step { cell, way, seat: from.seat, moves: from.moves + 1 };
                let opens_at = forecast.opens_at(square);
                match guide(step, square, opens_at) {
                    Flow::Through if step.moves >= opens_at => self.enter(step),
                    Flow::Through | Flow::Around => {}
                    Flow::Stop => return Some(step),
                }
            }
        }
        None
    }

    /// The cells that the last flood entered, heads included.
    pub fn size(&self) -> usize {
        self.steps.len()
    }

    /// The way to a step of the last flood, from that step back to the first move.
    pub fn trace(&self, board: &Board, last: Step) -> impl Iterator<Item = Step> {
        std::iter::successors(Some(last), |step| {
            if step.moves == 1 {
                return None;
            }
            let cell = board.neighbour(step.cell, step.way.opposite());
            let way = self.entries[usize::from(cell)]?;
            Some(Step { cell, way, moves: step.moves - 1, ..*step })
        })
    }

    fn start(&mut self, forecast: &Forecast, seats: &[usize]) {
        for step in self.steps.drain(..) {
            self.entries[usize::from(step.cell)] = None;
        }
        for &seat in seats {
            let body = forecast.body(seat);
            self.enter(Step { cell: body.head, way: body.moved, seat: seat as u8, moves: 0 });
        }
    }

    #[inline]
    fn enter(&mut self, step: Step) {
        self.entries[usize::from(step.cell)] = Some(step.way);
        self.steps.push(step);
    }
}
