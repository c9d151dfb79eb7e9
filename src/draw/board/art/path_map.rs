//! For one way through a cell, where each pixel lies on the body.

use super::patterns::{PatternSpot, distance_to_marks};
use crate::draw::board::piece::Piece;
use crate::draw::raster::point::{Vec2, length};
use crate::draw::theme::Pattern;
use crate::game::{Direction, MAX_SNAKES};
use std::f32::consts::FRAC_1_SQRT_2;

/// Distances are counted in grains, of which a pixel has this many.
pub const GRAINS: i32 = 12;

/// The spine is cut into this many slices for each pixel, as far as this many cells each way.
const SLICES_PER_PIXEL: usize = 3;
const SPINE_REACH: f32 = 0.625;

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

    pub fn grains(self, cells: f32) -> i32 {
        (cells * (self.side as i32 * GRAINS) as f32) as i32
    }

    pub fn slices(self) -> usize {
        self.side * SLICES_PER_PIXEL * 5 / 4
    }

    /// How far along the spine a slice is, in cells from the middle of the cell.
    pub fn along(self, slice: usize) -> f32 {
        (slice as f32 + 0.5) / (self.side * SLICES_PER_PIXEL) as f32 - SPINE_REACH
    }

    fn slice(self, along: f32) -> u16 {
        let slice = (along + SPINE_REACH) * (self.side * SLICES_PER_PIXEL) as f32;
        (slice as u16).min(self.slices() as u16 - 1)
    }
}

/// Where a pixel lies on the body.
#[derive(Clone, Copy, Default)]
pub struct BodyPlace {
    pub slice: u16,
    /// How far it is from the spine, and how far inside the pattern's marks, in grains.
    pub across: i16,
    pub mark: i16,
}

/// Its memory is taken at once, but each seat's places are only found when they are first wanted.
pub struct PathMap {
    seats: [Vec<BodyPlace>; MAX_SNAKES],
}

impl PathMap {
    pub fn new(extent: Extent) -> Self {
        Self { seats: std::array::from_fn(|_| Vec::with_capacity(extent.pixels())) }
    }

    pub fn places(&mut self, extent: Extent, piece: &Piece, pattern: Pattern) -> &[BodyPlace] {
        let places = &mut self.seats[usize::from(piece.seat)];
        let side = extent.side as f32;
        for index in places.len()..extent.pixels() {
            let x = (index % extent.side) as f32 + 0.5;
            let y = (index / extent.side) as f32 + 0.5 - extent.margin as f32;
            let spot = spot_at((x / side - 0.5, y / side - 0.5), piece.entry, piece.exit);
            places.push(BodyPlace {
                slice: extent.slice(spot.along),
                across: extent.grains(spot.across) as i16,
                mark: extent.grains(-distance_to_marks(pattern, spot)) as i16,
            });
        }
        places
    }
}

/// A bend is a quarter of a circle, round the corner between the way in and the way out.
pub fn spot_at(point: Vec2, entry: Direction, exit: Direction) -> PatternSpot {
    let toward = |way: Direction| {
        let (dx, dy) = way.delta();
        point.0 * dx as f32 + point.1 * dy as f32
    };
    if entry == exit || entry == exit.opposite() {
        return PatternSpot {
            offset: point,
            ..PatternSpot::flat((toward(entry), toward(entry.clockwise())))
        };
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
    PatternSpot {
        offset: (x, y),
        along,
        across: (radius - 0.5).abs(),
        straight: (ahead, aside.abs()),
    }
}

/// The angle whose tangent is `rise / run`, as a share of a right angle.
fn share_of_quarter(rise: f32, run: f32) -> f32 {
    let up_to_half = |tangent: f32| tangent * (0.5 + 0.174 * (1.0 - tangent));
    if rise < run { up_to_half(rise / run) } else { 1.0 - up_to_half(run / rise.max(1e-6)) }
}
