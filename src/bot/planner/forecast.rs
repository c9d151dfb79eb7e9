//! Estimates how soon the snake could eat on each cell, by pretending that the head can stand
//! still until its way is clear and lawful. Only a guide: real waiting takes room.

use super::distances::Distances;
use super::lanes::Lanes;
use super::timetable::{NEVER, Time, Timetable};
use crate::game::Cell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct Forecast {
    arrival: Vec<Time>,
    /// The cells reached, earliest first.
    reached: Vec<Cell>,
    waiting: BinaryHeap<Reverse<(Time, Cell)>>,
}

impl Forecast {
    pub fn new(lanes: &Lanes) -> Self {
        let area = lanes.area();
        Self {
            arrival: vec![NEVER; area],
            reached: Vec::with_capacity(area),
            waiting: BinaryHeap::with_capacity(2 * area),
        }
    }

    pub fn first_meal(&mut self, lanes: &Lanes, timetable: &Timetable, foods: &Distances) -> Time {
        self.spread(lanes, timetable, |cell, _| foods.is_food(cell))
    }

    /// The expected moves to a food that is equally likely on every free cell.
    pub fn mean_wait(&mut self, lanes: &Lanes, timetable: &Timetable) -> f32 {
        let free_cells = timetable.free_cells();
        let (mut unreached, mut total) = (free_cells, 0.0);
        let end = self.spread(lanes, timetable, |cell, time| {
            if timetable.empty_at(cell) == 0 {
                unreached -= 1;
                total += time as f32;
            }
            unreached == 0
        });
        (total + unreached as f32 * end as f32) / free_cells.max(1) as f32
    }

    fn spread(
        &mut self,
        lanes: &Lanes,
        timetable: &Timetable,
        mut ends_at: impl FnMut(Cell, Time) -> bool,
    ) -> Time {
        let Self { arrival, reached, waiting } = self;
        arrival.fill(NEVER);
        arrival[usize::from(timetable.head())] = 0;
        reached.clear();
        reached.push(timetable.head());
        waiting.clear();
        let mut frontier = 0..1;
        for time in 1..timetable.free_cells() {
            for index in frontier.clone() {
                for exit in lanes.exits(reached[index]) {
                    let opens = time.max(timetable.opens_at(exit));
                    if opens < arrival[usize::from(exit.to)] {
                        arrival[usize::from(exit.to)] = opens;
                        if opens == time {
                            reached.push(exit.to);
                        } else {
                            waiting.push(Reverse((opens, exit.to)));
                        }
                    }
                }
            }
            while let Some(&Reverse((opens, cell))) = waiting.peek()
                && opens == time
            {
                waiting.pop();
                if arrival[usize::from(cell)] == time {
                    reached.push(cell);
                }
            }
            frontier = frontier.end..reached.len();
            if reached[frontier.clone()].iter().any(|&cell| ends_at(cell, time)) {
                return time;
            }
        }
        timetable.free_cells()
    }
}
