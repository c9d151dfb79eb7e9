//! Borrowed pixels, and the plain ways of changing them. All clipping is here.

use super::colour::{CLEAR, Colour, mix, overlay};
use super::rect::Rect;

/// Rows wider than this are copied sooner than filled, since `memcpy` uses the widest registers.
const WIDE_ROW: i32 = 24;

pub struct Canvas<'a> {
    pixels: &'a mut [u32],
    stride: usize,
    /// Where drawing has an effect.
    clip: Rect,
}

impl<'a> Canvas<'a> {
    pub fn new(pixels: &'a mut [u32], width: usize, height: usize) -> Self {
        assert!(pixels.len() >= width * height);
        Self { pixels, stride: width, clip: Rect::new(0, 0, width as i32, height as i32) }
    }

    pub fn bounds(&self) -> Rect {
        self.clip
    }

    pub fn clipped(&mut self, area: Rect) -> Canvas<'_> {
        Canvas { pixels: self.pixels, stride: self.stride, clip: self.clip.overlap(area) }
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        let area = self.clip.overlap(area);
        if area.width > WIDE_ROW {
            if let Some(row) = self.rows(area).next() {
                fill_row(row, colour);
            }
            self.repeat_top_row(area);
        } else {
            for row in self.rows(area) {
                fill_row(row, colour);
            }
        }
    }

    /// Fills what `outer` has and `inner` has not.
    pub(crate) fn fill_around(&mut self, mut outer: Rect, inner: Rect, colour: Colour) {
        self.fill(outer.cut_top(inner.y - outer.y), colour);
        self.fill(outer.cut_bottom(outer.bottom() - inner.bottom()), colour);
        self.fill(outer.cut_left(inner.x - outer.x), colour);
        self.fill(outer.cut_right(outer.right() - inner.right()), colour);
    }

    /// Lays `colour` over `area`, letting some of what is there show through.
    pub(crate) fn veil(&mut self, area: Rect, colour: Colour, opacity: u32) {
        for row in self.rows(area) {
            for pixel in row {
                *pixel = mix(*pixel, colour, opacity);
            }
        }
    }

    /// Copies in an image of the size of `area`.
    pub fn paste(&mut self, area: Rect, image: &[u32]) {
        for (row, source) in self.rows_with(area, image) {
            row.copy_from_slice(source);
        }
    }

    /// Lays a sprite of the size of `area` over what is there.
    pub(crate) fn overlay(&mut self, area: Rect, sprite: &[u32]) {
        for (row, source) in self.rows_with(area, sprite) {
            for (pixel, &over) in row.iter_mut().zip(source) {
                if over != CLEAR {
                    *pixel = overlay(*pixel, over);
                }
            }
        }
    }

    /// Paints `colour` through a mask of the size of `area`, in which 255 is fully covered.
    pub(crate) fn stamp(&mut self, area: Rect, mask: &[u8], colour: Colour, opacity: u32) {
        for (row, source) in self.rows_with(area, mask) {
            for (pixel, &coverage) in row.iter_mut().zip(source) {
                if coverage > 0 {
                    let share = ((u32::from(coverage) + 1) * opacity) >> 8;
                    *pixel = mix(*pixel, colour, share);
                }
            }
        }
    }

    /// Makes every row of `area` the same as its first.
    pub(crate) fn repeat_top_row(&mut self, area: Rect) {
        let mut rows = self.rows(area);
        if let Some(first) = rows.next() {
            for row in rows {
                row.copy_from_slice(first);
            }
        }
    }

    /// The visible part of each visible row of `area`.
    pub(crate) fn rows(&mut self, area: Rect) -> impl Iterator<Item = &mut [u32]> {
        let mut area = self.clip.overlap(area);
        if area.is_empty() {
            area = Rect::default();
        }
        let stride = self.stride;
        let mut rest = &mut self.pixels[area.y as usize * stride + area.x as usize..];
        (0..area.height).map(move |_| {
            let length = stride.min(rest.len());
            let (row, below) = std::mem::take(&mut rest).split_at_mut(length);
            rest = below;
            &mut row[..area.width as usize]
        })
    }

    /// As `rows`, each with the matching part of an image of the size of `area`.
    fn rows_with<'b, T>(
        &mut self,
        area: Rect,
        image: &'b [T],
    ) -> impl Iterator<Item = (&mut [u32], &'b [T])> {
        let visible = self.clip.overlap(area);
        let mut start = (visible.y - area.y) as usize * area.width as usize;
        start += (visible.x - area.x) as usize;
        self.rows(visible).map(move |row| {
            let source = &image[start..start + row.len()];
            start += area.width as usize;
            (row, source)
        })
    }
}

/// Rows are short, so a last chunk that overlaps the others beats finishing pixel by pixel.
#[inline]
pub(super) fn fill_row(row: &mut [u32], colour: Colour) {
    let Some(last) = row.last_chunk_mut::<8>() else {
        return row.fill(colour);
    };
    *last = [colour; 8];
    row.as_chunks_mut::<8>().0.fill([colour; 8]);
}
