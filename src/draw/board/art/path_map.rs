//! For one way through a cell, where each pixel lies on the body.

use super::patterns::{Spot, distance_to_marks};
use crate::draw::raster::point::{Point, length};
use crate::draw::theme::Pattern;
use crate::game::{Direction, MAX_SNAKES};
use std::f32::consts::FRAC_1_SQRT_2;

/// The pixels that a map covers: a cell, and rows above and below it for shadows to come from.
#[derive(Clone, Copy, Default)]
pub struct Extent {
    pub side: usize,
    pub margin: usize,
}

impl Extent {
    pub fn pixels(self) -> usize {
        self.side * (self.side + 2 * self.margin)
    }
}

/// Its memory is taken at once, but each table is only filled in when it is first wanted.
pub struct PathMap {
    /// Along the spine from the middle of the cell, and away from the spine, in cells.
    pub along: Vec<f32>,
    pub across: Vec<f32>,
    /// For each seat, how far inside the pattern's marks each pixel is.
    marks: Vec<f32>,
    has_marks: [bool; MAX_SNAKES],
}

impl PathMap {
    pub fn new(extent: Extent) -> Self {
        let has_marks = [false; MAX_SNAKES];
        Self {
            along: vec![0.0; extent.pixels()],
            across: vec![0.0; extent.pixels()],
            marks: vec![0.0; extent.pixels() * has_marks.len()],
            has_marks,
        }
    }

    pub fn fill_in(&mut self, extent: Extent, ways: [Direction; 2], seat: usize, pattern: Pattern) {
        if self.has_marks[seat] {
            return;
        }
        self.has_marks[seat] = true;
        let side = extent.side as f32;
        for index in 0..extent.pixels() {
            let x = (index % extent.side) as f32 + 0.5;
            let y = (index / extent.side) as f32 + 0.5 - extent.margin as f32;
            let spot = spot_at((x / side - 0.5, y / side - 0.5), ways[0], ways[1]);
            self.along[index] = spot.along;
            self.across[index] = spot.across;
            self.marks[seat * extent.pixels() + index] = -distance_to_marks(pattern, spot);
        }
    }

    pub fn marks(&self, seat: usize) -> &[f32] {
        &self.marks[seat * self.along.len()..][..self.along.len()]
    }
}

/// A bend is a quarter of a circle, round the corner between the way in and the way out.
pub fn spot_at(point: Point, entry: Direction, exit: Direction) -> Spot {
    let toward = |way: Direction| {
        let (dx, dy) = way.delta();
        point.0 * dx as f32 + point.1 * dy as f32
    };
    if entry == exit || entry == exit.opposite() {
        return Spot { offset: point, ..Spot::flat((toward(entry), toward(entry.clockwise()))) };
    }
    let past_entry = toward(entry) + 0.5;
    let before_exit = 0.5 - toward(exit);
    let (along, radius) = if past_entry < 0.0 {
        (past_entry - 0.5, before_exit)
    } else if before_exit < 0.0 {
        (0.5 - before_exit, past_entry)
    } else {
        (share_of_quarter(past_entry, before_exit) - 0.5, length((past_entry, before_exit)))
    };
    // The middle of the arc is this far from the middle of the cell, each way.
    let inward = 0.146;
    let x = point.0 - inward * (exit.delta().0 - entry.delta().0) as f32;
    let y = point.1 - inward * (exit.delta().1 - entry.delta().1) as f32;
    let ahead = (toward(entry) + toward(exit)) * FRAC_1_SQRT_2;
    let aside = (toward(entry) - toward(exit) + 2.0 * inward) * FRAC_1_SQRT_2;
    Spot { offset: (x, y), along, across: (radius - 0.5).abs(), straight: (ahead, aside.abs()) }
}

/// The angle whose tangent is `rise / run`, as a share of a right angle.
fn share_of_quarter(rise: f32, run: f32) -> f32 {
    let up_to_half = |tangent: f32| tangent * (0.5 + 0.174 * (1.0 - tangent));
    if rise < run { up_to_half(rise / run) } else { 1.0 - up_to_half(run / rise.max(1e-6)) }
}
