//! Anti-aliased shapes, in the units of a drawing.

use super::canvas::Canvas;
use super::colour::{Colour, OPAQUE, mix};
use super::point::{Vec2, around, distance_to_line, larger, length, smaller, step, within_one};
use super::rect::Rect;
use super::spans::{HAIR, PixelSpan, fill_spans, pixels_between};

pub const MIDDLE: Vec2 = (0.0, 0.0);

/// Draws in units that are `scale` pixels long and start from `origin`.
pub struct Pen<'a, 'b> {
    pub canvas: &'a mut Canvas<'b>,
    pub origin: Vec2,
    pub scale: f32,
}

impl<'a, 'b> Pen<'a, 'b> {
    /// A pen whose unit is the shorter side of `area`, and whose origin is its centre.
    pub fn within(canvas: &'a mut Canvas<'b>, area: Rect) -> Self {
        let x = area.x as f32 + area.width as f32 / 2.0;
        let y = area.y as f32 + area.height as f32 / 2.0;
        Self { canvas, origin: (x, y), scale: area.width.min(area.height) as f32 }
    }

    /// A pen for a part of the drawing, which has its middle at `at` and is `size` units large.
    pub fn part(&mut self, at: Vec2, size: f32) -> Pen<'_, 'b> {
        Pen { origin: self.pixel(at), scale: self.scale * size, canvas: self.canvas }
    }

    /// The pixels of a box between two corners, to the nearest whole one.
    pub fn area(&self, from: Vec2, to: Vec2) -> Rect {
        let (left, top) = self.pixel(from);
        let (right, bottom) = self.pixel(to);
        let whole = |pixels: f32| (pixels + 0.5) as i32;
        Rect::new(whole(left), whole(top), whole(right) - whole(left), whole(bottom) - whole(top))
    }

    /// A box with hard edges on whole pixels. It is the cheapest shape by far.
    pub fn bar(&mut self, from: Vec2, to: Vec2, colour: Colour) {
        self.canvas.fill(self.area(from, to), colour);
    }

    pub fn disc(&mut self, (x, y): Vec2, radius: f32, colour: Colour) {
        self.rounded((x - radius, y - radius), (x + radius, y + radius), radius, colour);
    }

    /// A box between two corners, with its corners rounded.
    pub fn rounded(&mut self, from: Vec2, to: Vec2, radius: f32, colour: Colour) {
        let (left, top) = self.pixel(from);
        let (right, bottom) = self.pixel(to);
        let radius = radius * self.scale;
        fill_spans(self.canvas, (left, top), (right, bottom), colour, |y| {
            let depth = larger(larger(top + radius - y, y + radius - bottom), 0.0);
            let inset = radius - half_chord(radius, depth);
            (left + inset, right - inset)
        });
    }

    /// A line with round ends, each of which has its own radius.
    pub fn stroke(&mut self, from: (Vec2, f32), to: (Vec2, f32), colour: Colour) {
        let (thick, thin) = if from.1 >= to.1 { (from, to) } else { (to, from) };
        let (x, y) = self.pixel(thick.0);
        let radius = thick.1 * self.scale;
        let end = self.pixel(thin.0);
        let end_radius = thin.1 * self.scale;
        let (dx, dy) = step((x, y), end);
        let growth = end_radius - radius;
        let left = smaller(x - radius, end.0 - end_radius);
        let top = smaller(y - radius, end.1 - end_radius);
        let right = larger(x + radius, end.0 + end_radius);
        let bottom = larger(y + radius, end.1 + end_radius);

        // The line is a row of discs, and a row's span ends on those whose sides touch that row.
        let disc = |row: f32, along: f32| -> PixelSpan {
            let radius = radius + growth * along;
            let depth = row - y - dy * along;
            let middle = x + dx * along;
            let half = half_chord(radius, depth);
            let is_crossed = depth.abs() <= radius + HAIR;
            if is_crossed { (middle - half, middle + half) } else { (right, left) }
        };
        let touching = |row: f32, normal: f32| {
            let along = (row - y - radius * normal) / (dy + growth * normal + 1e-6);
            disc(row, within_one(along))
        };
        let normal = dx / larger(length((dx, dy)), 1e-6);
        fill_spans(self.canvas, (left, top), (right, bottom), colour, |row| {
            let thickest = disc(row, 0.0);
            let one = touching(row, normal);
            let other = touching(row, -normal);
            let start = smaller(thickest.0, smaller(one.0, other.0));
            (start, larger(thickest.1, larger(one.1, other.1)))
        });
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, radius: f32, colour: Colour) {
        self.stroke((from, radius), (to, radius), colour);
    }

    /// Lines from each point to the next.
    pub fn path(&mut self, points: &[Vec2], radius: f32, colour: Colour) {
        for ends in points.windows(2) {
            self.line(ends[0], ends[1], radius, colour);
        }
    }

    pub fn cross(&mut self, (x, y): Vec2, reach: f32, radius: f32, colour: Colour) {
        self.line((x - reach, y - reach), (x + reach, y + reach), radius, colour);
        self.line((x - reach, y + reach), (x + reach, y - reach), radius, colour);
    }

    /// A circle, drawn with a line that reaches `half_width` to each side of it.
    pub fn ring(&mut self, at: Vec2, radius: f32, half_width: f32, colour: Colour) {
        let distance = |point| (length(step(at, point)) - radius).abs() - half_width;
        self.shape(at, radius + half_width, colour, &distance);
    }

    /// The inside of `corners`, grown by `rounding` on every side.
    pub fn polygon(&mut self, corners: &[Vec2], rounding: f32, colour: Colour) {
        let mut least = corners[0];
        let mut most = corners[0];
        for &(x, y) in corners {
            least = (smaller(least.0, x), smaller(least.1, y));
            most = (larger(most.0, x), larger(most.1, y));
        }
        let middle = ((least.0 + most.0) / 2.0, (least.1 + most.1) / 2.0);
        let reach = larger(most.0 - middle.0, most.1 - middle.1) + rounding;
        self.shape(middle, reach, colour, &|point| distance_to_polygon(point, corners) - rounding);
    }

    /// A star of four or five points, grown by `rounding`.
    pub fn star(&mut self, at: Vec2, radius: f32, points: usize, rounding: f32, colour: Colour) {
        let mut corners = [at; 10];
        let corners = &mut corners[..2 * points];
        for (index, corner) in corners.iter_mut().enumerate() {
            let reach = if index % 2 == 0 { radius } else { radius * 0.09 * points as f32 };
            *corner = around(at, reach, index as f32 / (2 * points) as f32 - 0.25);
        }
        self.polygon(corners, rounding, colour);
    }

    /// Any shape within `reach` of `at`. `distance` says how far outside it a point is.
    pub fn shape(&mut self, at: Vec2, reach: f32, colour: Colour, distance: &dyn Fn(Vec2) -> f32) {
        let (x, y) = self.pixel(at);
        let reach = reach * self.scale + 0.5;
        let area = pixels_between((x - reach, y - reach), (x + reach, y + reach));
        let area = self.canvas.bounds().overlap(area);
        let unit = 1.0 / larger(self.scale, 1e-6);
        for (row, y) in self.canvas.rows(area).zip(area.y..) {
            let y = (y as f32 + 0.5 - self.origin.1) * unit;
            let mut column = 0;
            while column < row.len() {
                let x = ((area.x + column as i32) as f32 + 0.5 - self.origin.0) * unit;
                let pixels_outside = distance((x, y)) * self.scale;
                let coverage = within_one(0.5 - pixels_outside) * OPAQUE as f32;
                row[column] = mix(row[column], colour, coverage as u32);
                // No pixel that is nearer than the shape can be in it. Some distances are only
                // estimates, so the leap is a short one.
                column += larger(0.7 * pixels_outside - 0.5, 1.0) as usize;
            }
        }
    }

    fn pixel(&self, (x, y): Vec2) -> Vec2 {
        (self.origin.0 + x * self.scale, self.origin.1 + y * self.scale)
    }
}

/// Negative inside.
pub fn distance_to_polygon(point: Vec2, corners: &[Vec2]) -> f32 {
    let mut nearest = f32::MAX;
    let mut is_inside = false;
    let mut from = corners[corners.len() - 1];
    for &to in corners {
        nearest = smaller(nearest, distance_to_line(point, from, to));
        if (from.1 > point.1) != (to.1 > point.1) {
            let crossing = from.0 + (to.0 - from.0) * (point.1 - from.1) / (to.1 - from.1);
            is_inside ^= point.0 < crossing;
        }
        from = to;
    }
    if is_inside { -nearest } else { nearest }
}

fn half_chord(radius: f32, depth: f32) -> f32 {
    larger(radius * radius - depth * depth, 0.0).sqrt()
}
