//! The body as a timetable: when each cell and each block will be empty, if nothing is eaten.

use super::lanes::{Exit, Lanes, Place};
use crate::game::{Cell, Position};

/// A number of moves. The first move of a plan happens at time 1.
pub type Time = i32;

/// Later than any move, yet small enough to add to.
pub const NEVER: Time = 1 << 28;

pub struct Timetable {
    /// For each place, the first move to find it empty, which is the one after the tail has left
    /// it; or 0 if it is empty now. The head thus never enters the cell that the tail is leaving.
    empty_at: Vec<Time>,
    head: Cell,
    length: Time,
    /// The moves for which the tail stays put.
    owed: Time,
    cycle_length: Time,
}

impl Timetable {
    pub fn new(lanes: &Lanes) -> Self {
        let cycle_length = lanes.cycle_length() as Time;
        Self { empty_at: vec![0; lanes.places()], head: 0, length: 0, owed: 0, cycle_length }
    }

    /// Whether the snake lies along the lanes and re-enters no block unlawfully.
    pub fn obeys_tree_rule(lanes: &Lanes, position: &Position) -> bool {
        let mut laid = Self::new(lanes);
        body(lanes, position).all(|cell| {
            let leads_here = |exit: &Exit| exit.to == cell && laid.opens_at(exit) == 0;
            let lawful = laid.length == 0 || lanes.exits(laid.head).any(leads_here);
            laid.extend(lanes, cell);
            lawful
        })
    }

    pub fn read(&mut self, lanes: &Lanes, position: &Position) {
        self.empty_at.fill(0);
        (self.length, self.owed) = (0, position.snake(0).owed as Time);
        for cell in body(lanes, position) {
            self.extend(lanes, cell);
        }
    }

    /// Becomes what `now` will be after `route`, which is given last cell first and ends in a meal.
    pub fn imagine(&mut self, lanes: &Lanes, now: &Self, route: &[Cell], growth: Time) {
        self.empty_at.copy_from_slice(&now.empty_at);
        (self.length, self.owed) = (now.length, now.owed);
        for &cell in route.iter().rev() {
            self.extend(lanes, cell);
        }
        let moves = route.len() as Time;
        for time in &mut self.empty_at {
            *time = if *time > moves { *time - moves + growth } else { 0 };
        }
        self.length = now.length + moves.min(now.owed + 1);
        self.owed = now.length + now.owed + growth - self.length;
    }

    /// Moves the head to `cell` and leaves the tail where it is.
    pub fn extend(&mut self, lanes: &Lanes, cell: Cell) {
        self.head = cell;
        self.length += 1;
        for place in lanes.places_of(cell) {
            self.empty_at[place as usize] = self.owed + self.length + 1;
        }
    }

    pub fn head(&self) -> Cell {
        self.head
    }

    pub fn length(&self) -> Time {
        self.length
    }

    pub fn free_cells(&self) -> Time {
        self.cycle_length - self.length
    }

    pub fn empty_at(&self, place: impl Into<Place>) -> Time {
        self.empty_at[place.into() as usize]
    }

    /// The earliest meal at which having taken `exit` is no offence against the present body:
    /// any time if the body last left the block by this switch, else once the block is empty.
    pub fn lawful_at(&self, exit: &Exit) -> Time {
        exit.switch.map_or(0, |switch| {
            let block_empty_at = self.empty_at(switch.block);
            if block_empty_at == self.empty_at(switch.partner) { 0 } else { block_empty_at }
        })
    }

    /// The first move on which `exit` is both clear and lawful, or 0 if it is so already.
    pub fn opens_at(&self, exit: &Exit) -> Time {
        self.empty_at(exit.to).max(self.lawful_at(exit))
    }
}

/// The snake's cells on the lanes, from tail to head.
pub fn body<'a>(lanes: &'a Lanes, position: &'a Position) -> impl Iterator<Item = Cell> + 'a {
    position.snake(0).cells(&position.board).map(|cell| lanes.stand_in(cell))
}
