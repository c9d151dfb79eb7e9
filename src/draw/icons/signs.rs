//! Signs in one ink. Each is one unit across, and what is beneath shows through its holes.

use crate::draw::raster::colour::Colour;
use crate::draw::raster::pen::{MIDDLE, Pen, distance_to_polygon};
use crate::draw::raster::point::{Vec2, around, distance_to_line, larger, length, smaller, step};

/// Half the width of a line.
const LINE: f32 = 0.058;

pub fn ghost(pen: &mut Pen, ink: Colour) {
    pen.shape(MIDDLE, 0.5, ink, &|(x, y)| {
        let x = x.abs();
        let sheet = larger(distance_to_line((x, y), (0.0, -0.08), (0.0, 0.5)) - 0.38, y - 0.32);
        let hem = smaller(length((x, y - 0.32)), length((x - 0.253, y - 0.32))) - 0.127;
        let eye = length((x - 0.15, y + 0.07)) - 0.09;
        larger(smaller(sheet, hem), -eye)
    });
}

pub fn lock(pen: &mut Pen, ink: Colour) {
    pen.shape(MIDDLE, 0.5, ink, &|(x, y)| {
        let case =
            length((larger(x.abs() - 0.26, 0.0), larger((y - 0.19).abs() - 0.17, 0.0))) - 0.1;
        let shackle = (length((x, smaller(y + 0.2, 0.0))) - 0.2).abs() - LINE;
        let keyhole = distance_to_line((x, y), (0.0, 0.13), (0.0, 0.25)) - 0.06;
        larger(smaller(case, larger(shackle, y)), -keyhole)
    });
}

pub fn clock(pen: &mut Pen, ink: Colour) {
    pen.ring(MIDDLE, 0.4, LINE, ink);
    pen.path(&[(0.0, -0.21), (0.0, 0.01), (0.15, 0.11)], LINE, ink);
}

pub fn tick(pen: &mut Pen, ink: Colour) {
    pen.path(&[(-0.34, 0.03), (-0.11, 0.27), (0.35, -0.26)], 0.09, ink);
}

pub fn sliders(pen: &mut Pen, ink: Colour) {
    for (x, y) in [(-0.14, -0.33), (0.16, 0.0), (-0.07, 0.33)] {
        pen.line((-0.4, y), (0.4, y), 0.05, ink);
        pen.disc((x, y), 0.135, ink);
    }
}

pub fn records(pen: &mut Pen, ink: Colour, accent: Colour) {
    pen.rounded((-0.5, -0.05), (-0.2, 0.42), 0.07, ink);
    pen.rounded((-0.15, -0.42), (0.15, 0.42), 0.07, accent);
    pen.rounded((0.2, 0.12), (0.5, 0.42), 0.07, ink);
}

pub fn editor(pen: &mut Pen, ink: Colour, accent: Colour) {
    for (x, y, colour) in
        [(-0.44, -0.44, ink), (0.03, -0.44, accent), (-0.44, 0.03, ink), (0.03, 0.03, ink)]
    {
        pen.rounded((x, y), (x + 0.41, y + 0.41), 0.12, colour);
    }
}

pub fn watch(pen: &mut Pen, ink: Colour) {
    let triangle = [(-0.11, -0.19), (0.21, 0.0), (-0.11, 0.19)];
    pen.shape(MIDDLE, 0.5, ink, &|point| {
        larger(length(point) - 0.47, 0.035 - distance_to_polygon(point, &triangle))
    });
}

pub fn gear(pen: &mut Pen, ink: Colour) {
    pen.shape(MIDDLE, 0.5, ink, &|(x, y)| {
        let tooth = |out: f32, aside: f32| {
            length((larger(out.abs() - 0.44, 0.0), larger(aside.abs() - 0.045, 0.0))) - 0.05
        };
        let slant = std::f32::consts::FRAC_1_SQRT_2;
        let upright = smaller(tooth(x, y), tooth(y, x));
        let rising = (x + y) * slant;
        let falling = (x - y) * slant;
        let teeth = smaller(upright, smaller(tooth(rising, falling), tooth(falling, rising)));
        larger(smaller(length((x, y)) - 0.35, teeth), 0.14 - length((x, y)))
    });
}

pub fn question(pen: &mut Pen, ink: Colour) {
    let mut hook = [(0.0, 0.06); 9];
    for (index, point) in hook[..8].iter_mut().enumerate() {
        *point = around((0.0, -0.115), 0.135, 0.5 + index as f32 * 0.095);
    }
    pen.shape(MIDDLE, 0.5, ink, &|point| {
        let dot = length(step(point, (0.0, 0.245))) - 0.07;
        larger(length(point) - 0.47, -smaller(distance_to_path(point, &hook) - LINE, dot))
    });
}

pub fn sound_on(pen: &mut Pen, ink: Colour) {
    speaker(pen, ink);
    for radius in [0.22, 0.42] {
        let wave = [-2.0, -1.0, 0.0, 1.0, 2.0].map(|part| around(MIDDLE, radius, part * 0.058));
        pen.path(&wave, 0.05, ink);
    }
}

pub fn sound_off(pen: &mut Pen, ink: Colour) {
    speaker(pen, ink);
    pen.cross((0.3, 0.0), 0.125, 0.05, ink);
}

pub fn shuffle(pen: &mut Pen, ink: Colour) {
    for y in [-0.24, 0.24] {
        pen.path(&[(-0.42, y), (-0.24, y), (0.1, -y), (0.3, -y)], LINE, ink);
        pen.polygon(&[(0.28, y - 0.13), (0.45, y), (0.28, y + 0.13)], 0.03, ink);
    }
}

pub fn flag(pen: &mut Pen, ink: Colour) {
    pen.line((-0.35, -0.41), (-0.35, 0.43), 0.05, ink);
    let side = 0.19;
    for row in 0..3 {
        for column in 0..4 {
            let x = -0.33 + side * column as f32;
            let y = -0.43 + side * row as f32;
            if (row + column) % 2 == 0 {
                pen.bar((x, y), (x + side, y + side), ink);
            }
        }
    }
    pen.path(&[(-0.33, -0.43), (0.43, -0.43), (0.43, 0.14), (-0.33, 0.14)], 0.025, ink);
}

pub fn bolt(pen: &mut Pen, ink: Colour) {
    let corners =
        [(0.13, -0.45), (-0.28, 0.07), (-0.03, 0.07), (-0.13, 0.45), (0.28, -0.07), (0.03, -0.07)];
    pen.polygon(&corners, 0.035, ink);
}

pub fn infinity(pen: &mut Pen, ink: Colour) {
    let mut half = [MIDDLE; 9];
    for (index, point) in half[1..].iter_mut().enumerate() {
        *point = around((0.255, 0.0), 0.18, 0.375 - index as f32 * 0.375 / 7.0);
    }
    pen.shape(MIDDLE, 0.5, ink, &|(x, y)| distance_to_path((x.abs(), y.abs()), &half) - LINE);
}

fn speaker(pen: &mut Pen, ink: Colour) {
    let corners = [
        (-0.42, -0.11),
        (-0.26, -0.11),
        (-0.02, -0.33),
        (-0.02, 0.33),
        (-0.26, 0.11),
        (-0.42, 0.11),
    ];
    pen.polygon(&corners, 0.04, ink);
}

fn distance_to_path(point: Vec2, path: &[Vec2]) -> f32 {
    let mut nearest = f32::MAX;
    for ends in path.windows(2) {
        nearest = smaller(nearest, distance_to_line(point, ends[0], ends[1]));
    }
    nearest
}
