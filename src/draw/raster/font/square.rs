//! The square font: each pixel of the art is a square with hard edges.

use super::accents::AccentPlace;
use super::glyphs::Glyph;
use super::trace::{Bitmap, trace_paths};
use crate::draw::raster::point::{between, step};
use crate::draw::raster::rect::Rect;

const CAPITAL_ROWS: i32 = 7;

/// All in pixels.
#[derive(Clone, Copy)]
pub struct SquareMetrics {
    /// Twice the distance from one pixel of the art to the next. Whole steps alone would leave
    /// small text either half or twice as large as was asked.
    double_pitch: i32,
    /// The side of a square.
    side: i32,
    /// How much wider than that it is drawn.
    weight: i32,
}

impl SquareMetrics {
    pub fn new(size: i32, is_bold: bool) -> Self {
        let mut double_pitch = ((2 * size + 2) / CAPITAL_ROWS).max(2);
        if double_pitch > 5 {
            double_pitch -= double_pitch % 2;
        }
        let side = (double_pitch + 1) / 2;
        Self { double_pitch, side, weight: if is_bold { (double_pitch + 2) / 6 } else { 0 } }
    }

    pub fn height(self) -> i32 {
        self.offset(CAPITAL_ROWS - 1) + self.side
    }

    pub fn ink_width(self, glyph: Glyph) -> i32 {
        self.offset(glyph.columns() - 1) + self.side + self.weight
    }

    pub fn gap(self) -> i32 {
        self.double_pitch / 2
    }

    fn offset(self, index: i32) -> i32 {
        (index * self.double_pitch).div_euclid(2)
    }

    /// Calls `fill` with each square of `glyph`, relative to its top left.
    pub fn squares(self, glyph: Glyph, fill: &mut dyn FnMut(Rect)) {
        let mut square = |x: i32, y: i32| {
            fill(Rect::new(self.offset(x), self.offset(y), self.side + self.weight, self.side));
        };
        for (x, y) in Bitmap(glyph.rows).set_pixels() {
            square(x, y);
        }

        let Some(accent) = glyph.accent else { return };
        let centred = (glyph.columns() - 1) / 2 - 2;
        let (left, top) = match accent.place {
            AccentPlace::Above if glyph.is_tall() => (centred, -3),
            AccentPlace::Above => (centred, -1),
            AccentPlace::Below => (centred, CAPITAL_ROWS - 1),
            AccentPlace::Across => (0, 0),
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
