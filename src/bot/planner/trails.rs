//! Where imagined routes have been, so that each can keep the tree rule within itself.

use super::lanes::{Exit, Lanes, Place, Switch};
use crate::game::Cell;

/// What a move means for the route that makes it.
#[derive(Clone, Copy)]
pub enum Crossing {
    /// Along the wall, into no new block.
    Along,
    /// Back through the switch by which the route left the block, and so beside itself.
    Back,
    /// Into a block that is new to the route, though the body may lie in it.
    Into(Switch),
}

/// A row of numbered trails, each a bit set of cells and blocks.
pub struct Trails {
    bits: Vec<u64>,
    words_each: usize,
}

impl Trails {
    pub fn new(lanes: &Lanes, count: usize) -> Self {
        let words_each = Self::words_each(lanes);
        Self { bits: vec![0; count * words_each], words_each }
    }

    pub fn words_each(lanes: &Lanes) -> usize {
        lanes.places().div_ceil(64)
    }

    /// Starts `trail` afresh on `cell`.
    pub fn start(&mut self, trail: usize, lanes: &Lanes, cell: Cell) {
        self.bits[trail * self.words_each..][..self.words_each].fill(0);
        self.extend(trail, lanes, cell);
    }

    pub fn copy(&mut self, from: usize, to: usize) {
        let start = from * self.words_each;
        self.bits.copy_within(start..start + self.words_each, to * self.words_each);
    }

    #[inline]
    pub fn extend(&mut self, trail: usize, lanes: &Lanes, cell: Cell) {
        for place in lanes.places_of(cell) {
            self.bits[trail * self.words_each + place as usize / 64] |= 1 << (place % 64);
        }
    }

    #[inline]
    pub fn contains(&self, trail: usize, place: impl Into<Place>) -> bool {
        let place = place.into() as usize;
        self.bits[trail * self.words_each + place / 64] >> (place % 64) & 1 == 1
    }

    /// `None` if taking `exit` would run into the trail or offend against it.
    #[inline]
    pub fn crossing(&self, trail: usize, exit: &Exit) -> Option<Crossing> {
        if self.contains(trail, exit.to) {
            return None;
        }
        let Some(switch) = exit.switch else {
            return Some(Crossing::Along);
        };
        if self.contains(trail, switch.partner) {
            Some(Crossing::Back)
        } else if self.contains(trail, switch.block) {
            None
        } else {
            Some(Crossing::Into(switch))
        }
    }
}
