//! Anti-aliased shapes.
//!
//! Every shape crosses each row in a single span, so a shape is just a function from a height to
//! that span. A row is filled solid where the spans at its top and its bottom agree, and blended
//! where they differ. Only the outline costs any arithmetic.

use super::canvas::{Canvas, Colour, OPAQUE, Rect, fill_row, mix};

pub type Point = (f32, f32);

/// Left and right.
type Span = (f32, f32);

const HAIR: f32 = 0.005;
const BATCH: usize = 16;
/// Fixed point counts pixels in the same steps as opacity.
const ONE: i32 = OPAQUE as i32;
const FRACTION_BITS: u32 = OPAQUE.ilog2();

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

    /// Lets `draw` touch only what is lower than `y`.
    pub fn below(&mut self, y: f32, draw: impl FnOnce(&mut Pen)) {
        let area = Rect { y: self.pixel((0.0, y)).1 as i32, ..self.canvas.bounds() };
        let area = Rect { height: self.canvas.bounds().bottom() - area.y, ..area };
        draw(&mut Pen { canvas: &mut self.canvas.clipped(area), ..*self });
    }

    /// A box round two points, with hard edges on whole pixels. It is the cheapest shape by far.
    pub fn bar(&mut self, one: Point, other: Point, margin: Point, colour: Colour) {
        let corner = |pick: fn(f32, f32) -> f32, side: f32| {
            let (x, y) = self.pixel((
                pick(one.0, other.0) + side * margin.0,
                pick(one.1, other.1) + side * margin.1,
            ));
            ((x + 0.5) as i32, (y + 0.5) as i32)
        };
        let ((left, top), (right, bottom)) = (corner(smaller, -1.0), corner(larger, 1.0));
        self.canvas.fill(Rect::new(left, top, right - left, bottom - top), colour);
    }

    /// A box between two corners, with its corners rounded.
    pub fn rounded(&mut self, from: Point, to: Point, radius: f32, colour: Colour) {
        let ((left, top), (right, bottom)) = (self.pixel(from), self.pixel(to));
        let radius = radius * self.scale;
        self.fill((left, top), (right, bottom), colour, |y| {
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
        let least =
            (smaller(x - radius, end.0 - end_radius), smaller(y - radius, end.1 - end_radius));
        let most = (larger(x + radius, end.0 + end_radius), larger(y + radius, end.1 + end_radius));
        self.fill(least, most, colour, |row| {
            let disc = |along: f32| {
                let (radius, depth) = (radius + growth * along, row - y - dy * along);
                let (middle, half) = (x + dx * along, half_chord(radius, depth));
                if depth.abs() <= radius + HAIR {
                    (middle - half, middle + half)
                } else {
                    (most.0, least.0)
                }
            };
            let touching =
                |(normal, rate): (f32, f32)| disc(unit((row - y - radius * normal) * rate));
            let (thickest, one, other) = (disc(0.0), touching(sides[0]), touching(sides[1]));
            (
                smaller(thickest.0, smaller(one.0, other.0)),
                larger(thickest.1, larger(one.1, other.1)),
            )
        });
    }

    pub fn line(&mut self, from: Point, to: Point, radius: f32, colour: Colour) {
        self.stroke((from, radius), (to, radius), colour);
    }

    /// A shape that is mirrored left to right. `profile` takes a height from -1 at the top to 1
    /// at the bottom, and gives the half width there, with `radius` as the unit of both.
    pub fn symmetric(&mut self, at: Point, radius: f32, colour: Colour, profile: fn(f32) -> f32) {
        let ((x, y), radius) = (self.pixel(at), larger(radius * self.scale, 1e-6));
        self.fill((x - radius * 1.2, y - radius), (x + radius * 1.2, y + radius), colour, |row| {
            let half = radius * profile((row - y) / radius);
            (x - half, x + half)
        });
    }

    fn pixel(&self, (x, y): Point) -> Point {
        (self.origin.0 + x * self.scale, self.origin.1 + y * self.scale)
    }

    /// Fills a shape that lies between two corners.
    fn fill(&mut self, least: Point, most: Point, colour: Colour, span_at: impl Fn(f32) -> Span) {
        let (x, y) = (least.0 as i32, least.1 as i32);
        let area = Rect::new(x, y, most.0 as i32 + 1 - x, most.1 as i32 + 1 - y);
        let mut area = self.canvas.bounds().overlap(area);
        // The outline is worked out a batch of rows at a time, which the compiler vectorizes.
        while !area.is_empty() {
            let rows = area.cut_top(BATCH as i32 - 1);
            let mut outline = Outline::default();
            for index in 0..BATCH {
                let y = smaller(larger((rows.y + index as i32) as f32, least.1), most.1);
                // Exactly on its top or bottom, a flat side has no span.
                let (left, right) = span_at(smaller(larger(y, least.1 + HAIR), most.1 - HAIR));
                let within = |x: f32| fixed(smaller(larger(x - rows.x as f32, -1e3), 16e3));
                (outline.y[index], outline.left[index]) = (fixed(y - rows.y as f32), within(left));
                outline.right[index] = within(right);
            }
            outline.fill(self.canvas, rows, colour);
        }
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
            let (lefts, rights) = (&self.left[index..], &self.right[index..]);
            let outer = (lefts[0].min(lefts[1]), rights[0].max(rights[1]));
            let inner = (lefts[0].max(lefts[1]), rights[0].min(rights[1]));
            let height = self.y[index + 1] - self.y[index];
            let column = |x: i32| ((x >> FRACTION_BITS).max(0) as usize).min(row.len());
            let (start, end) = (column(outer.0), column(outer.1 + ONE - 1));
            let solid = column(inner.0 + ONE - 1)..column(inner.1);
            let solid = if height == ONE && !solid.is_empty() { solid } else { end..end };
            let rate = |width: i32| (ONE * ONE) as u32 / (width + ONE) as u32;
            let rates = (rate(inner.0 - outer.0) as i32, rate(outer.1 - inner.1) as i32);
            let mut blend = |x: usize| {
                let from_left = ((x as i32 * ONE + ONE - outer.0) * rates.0) >> FRACTION_BITS;
                let from_right = ((outer.1 - x as i32 * ONE) * rates.1) >> FRACTION_BITS;
                let coverage = (from_left.min(ONE) + from_right.min(ONE) - ONE).max(0);
                row[x] = mix(row[x], colour, ((coverage * height) >> FRACTION_BITS) as u32);
            };
            (start..solid.start).for_each(&mut blend);
            (solid.end..end).for_each(&mut blend);
            fill_row(&mut row[solid], colour);
        }
    }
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

/// Adding this leaves a float's last bits counting in fixed point. A cast would be far slower.
const ALIGNER: f32 = (3 << (22 - FRACTION_BITS)) as f32;

fn fixed(pixels: f32) -> i32 {
    (pixels + ALIGNER).to_bits() as i32 - ALIGNER.to_bits() as i32
}
