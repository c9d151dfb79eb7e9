//! Guesses when the snake can next eat, by pretending that the head can stand still until its way
//! is open. Only a guide: real waiting takes room.

use super::distances::Distances;
use super::lanes::Lanes;
use super::timetable::{NEVER, Time, Timetable};
use crate::game::Cell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

pub struct MealEstimate {
    arrival: Vec<Time>,
    /// The cells reached, earliest first.
    reached: Vec<Cell>,
    /// The cells that are seen but open later. The rest skip the heap, which is much faster.
    waiting: BinaryHeap<Reverse<(Time, Cell)>>,
}

impl MealEstimate {
    pub fn new(lanes: &Lanes) -> Self {
        let area = lanes.area();
        Self {
            arrival: vec![NEVER; area],
            reached: Vec::with_capacity(area),
            waiting: BinaryHeap::with_capacity(2 * area),
        }
    }

    /// `credit` is the moves by which an offence may outlast the meal.
    pub fn first_meal(
        &mut self,
        lanes: &Lanes,
        timetable: &Timetable,
        distances: &Distances,
        credit: Time,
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
                    let lawful = timetable.lawful_at(exit) - credit;
                    let opens = time.max(timetable.clear_at(exit.to)).max(lawful);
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
            if reached[frontier.clone()].iter().any(|&cell| distances.is_food(cell)) {
                return time.max(timetable.lawful_from() - credit);
            }
        }
        NEVER
    }
}
