//! Borrowed pixels, and the two ways of changing them. All clipping is here.

/// `0xRRGGBB`.
pub type Colour = u32;

/// Opacity runs from 0 to this.
pub const OPAQUE: u32 = 256;

/// Rows wider than this are copied sooner than filled, since `memcpy` uses the widest registers.
const WIDE_ROW: i32 = 24;

pub const fn mix(under: Colour, over: Colour, opacity: u32) -> Colour {
    let red_blue = (under & 0xff00ff) * (OPAQUE - opacity) + (over & 0xff00ff) * opacity;
    let green = (under & 0xff00) * (OPAQUE - opacity) + (over & 0xff00) * opacity;
    (red_blue & 0xff00_ff00 | green & 0xff_0000) >> 8
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width: width.max(0), height: height.max(0) }
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    pub fn contains(self, (x, y): (i32, i32)) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    pub fn overlap(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y)
    }

    /// Smaller by `x` at each side and by `y` at the top and the bottom.
    pub fn inset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)
    }

    pub fn centred(self, width: i32, height: i32) -> Self {
        let (x, y) = (self.x + (self.width - width) / 2, self.y + (self.height - height) / 2);
        Self::new(x, y, width, height)
    }

    // Layouts are made by cutting strips off a rectangle.

    pub fn cut_top(&mut self, height: i32) -> Self {
        let strip = Self::new(self.x, self.y, self.width, height.min(self.height));
        (self.y, self.height) = (strip.bottom(), self.height - strip.height);
        strip
    }

    pub fn cut_bottom(&mut self, height: i32) -> Self {
        let rest = self.cut_top(self.height - height);
        std::mem::replace(self, rest)
    }

    pub fn cut_left(&mut self, width: i32) -> Self {
        let strip = Self::new(self.x, self.y, width.min(self.width), self.height);
        (self.x, self.width) = (strip.right(), self.width - strip.width);
        strip
    }

    pub fn cut_right(&mut self, width: i32) -> Self {
        let rest = self.cut_left(self.width - width);
        std::mem::replace(self, rest)
    }
}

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
            self.rows(Rect { height: area.height.min(1), ..area })
                .for_each(|row| fill_row(row, colour));
            self.repeat_top_row(area);
        } else {
            self.rows(area).for_each(|row| fill_row(row, colour));
        }
    }

    /// Fills what `outer` has and `inner` has not.
    pub fn fill_around(&mut self, mut outer: Rect, inner: Rect, colour: Colour) {
        self.fill(outer.cut_top(inner.y - outer.y), colour);
        self.fill(outer.cut_bottom(outer.bottom() - inner.bottom()), colour);
        self.fill(outer.cut_left(inner.x - outer.x), colour);
        self.fill(outer.cut_right(outer.right() - inner.right()), colour);
    }

    /// Copies in an image of the size of `area`.
    pub fn paste(&mut self, area: Rect, image: &[u32]) {
        let visible = self.clip.overlap(area);
        let mut start = ((visible.y - area.y) * area.width + visible.x - area.x) as usize;
        for row in self.rows(visible) {
            row.copy_from_slice(&image[start..start + row.len()]);
            start += area.width as usize;
        }
    }

    /// Makes every row of `area` the same as its first.
    pub fn repeat_top_row(&mut self, area: Rect) {
        let mut rows = self.rows(area);
        if let Some(first) = rows.next() {
            rows.for_each(|row| row.copy_from_slice(first));
        }
    }

    /// The visible part of each visible row of `area`.
    pub(crate) fn rows(&mut self, area: Rect) -> impl Iterator<Item = &mut [u32]> {
        let area = self.clip.overlap(area);
        let Rect { x, y, width, height } = if area.is_empty() { Rect::default() } else { area };
        let (mut rest, stride) =
            (&mut self.pixels[y as usize * self.stride + x as usize..], self.stride);
        (0..height).map(move |_| {
            let row;
            let length = stride.min(rest.len());
            (row, rest) = std::mem::take(&mut rest).split_at_mut(length);
            &mut row[..width as usize]
        })
    }
}

/// Rows are short, so a last chunk that overlaps the others beats finishing pixel by pixel.
#[inline]
pub fn fill_row(row: &mut [u32], colour: Colour) {
    match row.last_chunk_mut::<8>() {
        Some(last) => *last = [colour; 8],
        None => return row.iter_mut().for_each(|pixel| *pixel = colour),
    }
    row.as_chunks_mut::<8>().0.fill([colour; 8]);
}
