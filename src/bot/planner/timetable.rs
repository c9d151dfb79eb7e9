//! The body as a timetable: when each cell and each block will be empty, if nothing is eaten.

use super::lanes::{Exit, Lanes, Place};
use crate::game::{Cell, DistanceMap, GameState, Item, OUTSIDE};

/// A number of moves. The first move of a plan happens at time 1.
pub type Time = i32;

/// Later than any move, yet small enough to add to.
pub const NEVER: Time = DistanceMap::UNREACHED as Time;

pub struct Timetable {
    /// For each place, the first move to find it empty, which is the one after the tail has left
    /// it; or 0 if it is empty now. The head thus never enters the cell that the tail is leaving.
    empty_at: Vec<Time>,
    head: Cell,
    length: Time,
    /// The moves for which the tail stays put.
    owed: Time,
    lawful_from: Time,
    /// A shrink, or `OUTSIDE`, and the first move to find it gone.
    shrink: Cell,
    shrink_gone_at: Time,
    cycle_length: Time,
}

impl Timetable {
    pub fn new(lanes: &Lanes) -> Self {
        Self {
            empty_at: vec![0; lanes.places()],
            head: 0,
            length: 0,
            owed: 0,
            lawful_from: 0,
            shrink: OUTSIDE,
            shrink_gone_at: 0,
            cycle_length: lanes.cycle_length() as Time,
        }
    }

    pub fn read(&mut self, lanes: &Lanes, state: &GameState) {
        self.empty_at.fill(0);
        self.length = 0;
        self.owed = state.snake(0).owed as Time;
        self.lawful_from = 0;
        for cell in body(lanes, state) {
            if self.length > 0 {
                let lawful_at = match lanes.exit_between(self.head, cell) {
                    Some(exit) => self.lawful_at(exit),
                    None => NEVER,
                };
                self.lawful_from = self.lawful_from.max(lawful_at);
            }
            self.extend(lanes, cell);
        }
        self.shrink = OUTSIDE;
        if let Some(shrink) = state.pickups.iter().find(|pickup| pickup.item == Item::Shrink) {
            self.shrink = shrink.cell;
            self.shrink_gone_at = (shrink.expires + 1 - state.ticks) as Time;
        }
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

    /// The earliest meal that would find the body's own offences gone.
    pub fn lawful_from(&self) -> Time {
        self.lawful_from
    }

    pub fn is_on_lanes(&self) -> bool {
        self.lawful_from < NEVER
    }

    pub fn obeys_tree_rule(&self) -> bool {
        self.lawful_from == 0
    }

    pub fn empty_at(&self, place: impl Into<Place>) -> Time {
        self.empty_at[place.into() as usize]
    }

    /// The first move on which a route should enter `cell`. A shrink is safe, but counts as an
    /// obstacle: a snake that ate every one in its way would never fill the board.
    #[inline(always)]
    pub fn clear_at(&self, cell: Cell) -> Time {
        if cell == self.shrink { self.shrink_gone_at } else { self.empty_at(cell) }
    }

    /// The earliest meal at which having taken `exit` is no offence against the present body:
    /// any time if the body last left the block by this switch, else once the block is empty.
    #[inline(always)]
    pub fn lawful_at(&self, exit: &Exit) -> Time {
        let Some(switch) = exit.switch else { return 0 };
        let block_empty_at = self.empty_at(switch.block);
        if block_empty_at == self.empty_at(switch.partner) { 0 } else { block_empty_at }
    }

    /// Whether `exit` is clear and lawful even if the tail stays put.
    pub fn is_open(&self, exit: &Exit) -> bool {
        self.empty_at(exit.to) == 0 && self.lawful_at(exit) == 0
    }
}

/// The snake's cells on the lanes, from tail to head.
pub fn body<'a>(lanes: &'a Lanes, state: &'a GameState) -> impl Iterator<Item = Cell> + 'a {
    state.snake(0).cells(&state.board).map(|cell| lanes.stand_in(cell))
}
