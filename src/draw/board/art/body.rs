//! The body of a round snake.
//!
//! First comes each pixel's depth: how far inside the snake's edge it lies. The outline, the shade
//! and the shadow all follow from that, and since each layer lies within the one before, a pixel's
//! colour is one step on a ramp from the floor to the pattern. The loops are flat and without
//! branches, so that the compiler does four pixels at a time.

use super::body_colours::BodyColours;
use super::path_map::{Extent, PathMap};
use crate::draw::board::piece::{FAR_BEHIND, Piece, STEP, share_of_full};
use crate::draw::raster::canvas::Canvas;
use crate::draw::raster::colour::{Colour, OPAQUE, mix};
use crate::draw::raster::point::{Point, larger, smaller, within_one};
use crate::draw::raster::rect::Rect;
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

/// A body's colour changes this many times within a cell.
pub const BANDS: usize = 4;

// The steps of the ramp that lead into each layer.
const SHADOW_STEPS: usize = 4;
const OUTLINE_STEPS: usize = 16;
const SHADE_STEPS: usize = 16;
const BODY_STEPS: usize = 4;
const MARK_STEPS: usize = 8;
const RAMP_LENGTH: usize = 64;

/// An oval, in cells from the middle of the tile.
#[derive(Clone, Copy)]
pub struct Oval {
    pub middle: Point,
    pub radii: Point,
}

#[derive(Default)]
pub struct BodyPainter {
    extent: Extent,
    /// One for each way in and way out.
    maps: Vec<PathMap>,
    /// How far each pixel is inside the snake and inside its marks, in cells.
    depth: Vec<f32>,
    marks: Vec<f32>,
    /// Each pixel's step on the ramps.
    steps: Vec<u32>,
    /// The part of the head's depth that depends on the column alone.
    head_columns: Vec<f32>,
}

impl BodyPainter {
    pub fn new(side: i32) -> Self {
        let margin = (SHADOW_DROP * side as f32 + 0.5) as usize;
        let extent = Extent { side: side as usize, margin };
        Self {
            extent,
            maps: (0..16).map(|_| PathMap::new(extent)).collect(),
            depth: vec![0.0; extent.pixels()],
            marks: vec![0.0; extent.pixels()],
            steps: vec![0; extent.side * extent.side],
            head_columns: vec![0.0; extent.side],
        }
    }

    /// Works out the shape that `paint` will colour in.
    pub fn shape(&mut self, piece: &Piece, pattern: Pattern, head: Option<Oval>) {
        let index = piece.entry as usize * 4 + piece.exit as usize;
        let seat = usize::from(piece.seat);
        self.maps[index].fill_in(self.extent, [piece.entry, piece.exit], seat, pattern);
        let map = &self.maps[index];
        self.marks.copy_from_slice(map.marks(seat));
        if piece.tail > FAR_BEHIND {
            taper(map, cells(piece.tail) - TIP_REACH, &mut self.depth, &mut self.marks);
        } else {
            for (depth, across) in self.depth.iter_mut().zip(&map.across) {
                *depth = BODY_RADIUS - across;
            }
        }
        if piece.bulge > 0 {
            swell(map, piece, &mut self.depth, &mut self.marks);
        }
        if let Some(head) = piece.head {
            let end = cells(head.at) + 2.0 * OUTLINE_WIDTH;
            for (depth, along) in self.depth.iter_mut().zip(&map.along) {
                *depth = smaller(*depth, end - along);
            }
        }
        if let Some(head) = head {
            self.add_head(head);
        }
        self.find_steps(index);
    }

    pub fn paint(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        floor: Colour,
        bands: &[BodyColours; BANDS],
    ) {
        let mut ramps = [0; BANDS * RAMP_LENGTH];
        for (ramp, colours) in ramps.chunks_exact_mut(RAMP_LENGTH).zip(bands) {
            fill_ramp(ramp, floor, colours);
        }
        for (row, steps) in canvas.rows_with(area, &self.steps) {
            for (pixel, &step) in row.iter_mut().zip(steps) {
                let step = step as usize % ramps.len();
                let is_outside = step.is_multiple_of(RAMP_LENGTH);
                *pixel = std::hint::select_unpredictable(is_outside, *pixel, ramps[step]);
            }
        }
    }

    /// Near an oval's edge, its depth is a part for the column plus a part for the row.
    fn add_head(&mut self, head: Oval) {
        let side = self.extent.side;
        let radius = (head.radii.0 + head.radii.1) / 2.0;
        let part = |pixel: f32, middle: f32, reach: f32| {
            let share = ((pixel + 0.5) / side as f32 - 0.5 - middle) / reach;
            radius / 2.0 * (0.5 - share * share)
        };
        for (x, column) in (0_i32..).zip(&mut self.head_columns) {
            *column = part(x as f32, head.middle.0, head.radii.0);
        }
        let rows = self.depth.chunks_exact_mut(side).zip(self.marks.chunks_exact_mut(side));
        for (y, (depths, marks)) in (-(self.extent.margin as i32)..).zip(rows) {
            let row = part(y as f32, head.middle.1, head.radii.1);
            for ((depth, mark), column) in depths.iter_mut().zip(marks).zip(&self.head_columns) {
                let head_depth = column + row;
                *depth = larger(*depth, head_depth);
                *mark = smaller(*mark, -head_depth);
            }
        }
    }

    fn find_steps(&mut self, map: usize) {
        let Extent { side, margin } = self.extent;
        let count = self.steps.len();
        let first = margin * side;
        let here = &self.depth[first..][..count];
        let above = &self.depth[..count];
        let below = &self.depth[2 * first..][..count];
        let marks = &self.marks[first..][..count];
        let along = &self.maps[map].along[first..][..count];

        let pixels = side as f32;
        let outline = larger(OUTLINE_WIDTH, 0.75 / pixels);
        let coverage = |depth: f32| within_one(depth * pixels + 0.5);
        for index in 0..count {
            let outer = coverage(here[index]);
            let shadow = larger(coverage(above[index]), outer);
            let inner = coverage(here[index] - outline);
            let lit = smaller(coverage(below[index] - outline), inner);
            let marked = smaller(coverage(marks[index]), lit);
            let step = shadow * SHADOW_STEPS as f32
                + outer * OUTLINE_STEPS as f32
                + inner * SHADE_STEPS as f32
                + lit * BODY_STEPS as f32
                + marked * MARK_STEPS as f32;
            let band = within_one(along[index] + 0.5) * (BANDS as f32 - 0.02) - 0.49;
            self.steps[index] = nearest_whole(band) * RAMP_LENGTH as u32 + nearest_whole(step);
        }
    }
}

/// Narrows the body to a round tip. Its marks shrink with it.
fn taper(map: &PathMap, tip: f32, depths: &mut [f32], marks: &mut [f32]) {
    let places = map.along.iter().zip(&map.across);
    for ((depth, mark), (along, across)) in depths.iter_mut().zip(marks).zip(places) {
        let thinness = 1.0 - within_one((along - tip) * (1.0 / TAPER_LENGTH));
        let narrowing = (BODY_RADIUS - TIP_RADIUS) * thinness * (0.35 + 0.65 * thinness);
        let behind = tip - along;
        let beyond = (behind + behind.abs()) * 0.5;
        *depth = BODY_RADIUS - narrowing - (across * across + beyond * beyond).sqrt();
        *mark -= 0.4 * narrowing;
    }
}

fn swell(map: &PathMap, piece: &Piece, depths: &mut [f32], marks: &mut [f32]) {
    let middle = f32::from(piece.bulge_at);
    let height = BULGE_HEIGHT * share_of_full(piece.bulge);
    for ((depth, mark), along) in depths.iter_mut().zip(marks).zip(&map.along) {
        let distance = (along - middle) * (1.0 / BULGE_REACH);
        let nearness = larger(1.0 - distance * distance, 0.0);
        let swelling = height * nearness * nearness;
        *depth += swelling;
        *mark += 0.4 * swelling;
    }
}

fn fill_ramp(ramp: &mut [Colour], floor: Colour, colours: &BodyColours) {
    let mut last = 0;
    ramp[0] = floor;
    let mut lead_to = |colour: Colour, steps: usize| {
        let from = ramp[last];
        for step in 1..=steps {
            ramp[last + step] = mix(from, colour, (OPAQUE as usize * step / steps) as u32);
        }
        last += steps;
    };
    lead_to(colours.shadow, SHADOW_STEPS);
    lead_to(colours.outline, OUTLINE_STEPS);
    lead_to(colours.shade, SHADE_STEPS);
    lead_to(colours.body, BODY_STEPS);
    lead_to(colours.marks, MARK_STEPS);
}

fn cells(steps: i8) -> f32 {
    f32::from(steps) / f32::from(STEP)
}

/// Adding a large number leaves a float's last bits counting whole ones. A cast is far slower.
fn nearest_whole(value: f32) -> u32 {
    (value + (3 << 22) as f32).to_bits() & 0xff
}
