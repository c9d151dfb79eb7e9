//! The shape of a round snake's body.
//!
//! First comes each pixel's depth: how far inside the snake's edge it lies. The outline, the shade
//! and the shadow all follow from that, and give the pixel's step on a ramp of colours. All of it
//! is whole numbers and small tables, which are quick however the compiler is set.

use super::path_map::{BodyPlace, Extent, GRAINS, PathMap};
use super::ramp::{
    BANDS, BODY_STEPS, MARK_STEPS, OUTLINE_STEPS, RAMP_LENGTH, SHADE_STEPS, SHADOW_STEPS,
};
use crate::draw::board::piece::{FAR_BEHIND, Piece, STEP, share_of_full};
use crate::draw::raster::point::{Vec2, larger, length, within_one};
use crate::draw::theme::Pattern;

// Sizes, in cells.
const BODY_RADIUS: f32 = 0.38;
const TIP_RADIUS: f32 = 0.125;
/// The tip lies this far behind the middle of the tail's cell.
const TIP_REACH: f32 = 0.26;
const TAPER_LENGTH: f32 = 1.5 + TIP_REACH;
const BULGE_HEIGHT: f32 = 0.12;
const BULGE_REACH: f32 = 1.15;
const OUTLINE_WIDTH: f32 = 0.042;
const SHADOW_DROP: f32 = 0.09;

/// A depth is kept in a byte, in which this stands for the snake's very edge.
const EDGE: i32 = GRAINS;

/// An oval, in cells from the middle of the tile.
#[derive(Clone, Copy)]
pub struct Oval {
    pub middle: Vec2,
    pub radii: Vec2,
}

/// The body at one place along its spine, in grains.
#[derive(Clone, Copy, Default)]
struct Slice {
    radius: i32,
    /// How much its marks have grown with it.
    mark_growth: i32,
    /// How far it is behind the tip of the tail.
    beyond_tip: i32,
    /// The step at which its ramp starts.
    ramp: u8,
}

#[derive(Clone, Copy, Default)]
struct Pixel {
    depth: u8,
    /// The depth within the marks, plus the outline's width.
    mark: u8,
    ramp: u8,
}

/// The steps that a depth adds for each layer.
#[derive(Clone, Copy, Default)]
struct Layers {
    shadow: u8,
    outline_and_shade: u8,
    body: u8,
    mark: u8,
}

#[derive(Default)]
pub struct BodyShaper {
    extent: Extent,
    /// One for each way in and way out.
    maps: Vec<PathMap>,
    /// The width of the outline, in grains.
    outline: i32,
    /// For each depth.
    layers: Vec<Layers>,
    slices: Vec<Slice>,
    pixels: Vec<Pixel>,
    /// The part of the head's depth that depends on the column alone.
    head_columns: Vec<i32>,
}

impl BodyShaper {
    pub fn new(side: i32) -> Self {
        let margin = (SHADOW_DROP * side as f32 + 0.5) as usize;
        let extent = Extent { side: side as usize, margin };
        let outline = extent.grains(OUTLINE_WIDTH).max(GRAINS * 3 / 4);
        Self {
            extent,
            maps: (0..16).map(|_| PathMap::new(extent)).collect(),
            outline,
            layers: (0..256).map(|depth| layers_at(depth - EDGE, outline)).collect(),
            slices: vec![Slice::default(); extent.slices()],
            pixels: vec![Pixel::default(); extent.pixels()],
            head_columns: vec![0; extent.side],
        }
    }

    /// Sets each pixel of a cell to its step on the ramps.
    pub fn shape(&mut self, piece: &Piece, pattern: Pattern, head: Option<Oval>, steps: &mut [u8]) {
        for (index, slice) in self.slices.iter_mut().enumerate() {
            *slice = slice_at(piece, self.extent.along(index), self.extent);
        }
        let map = &mut self.maps[piece.entry as usize * 4 + piece.exit as usize];
        let places = map.places(self.extent, piece, pattern);
        find_depths(places, &self.slices, self.outline, &mut self.pixels);
        if let Some(head) = head {
            self.add_head(head);
        }
        self.find_steps(steps);
    }

    /// Near an oval's edge, its depth is a part for the column plus a part for the row.
    fn add_head(&mut self, head: Oval) {
        let extent = self.extent;
        let radius = (head.radii.0 + head.radii.1) / 2.0;
        let part = |pixel: i32, middle: f32, reach: f32| {
            let share = ((pixel as f32 + 0.5) / extent.side as f32 - 0.5 - middle) / reach;
            extent.grains(radius / 2.0 * (0.5 - share * share))
        };
        for (x, column) in (0..).zip(&mut self.head_columns) {
            *column = part(x, head.middle.0, head.radii.0);
        }
        let rows = self.pixels.chunks_exact_mut(extent.side);
        for (y, pixels) in (-(extent.margin as i32)..).zip(rows) {
            let row = part(y, head.middle.1, head.radii.1);
            for (pixel, column) in pixels.iter_mut().zip(&self.head_columns) {
                let depth = column + row;
                if depth > -EDGE {
                    pixel.depth = pixel.depth.max(byte(depth));
                    pixel.mark = pixel.mark.min(byte(self.outline - depth));
                }
            }
        }
    }

    /// The shadow is the shape moved down, and the lit part is the shape moved up.
    fn find_steps(&self, steps: &mut [u8]) {
        let count = steps.len();
        let drop = self.extent.margin * self.extent.side;
        let above = &self.pixels[..count];
        let here = &self.pixels[drop..][..count];
        let below = &self.pixels[2 * drop..][..count];
        let layers = &self.layers[..256];
        for index in 0..count {
            let pixel = here[index];
            let shadowed = pixel.depth.max(above[index].depth);
            let lit = pixel.depth.min(below[index].depth);
            steps[index] = pixel.ramp
                + layers[usize::from(shadowed)].shadow
                + layers[usize::from(pixel.depth)].outline_and_shade
                + layers[usize::from(lit)].body
                + layers[usize::from(lit.min(pixel.mark))].mark;
        }
    }
}

fn layers_at(depth: i32, outline: i32) -> Layers {
    let steps = |depth: i32, most: usize| {
        let coverage = (depth + GRAINS / 2).clamp(0, GRAINS);
        (coverage * most as i32 / GRAINS) as u8
    };
    Layers {
        shadow: steps(depth, SHADOW_STEPS),
        outline_and_shade: steps(depth, OUTLINE_STEPS) + steps(depth - outline, SHADE_STEPS),
        body: steps(depth - outline, BODY_STEPS),
        mark: steps(depth - outline, MARK_STEPS),
    }
}

/// `along` is in cells from the middle of the piece.
fn slice_at(piece: &Piece, along: f32, extent: Extent) -> Slice {
    let cells = |steps: i8| f32::from(steps) / f32::from(STEP);
    let mut growth = 0.0;
    let mut beyond_tip = 0.0;
    if piece.tail > FAR_BEHIND {
        let tip = cells(piece.tail) - TIP_REACH;
        let thinness = 1.0 - within_one((along - tip) / TAPER_LENGTH);
        growth -= (BODY_RADIUS - TIP_RADIUS) * thinness * (0.35 + 0.65 * thinness);
        beyond_tip = larger(tip - along, 0.0);
    }
    if piece.bulge > 0 {
        let distance = (along - f32::from(piece.bulge_at)) / BULGE_REACH;
        let nearness = larger(1.0 - distance * distance, 0.0);
        growth += BULGE_HEIGHT * share_of_full(piece.bulge) * nearness * nearness;
    }
    let mut radius = BODY_RADIUS + growth;
    if let Some(head) = piece.head {
        // The body ends in a blunt point, inside the head.
        radius -= 2.0 * larger(along - cells(head.at), 0.0);
    }
    let band = ((within_one(along + 0.5) * BANDS as f32) as usize).min(BANDS - 1);
    Slice {
        radius: extent.grains(radius),
        mark_growth: extent.grains(0.4 * growth),
        beyond_tip: extent.grains(beyond_tip),
        ramp: (band * RAMP_LENGTH) as u8,
    }
}

fn find_depths(places: &[BodyPlace], slices: &[Slice], outline: i32, pixels: &mut [Pixel]) {
    for (pixel, place) in pixels.iter_mut().zip(places) {
        let slice = &slices[usize::from(place.slice)];
        let mut distance = i32::from(place.across);
        if slice.beyond_tip > 0 {
            let is_near = distance.max(slice.beyond_tip) < slice.radius + EDGE;
            distance = if is_near {
                length((distance as f32, slice.beyond_tip as f32)) as i32
            } else {
                slice.radius + EDGE
            };
        }
        let mark = i32::from(place.mark) + slice.mark_growth + outline;
        *pixel = Pixel { depth: byte(slice.radius - distance), mark: byte(mark), ramp: slice.ramp };
    }
}

#[inline(always)]
fn byte(depth: i32) -> u8 {
    (depth + EDGE).clamp(0, 255) as u8
}
