//! The square font: the art's own pixels, a whole number of times as large.

use super::accents::Place;
use super::glyphs::Glyph;
use super::trace::{Bitmap, trace_paths};
use crate::draw::raster::point::{between, step};
use crate::draw::raster::rect::Rect;

const CAPITAL_ROWS: i32 = 7;

/// All in pixels.
#[derive(Clone, Copy)]
pub struct SquareMetrics {
    /// The side of a pixel of the art.
    pub scale: i32,
    /// How much wider than that it is drawn.
    weight: i32,
}

impl SquareMetrics {
    pub fn new(size: i32, is_bold: bool) -> Self {
        let scale = ((size + 1) / CAPITAL_ROWS).max(1);
        Self { scale, weight: if is_bold { (scale + 1) / 3 } else { 0 } }
    }

    pub fn height(self) -> i32 {
        CAPITAL_ROWS * self.scale
    }

    pub fn ink_width(self, glyph: Glyph) -> i32 {
        glyph.columns() * self.scale + self.weight
    }

    /// Calls `fill` with each square of `glyph`, relative to its top left.
    pub fn squares(self, glyph: Glyph, fill: &mut dyn FnMut(Rect)) {
        let mut square = |x: i32, y: i32| {
            fill(Rect::new(x * self.scale, y * self.scale, self.scale + self.weight, self.scale));
        };
        for (x, y) in Bitmap(glyph.rows).set_pixels() {
            square(x, y);
        }

        let Some(accent) = glyph.accent else { return };
        let centred = (glyph.columns() - 1) / 2 - 2;
        let (left, top) = match accent.place {
            Place::Above if glyph.is_tall() => (centred, -3),
            Place::Above => (centred, -1),
            Place::Below => (centred, CAPITAL_ROWS - 1),
            Place::Across => (0, 0),
        };
        trace_paths(accent.paths, &mut |from, to| {
            let (dx, dy) = step(from, to);
            let steps = dx.abs().max(dy.abs()).max(1.0);
            for index in 0..=steps as i32 {
                let (x, y) = between(from, to, index as f32 / steps);
                square(left + (x + 0.5) as i32, top + (y + 0.5) as i32);
            }
        });
    }
}
