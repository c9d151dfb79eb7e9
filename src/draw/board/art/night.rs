//! Darkness over a tile, which runs evenly between its four corners.

use crate::draw::board::layout::LARGEST_CELL;
use crate::draw::board::tile::UNLIT;
use crate::draw::raster::canvas::Canvas;
use crate::draw::raster::colour::{Colour, OPAQUE, darker, mix};
use crate::draw::raster::rect::Rect;
use crate::draw::theme::Theme;

const NIGHT_SKY: Colour = 0x04070f;

/// Plain floor is shaded in about this many strips, each of which repeats its top row.
const STRIPS: i32 = 8;

/// Along a strip, this many pixels share a colour.
const RUN: usize = 4;

/// Opacity is stepped along a row with this many more bits.
const FRACTION_BITS: u32 = 8;

/// What an unlit cell shows.
pub fn night_colour(theme: &Theme) -> Colour {
    let sky = if theme.is_pixelated { darker(theme.dark, 90) } else { NIGHT_SKY };
    mix(sky, theme.floor[0], 16)
}

/// Darkens what has been painted in `area`.
pub fn darken(canvas: &mut Canvas, area: Rect, night: Colour, corners: [u8; 4]) {
    let visible = area.overlap(canvas.bounds());
    for (row, y) in canvas.rows(visible).zip(visible.y..) {
        let (mut opacity, step) = along_row(area, corners, visible.x, y);
        for pixel in row {
            *pixel = mix(*pixel, night, (opacity >> FRACTION_BITS) as u32);
            opacity += step;
        }
    }
}

/// Fills `area` with darkened floor. Most of a pool of light is that, so it has a quicker way.
pub fn paint_dim_floor(
    canvas: &mut Canvas,
    area: Rect,
    floor: Colour,
    night: Colour,
    corners: [u8; 4],
) {
    let mut colours = [0; LARGEST_CELL as usize + RUN];
    let runs = (area.width as usize).div_ceil(RUN);
    let mut rest = area;
    while !rest.is_empty() {
        let strip = rest.cut_top((area.height / STRIPS).max(1));
        let (mut opacity, step) = along_row(area, corners, area.x, strip.y + strip.height / 2);
        for run in &mut colours.as_chunks_mut::<RUN>().0[..runs] {
            *run = [mix(floor, night, (opacity >> FRACTION_BITS) as u32); RUN];
            opacity += step * RUN as i32;
        }
        let cut_off = (canvas.bounds().x - area.x).max(0) as usize;
        for row in canvas.rows(strip) {
            row.copy_from_slice(&colours[cut_off..][..row.len()]);
        }
    }
}

/// The night's opacity at a pixel, and how much it grows with each pixel to the right.
fn along_row(area: Rect, corners: [u8; 4], x: i32, y: i32) -> (i32, i32) {
    let scale = (OPAQUE << FRACTION_BITS) as i32 / i32::from(UNLIT[0]);
    let [top_left, top_right, bottom_left, bottom_right] = corners.map(|it| i32::from(it) * scale);
    let down = y - area.y;
    let left = top_left + (bottom_left - top_left) * down / area.height;
    let right = top_right + (bottom_right - top_right) * down / area.height;
    let step = (right - left) / area.width;
    (left + step * (x - area.x), step)
}
