//! The colours of a round body, as ramps.
//!
//! Each layer of a body lies within the one before, so any pixel's colour is one step on a ramp
//! that leads from the floor through the shadow, the outline, the shade and the body to the marks.
//! There is a ramp for each band of a cell, since the body's colour changes along it.

use super::body_colours::BodyColours;
use crate::draw::raster::canvas::Canvas;
use crate::draw::raster::colour::{Colour, OPAQUE, mix};
use crate::draw::raster::rect::Rect;

pub const BANDS: usize = 4;
pub const RAMP_LENGTH: usize = 64;

// The steps that lead into each layer.
pub const SHADOW_STEPS: usize = 4;
pub const OUTLINE_STEPS: usize = 12;
pub const SHADE_STEPS: usize = 12;
pub const BODY_STEPS: usize = 4;
pub const MARK_STEPS: usize = 8;

/// Colours in an image of steps, leaving the pixels that are at the start of a ramp as they are.
pub fn paint_steps(
    canvas: &mut Canvas,
    area: Rect,
    steps: &[u8],
    is_mirrored: bool,
    floor: Colour,
    bands: &[BodyColours; BANDS],
) {
    let mut ramps = [0; BANDS * RAMP_LENGTH];
    for (ramp, colours) in ramps.chunks_exact_mut(RAMP_LENGTH).zip(bands) {
        fill_ramp(ramp, floor, colours);
    }
    let side = area.width as usize;
    let visible = area.overlap(canvas.bounds());
    let cut_off = (visible.x - area.x) as usize;
    for (row, y) in canvas.rows(visible).zip(visible.y - area.y..) {
        let steps = &steps[y as usize * side..][..side];
        if is_mirrored {
            for (pixel, &step) in row.iter_mut().zip(steps[..side - cut_off].iter().rev()) {
                paint_step(pixel, step, &ramps);
            }
        } else {
            for (pixel, &step) in row.iter_mut().zip(&steps[cut_off..]) {
                paint_step(pixel, step, &ramps);
            }
        }
    }
}

#[inline(always)]
fn paint_step(pixel: &mut Colour, step: u8, ramps: &[Colour; BANDS * RAMP_LENGTH]) {
    let step = usize::from(step);
    if !step.is_multiple_of(RAMP_LENGTH) {
        *pixel = ramps[step];
    }
}

fn fill_ramp(ramp: &mut [Colour], floor: Colour, colours: &BodyColours) {
    let layers = [
        (colours.shadow, SHADOW_STEPS),
        (colours.outline, OUTLINE_STEPS),
        (colours.shade, SHADE_STEPS),
        (colours.body, BODY_STEPS),
        (colours.marks, MARK_STEPS),
    ];
    let mut from = floor;
    let mut start = 0;
    for (colour, steps) in layers {
        let stride = OPAQUE / steps as u32;
        for step in 1..steps {
            ramp[start + step] = mix(from, colour, stride * step as u32);
        }
        start += steps;
        ramp[start] = colour;
        from = colour;
    }
}
