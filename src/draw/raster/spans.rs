//! Filling a shape that crosses each row in a single span.
//!
//! Such a shape is just a function from a height to that span. A row is filled solid where the
//! spans at its top and its bottom agree, and blended where they differ. Only the outline costs
//! any arithmetic.

use super::canvas::{Canvas, fill_row};
use super::colour::{Colour, OPAQUE, mix};
use super::point::{Vec2, larger, smaller};
use super::rect::Rect;

/// Left and right.
pub(super) type PixelSpan = (f32, f32);

pub(super) const HAIR: f32 = 0.005;
const BATCH: usize = 16;
/// Fixed point counts pixels in the same steps as opacity.
const ONE: i32 = OPAQUE as i32;
const FRACTION_BITS: u32 = OPAQUE.ilog2();

/// The pixels that a shape between two corners may touch.
pub(super) fn pixels_between(least: Vec2, most: Vec2) -> Rect {
    let x = least.0 as i32;
    let y = least.1 as i32;
    Rect::new(x, y, most.0 as i32 + 1 - x, most.1 as i32 + 1 - y)
}

/// Fills a shape that lies between two corners.
pub(super) fn fill_spans(
    canvas: &mut Canvas,
    least: Vec2,
    most: Vec2,
    colour: Colour,
    span_at: impl Fn(f32) -> PixelSpan,
) {
    let mut area = canvas.bounds().overlap(pixels_between(least, most));
    // The outline is worked out a batch of rows at a time, which the compiler vectorizes.
    while !area.is_empty() {
        let rows = area.cut_top(BATCH as i32 - 1);
        let column = |x: f32| fixed(smaller(larger(x - rows.x as f32, -1e3), 16e3));
        let mut outline = Outline::default();
        for index in 0..BATCH {
            let y = smaller(larger((rows.y + index as i32) as f32, least.1), most.1);
            // Exactly on its top or bottom, a flat side has no span.
            let (left, right) = span_at(smaller(larger(y, least.1 + HAIR), most.1 - HAIR));
            outline.y[index] = fixed(y - rows.y as f32);
            outline.left[index] = column(left);
            outline.right[index] = column(right);
        }
        outline.fill(canvas, rows, colour);
    }
}

/// The span at the top of each of some rows, in fixed point.
#[derive(Default)]
struct Outline {
    y: [i32; BATCH],
    left: [i32; BATCH],
    right: [i32; BATCH],
}

impl Outline {
    /// Paints each row as the trapezoid between its span and the next.
    fn fill(&self, canvas: &mut Canvas, rows: Rect, colour: Colour) {
        for (index, row) in (0..BATCH - 1).zip(canvas.rows(rows)) {
            let outer_left = self.left[index].min(self.left[index + 1]);
            let inner_left = self.left[index].max(self.left[index + 1]);
            let inner_right = self.right[index].min(self.right[index + 1]);
            let outer_right = self.right[index].max(self.right[index + 1]);
            let height = self.y[index + 1] - self.y[index];

            let column = |x: i32| ((x >> FRACTION_BITS).max(0) as usize).min(row.len());
            let start = column(outer_left);
            let end = column(outer_right + ONE - 1);
            let mut solid = column(inner_left + ONE - 1)..column(inner_right);
            if height < ONE || solid.is_empty() {
                solid = end..end;
            }

            let left_rate = rate(inner_left - outer_left);
            let right_rate = rate(outer_right - inner_right);
            let mut blend = |x: usize| {
                let left = x as i32 * ONE;
                let from_left = ((left + ONE - outer_left) * left_rate) >> FRACTION_BITS;
                let from_right = ((outer_right - left) * right_rate) >> FRACTION_BITS;
                let coverage = (from_left.min(ONE) + from_right.min(ONE) - ONE).max(0);
                row[x] = mix(row[x], colour, ((coverage * height) >> FRACTION_BITS) as u32);
            };
            for x in start..solid.start {
                blend(x);
            }
            for x in solid.end..end {
                blend(x);
            }
            fill_row(&mut row[solid], colour);
        }
    }
}

/// How fast coverage rises across a side that slants by `width` within a row.
fn rate(width: i32) -> i32 {
    ((ONE * ONE) as u32 / (width + ONE) as u32) as i32
}

/// Adding this leaves a float's last bits counting in fixed point. A cast would be far slower.
const ALIGNER: f32 = (3 << (22 - FRACTION_BITS)) as f32;

fn fixed(pixels: f32) -> i32 {
    (pixels + ALIGNER).to_bits() as i32 - ALIGNER.to_bits() as i32
}
