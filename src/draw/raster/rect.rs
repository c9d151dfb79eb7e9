//! Rectangles of whole pixels.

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

    /// The smallest rectangle round both. An empty one counts for nothing.
    pub(crate) fn union(self, other: Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { other } else { self };
        }
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        Self::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// One of `count` equal columns, `gap` apart.
    pub fn column(self, index: usize, count: usize, gap: i32) -> Self {
        let edge = |index: usize| (self.width + gap) * index as i32 / count as i32;
        Self::new(self.x + edge(index), self.y, edge(index + 1) - edge(index) - gap, self.height)
    }

    /// One of `count` equal rows, `gap` apart.
    pub fn row(self, index: usize, count: usize, gap: i32) -> Self {
        let edge = |index: usize| (self.height + gap) * index as i32 / count as i32;
        Self::new(self.x, self.y + edge(index), self.width, edge(index + 1) - edge(index) - gap)
    }

    pub fn overlap(self, other: Self) -> Self {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let right = self.right().min(other.right());
        let bottom = self.bottom().min(other.bottom());
        Self::new(x, y, right - x, bottom - y)
    }

    /// Smaller by `x` at each side and by `y` at the top and the bottom.
    pub fn inset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y, self.width - 2 * x, self.height - 2 * y)
    }

    pub(crate) fn shifted(self, x: i32, y: i32) -> Self {
        Self { x: self.x + x, y: self.y + y, ..self }
    }

    pub fn centred(self, width: i32, height: i32) -> Self {
        let x = self.x + (self.width - width) / 2;
        let y = self.y + (self.height - height) / 2;
        Self::new(x, y, width, height)
    }

    /// The largest square in its middle.
    pub(crate) fn square(self) -> Self {
        let side = self.width.min(self.height);
        self.centred(side, side)
    }

    // Layouts are made by cutting strips off a rectangle.

    pub(crate) fn cut_top(&mut self, height: i32) -> Self {
        let strip = Self::new(self.x, self.y, self.width, height.min(self.height));
        self.y += strip.height;
        self.height -= strip.height;
        strip
    }

    pub(crate) fn cut_bottom(&mut self, height: i32) -> Self {
        let rest = self.cut_top(self.height - height);
        std::mem::replace(self, rest)
    }

    pub(crate) fn cut_left(&mut self, width: i32) -> Self {
        let strip = Self::new(self.x, self.y, width.min(self.width), self.height);
        self.x += strip.width;
        self.width -= strip.width;
        strip
    }

    pub(crate) fn cut_right(&mut self, width: i32) -> Self {
        let rest = self.cut_left(self.width - width);
        std::mem::replace(self, rest)
    }
}
