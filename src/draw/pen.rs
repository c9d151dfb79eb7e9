//! Anti-aliased shapes.
//!
//! Every shape crosses each row in a single span, so a shape is just a function from a height to
//! that span. A row is filled solid where the spans at its top and its bottom agree, and blended
//! where they differ. Only the outline costs any arithmetic.

use super::canvas::{Canvas, Colour, OPAQUE, Rect, mix};

pub type Point = (f32, f32);

/// Left and right.
type Span = (f32, f32);

/// Draws in the units of a drawing, which are `scale` pixels long and start from `origin`.
pub struct Pen<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub origin: Point,
    pub scale: f32,
}

impl<'a, 'b> Pen<'a, 'b> {
    /// A pen whose unit is the height of `area`, and whose origin is its centre.
    pub fn within(canvas: &'a mut Canvas<'b>, area: Rect) -> Self {
        let middle = |start: i32, length: i32| start as f32 + length as f32 / 2.0;
        let origin = (middle(area.x, area.width), middle(area.y, area.height));
        Self { canvas, origin, scale: area.height as f32 }
    }

    pub fn disc(&mut self, (x, y): Point, radius: f32, colour: Colour) {
        self.rounded((x - radius, y - radius), (x + radius, y + radius), radius, colour);
    }

    /// A box between two corners, with its corners rounded.
    pub fn rounded(&mut self, from: Point, to: Point, radius: f32, colour: Colour) {
        let ((left, top), (right, bottom)) = (self.pixel(from), self.pixel(to));
        let radius = radius * self.scale;
        self.fill(top, bottom, colour, |y| {
            let depth = larger(larger(top + radius - y, y + radius - bottom), 0.0);
            let inset = radius - half_chord(radius, depth);
            (left + inset, right - inset)
        });
    }

    /// A line with round ends, whose radius may change along it.
    pub fn stroke(&mut self, from: (Point, f32), to: (Point, f32), colour: Colour) {
        let (thick, thin) = if from.1 >= to.1 { (from, to) } else { (to, from) };
        let ((x, y), radius) = (self.pixel(thick.0), thick.1 * self.scale);
        let (end, end_radius) = (self.pixel(thin.0), thin.1 * self.scale);
        let (dx, dy, growth) = (end.0 - x, end.1 - y, end_radius - radius);
        // The line is a row of discs, and a row's span ends on those whose sides touch that row.
        let normal = dx / larger((dx * dx + dy * dy).sqrt(), 1e-6);
        let sides = [normal, -normal].map(|normal| (normal, 1.0 / (dy + growth * normal + 1e-6)));
        let (top, bottom) =
            (smaller(y - radius, end.1 - end_radius), larger(y + radius, end.1 + end_radius));
        self.fill(top, bottom, colour, |row| {
            let [one, other] = sides.map(|(normal, rate)| unit((row - y - radius * normal) * rate));
            [0.0, one, other].into_iter().fold((f32::MAX, f32::MIN), |(left, right), along| {
                let (radius, depth) = (radius + growth * along, row - y - dy * along);
                let (middle, half) = (x + dx * along, half_chord(radius, depth));
                match depth.abs() <= radius + 0.01 {
                    true => (smaller(left, middle - half), larger(right, middle + half)),
                    false => (left, right),
                }
            })
        });
    }

    pub fn line(&mut self, from: Point, to: Point, radius: f32, colour: Colour) {
        self.stroke((from, radius), (to, radius), colour);
    }

    /// A shape that is mirrored left to right. `profile` takes a height from -1 at the top to 1
    /// at the bottom, and gives the half width there, with `radius` as the unit of both.
    pub fn symmetric(&mut self, at: Point, radius: f32, colour: Colour, profile: fn(f32) -> f32) {
        let ((x, y), radius) = (self.pixel(at), larger(radius * self.scale, 1e-6));
        self.fill(y - radius, y + radius, colour, |row| {
            let half = radius * profile((row - y) / radius);
            (x - half, x + half)
        });
    }

    fn pixel(&self, (x, y): Point) -> Point {
        (self.origin.0 + x * self.scale, self.origin.1 + y * self.scale)
    }

    fn fill(&mut self, top: f32, bottom: f32, colour: Colour, span_at: impl Fn(f32) -> Span) {
        let bounds = self.canvas.bounds();
        let rows = Rect::new(bounds.x, top as i32, bounds.width, bottom as i32 + 1 - top as i32);
        let span_at = |y| {
            let (left, right) = span_at(y);
            let within = |x: f32| smaller(larger(x - bounds.x as f32, -1e4), 1e4);
            (within(left), within(right))
        };
        let mut y = larger(top, bounds.y as f32);
        let (mut upper, mut next_row) = (span_at(y), (y as i32 + 1) as f32);
        for row in self.canvas.rows(rows) {
            let next_y = smaller(next_row, bottom);
            let lower = span_at(next_y);
            fill_row(row, [upper, lower], unit(next_y - y), colour);
            (upper, y, next_row) = (lower, next_y, next_row + 1.0);
        }
    }
}

/// Paints the trapezoid between two spans, which covers `height` of the row's height.
fn fill_row(row: &mut [u32], [upper, lower]: [Span; 2], height: f32, colour: Colour) {
    let outer = (smaller(upper.0, lower.0), larger(upper.1, lower.1));
    let inner = (larger(upper.0, lower.0), smaller(upper.1, lower.1));
    let column = |x: f32| (x as i32).clamp(0, row.len() as i32) as usize;
    let (start, end) = (column(outer.0), column(outer.1 + 0.99));
    let (solid_start, solid_end) = (column(inner.0 + 0.99), column(inner.1));
    let is_solid =
        height > 0.99 && start <= solid_start && solid_start < solid_end && solid_end <= end;
    let solid = if is_solid { solid_start..solid_end } else { end..end };
    let rates = (1.0 / (inner.0 - outer.0 + 1.0), 1.0 / (outer.1 - inner.1 + 1.0));
    for x in (start..solid.start).chain(solid.end..end) {
        let from_left = unit((x as i32 as f32 + 1.0 - outer.0) * rates.0);
        let from_right = unit((outer.1 - x as i32 as f32) * rates.1);
        let coverage = unit(from_left + from_right - 1.0) * height;
        row[x] = mix(row[x], colour, (coverage * OPAQUE as f32) as i32 as u32);
    }
    row[solid].fill(colour);
}

/// Fills `area`, with corners of `radius` pixels.
pub fn rounded_box(canvas: &mut Canvas, area: Rect, radius: i32, colour: Colour) {
    let corner = |x: i32, y: i32| (x as f32, y as f32);
    let radius = radius.min(area.width / 2).min(area.height / 2) as f32;
    let mut pen = Pen { canvas, origin: (0.0, 0.0), scale: 1.0 };
    pen.rounded(corner(area.x, area.y), corner(area.right(), area.bottom()), radius, colour);
}

fn half_chord(radius: f32, depth: f32) -> f32 {
    larger(radius * radius - depth * depth, 0.0).sqrt()
}

// Each of these is one instruction, where `f32::min` and `f32::max` take several to mind NaN.

fn smaller(one: f32, other: f32) -> f32 {
    if one < other { one } else { other }
}

fn larger(one: f32, other: f32) -> f32 {
    if one > other { one } else { other }
}

fn unit(value: f32) -> f32 {
    smaller(larger(value, 0.0), 1.0)
}
