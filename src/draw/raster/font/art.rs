//! Any small text art, drawn as the font is.

use super::masks::{Mask, with_mask};
use super::trace::Bitmap;
use crate::draw::raster::canvas::Canvas;
use crate::draw::raster::colour::{Colour, OPAQUE};
use crate::draw::raster::point::Vec2;
use crate::draw::raster::rect::Rect;

const MOST_ROWS: usize = 16;
const LARGEST_SIDE: i32 = 512;
/// In pixels of the art.
const STROKE: f32 = 1.1;

/// Draws up to 16 by 16 of `#` and `.`, as large as fits in the middle of `area`.
pub fn trace_art(canvas: &mut Canvas, area: Rect, art: &[&str], colour: Colour, is_square: bool) {
    let mut rows = [0_u16; MOST_ROWS];
    let mut columns = 1;
    for (row, line) in rows.iter_mut().zip(art) {
        for (x, mark) in line.bytes().take(MOST_ROWS).enumerate() {
            *row |= u16::from(mark == b'#') << x;
            columns = columns.max(x as i32 + 1);
        }
    }
    let bitmap = Bitmap(&rows);
    let lines = art.len().clamp(1, MOST_ROWS) as i32;
    let span = columns.max(lines);
    let side = area.square().width.min(LARGEST_SIDE);

    if is_square {
        let scale = (side / span).max(1);
        let area = area.centred(columns * scale, lines * scale);
        for (x, y) in bitmap.set_pixels() {
            canvas.fill(Rect::new(area.x + x * scale, area.y + y * scale, scale, scale), colour);
        }
        return;
    }

    let pitch = side as f32 / (span as f32 - 1.0 + STROKE);
    let middle = side as f32 / 2.0;
    let place = |(x, y): Vec2| {
        let x = x - (columns - 1) as f32 / 2.0;
        let y = y - (lines - 1) as f32 / 2.0;
        (middle + x * pitch, middle + y * pitch)
    };
    let bake = |mask: &mut Mask| {
        bitmap.trace(&mut |from, to| mask.stroke(place(from), place(to), STROKE * pitch / 2.0));
    };
    let key = key_of(&rows, [columns, lines, side]);
    with_mask(key, Rect::new(0, 0, side, side), &bake, &mut |mask| {
        canvas.stamp(area.centred(side, side), mask.coverage, colour, OPAQUE);
    });
}

/// A digest with its top bit set, which no glyph's key has.
fn key_of(rows: &[u16], sizes: [i32; 3]) -> u64 {
    let mut key = 0_u64;
    for part in rows.iter().copied().chain(sizes.map(|size| size as u16)) {
        key = (key ^ u64::from(part)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
    }
    key | 1 << 63
}
