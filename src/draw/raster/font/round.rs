//! The round font: where the art's rows and columns fall at one size, and baking a glyph there.

use super::accents::AccentPlace;
use super::glyphs::Glyph;
use super::masks::Mask;
use super::trace::{Bitmap, trace_paths};
use crate::draw::raster::point::Vec2;
use crate::draw::raster::rect::Rect;

/// The rows of the art on which small letters start and all letters stand.
const SMALL_TOP: f32 = 2.0;
const BASELINE: f32 = 6.0;

/// All in pixels.
#[derive(Clone, Copy)]
pub struct RoundMetrics {
    /// The height of a capital.
    size: f32,
    stroke: f32,
    /// From one row or column of the art to the next.
    pitch: f32,
}

impl RoundMetrics {
    pub fn new(size: i32, is_bold: bool) -> Self {
        let size = size as f32;
        let stroke = (size * if is_bold { 0.195 } else { 0.158 }).max(1.1);
        Self { size, stroke, pitch: (size - stroke) / BASELINE }
    }

    /// It is whole, so that the stems at both sides are crisp.
    pub fn ink_width(self, glyph: Glyph) -> i32 {
        ((glyph.columns() - 1) as f32 * self.pitch + self.stroke + 0.5) as i32
    }

    pub fn gap(self) -> i32 {
        ((self.size * 0.125 + 0.4) as i32).max(1)
    }

    /// All that `glyph` may cover, when its strokes are `halo` pixels fatter on each side.
    pub fn bounds(self, glyph: Glyph, halo: i32) -> Rect {
        let rows = |count: f32| (count * self.pitch) as i32 + 1;
        let mut bounds = Rect::new(0, 0, self.ink_width(glyph) + 1, self.size as i32);
        if glyph.rows[7] != 0 {
            bounds.height += rows(2.0);
        }
        if glyph.accent.is_some() {
            bounds = bounds.inset(-rows(2.0), -rows(3.5));
        }
        bounds.inset(-halo, -halo)
    }

    pub fn bake(self, mask: &mut Mask, glyph: Glyph, halo: i32) {
        let radius = self.stroke / 2.0;
        let width = self.ink_width(glyph) as f32;
        let column = (width - self.stroke) / (glyph.columns() - 1).max(1) as f32;
        let place = |(x, y): Vec2| (radius + x * column, self.height_of(y));
        let mut stroke = |from, to| mask.stroke(place(from), place(to), radius + halo as f32);
        match glyph.touched_up() {
            Some(paths) => trace_paths(paths, &mut stroke),
            None => Bitmap(glyph.rows).trace(&mut stroke),
        }

        let Some(accent) = glyph.accent else { return };
        let top = match accent.place {
            AccentPlace::Above if glyph.is_tall() => -2.6,
            AccentPlace::Above => -0.6,
            AccentPlace::Below => BASELINE + 0.3,
            AccentPlace::Across => 0.0,
        };
        let place = |(x, y): Vec2| match accent.place {
            AccentPlace::Across => (radius + x * self.pitch, self.height_of(y)),
            _ => (width / 2.0 + (x - 2.0) * self.pitch, self.height_of(top + y * 0.9)),
        };
        let radius = (radius * 0.8).max(0.6) + halo as f32;
        trace_paths(accent.paths, &mut |from, to| mask.stroke(place(from), place(to), radius));
    }

    /// The tops of capitals and of small letters, and the baseline, lie on whole pixels.
    fn height_of(self, row: f32) -> f32 {
        let small_top = (SMALL_TOP * self.pitch - 0.2).round();
        let below_top = if row < SMALL_TOP {
            small_top * row / SMALL_TOP
        } else {
            let rest = self.size - self.stroke - small_top;
            small_top + rest * (row - SMALL_TOP) / (BASELINE - SMALL_TOP)
        };
        self.stroke / 2.0 + below_top
    }
}
