//! Anti-aliased boxes, discs and rings that fill a rectangle of pixels.

use super::canvas::Canvas;
use super::colour::Colour;
use super::pen::{MIDDLE, Pen};
use super::point::{larger, length, smaller};
use super::rect::Rect;

/// Fills `area`, with corners of `radius` pixels.
pub fn rounded_box(canvas: &mut Canvas, area: Rect, radius: i32, colour: Colour) {
    let radius = fitted(radius, area);
    let middle = area.inset(0, radius);
    canvas.fill(middle, colour);
    let from = (area.x as f32, area.y as f32);
    let to = (area.right() as f32, area.bottom() as f32);
    for y in [area.y, middle.bottom()] {
        let canvas = &mut canvas.clipped(Rect { y, height: radius, ..area });
        Pen { canvas, origin: MIDDLE, scale: 1.0 }.rounded(from, to, radius as f32, colour);
    }
}

/// Paints the outermost `thickness` pixels of a rounded box, and leaves its inside alone.
pub fn rounded_outline(
    canvas: &mut Canvas,
    area: Rect,
    radius: i32,
    thickness: i32,
    colour: Colour,
) {
    let radius = fitted(radius, area);
    let corner = fitted(radius.max(thickness), area);
    let across = area.inset(corner, 0);
    let down = area.inset(0, corner);
    for y in [area.y, area.bottom() - thickness] {
        canvas.fill(Rect { y, height: thickness, ..across }.overlap(area), colour);
    }
    for x in [area.x, area.right() - thickness] {
        canvas.fill(Rect { x, width: thickness, ..down }.overlap(area), colour);
    }

    let half_width = area.width as f32 / 2.0;
    let half_height = area.height as f32 / 2.0;
    let radius = radius as f32;
    let distance = |(x, y): (f32, f32)| {
        let x = x.abs() - half_width + radius;
        let y = y.abs() - half_height + radius;
        let outside = length((larger(x, 0.0), larger(y, 0.0))) + smaller(larger(x, y), 0.0);
        larger(outside - radius, radius - thickness as f32 - outside)
    };
    for y in [area.y, down.bottom()] {
        for x in [area.x, across.right()] {
            let canvas = &mut canvas.clipped(Rect::new(x, y, corner, corner));
            let mut pen = Pen { scale: 1.0, ..Pen::within(canvas, area) };
            pen.shape(MIDDLE, larger(half_width, half_height), colour, &distance);
        }
    }
}

/// The largest disc in the middle of `area`.
pub fn disc(canvas: &mut Canvas, area: Rect, colour: Colour) {
    Pen::within(canvas, area.square()).disc(MIDDLE, 0.5, colour);
}

/// The outermost `thickness` pixels of that disc.
pub fn ring(canvas: &mut Canvas, area: Rect, thickness: i32, colour: Colour) {
    let mut pen = Pen::within(canvas, area.square());
    let half_width = thickness as f32 / 2.0 / larger(pen.scale, 1.0);
    pen.ring(MIDDLE, 0.5 - half_width, half_width, colour);
}

fn fitted(radius: i32, area: Rect) -> i32 {
    radius.min(area.width / 2).min(area.height / 2).max(0)
}
