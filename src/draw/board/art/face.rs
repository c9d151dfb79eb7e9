//! A snake's face. It is drawn looking right, and turned to its bearing.

use crate::draw::board::piece::{Eyes, Face, share_of_full};
use crate::draw::raster::colour::{Colour, darker, mix};
use crate::draw::raster::pen::{MIDDLE, Pen};
use crate::draw::raster::point::{Vec2, around, larger, length};
use crate::draw::theme::{Skin, Theme};

pub const HEAD_RADIUS: f32 = 0.475;

const EYE_RADIUS: f32 = 0.185;
const THROAT: Colour = 0x5c1020;
pub const TONGUE: Colour = 0xff5c7a;

/// The way that a face looks.
#[derive(Clone, Copy)]
struct Bearing(Vec2);

impl Bearing {
    fn of(face: Face) -> Self {
        Self(around(MIDDLE, 1.0, f32::from(face.bearing) / 8.0 - 0.25))
    }

    /// The point that is so far ahead of the head's middle, and so far to its right.
    fn at(self, ahead: f32, aside: f32) -> Vec2 {
        let (x, y) = self.0;
        (ahead * x - aside * y, ahead * y + aside * x)
    }
}

pub fn paint_face(pen: &mut Pen, theme: &Theme, skin: &Skin, face: Face) {
    let bearing = Bearing::of(face);
    if theme.is_pixelated {
        return paint_pixel_face(pen, theme, bearing, face);
    }
    let gape = share_of_full(face.mouth);
    if face.mouth > 0 {
        paint_mouth(pen, theme, bearing, gape);
    }
    for side in [-1.0, 1.0] {
        if face.mouth == 0 && face.eyes != Eyes::Crossed {
            pen.disc(bearing.at(0.335, 0.085 * side), 0.026, skin.outline());
        }
        let middle = bearing.at(0.02 - 0.1 * gape, 0.235 * side);
        paint_eye(&mut pen.part(middle, EYE_RADIUS), theme, skin, bearing, face.eyes);
    }
}

pub fn paint_ghost_eyes(pen: &mut Pen, face: Face, colour: Colour) {
    for side in [-0.2, 0.2] {
        pen.disc(Bearing::of(face).at(0.06, side), 0.1, colour);
    }
}

/// The pen's unit is the eye's radius.
fn paint_eye(pen: &mut Pen, theme: &Theme, skin: &Skin, bearing: Bearing, eyes: Eyes) {
    if eyes == Eyes::Smiling {
        let arch = [(-0.3, -0.7), (0.2, -0.42), (0.4, 0.0), (0.2, 0.42), (-0.3, 0.7)];
        return pen.path(&arch.map(|(x, y)| bearing.at(x, y)), 0.21, skin.outline());
    }
    let line = larger(0.19, 0.7 / pen.scale);
    pen.disc(MIDDLE, 1.0 + line, skin.outline());
    pen.disc(MIDDLE, 1.0, theme.light);
    let pupil = bearing.at(0.32, 0.0);
    match eyes {
        Eyes::Crossed => pen.cross(MIDDLE, 0.45, 0.19, theme.dark),
        Eyes::Startled => pen.disc(MIDDLE, 0.28, theme.dark),
        Eyes::Starry => pen.star(bearing.at(0.1, 0.0), 0.78, 5, 0.08, darker(theme.magic, 60)),
        Eyes::Open | Eyes::Smiling | Eyes::Sleepy => {
            pen.disc(pupil, 0.56, theme.dark);
            pen.disc((pupil.0 - 0.17, pupil.1 - 0.2), 0.17, theme.light);
        }
    }
    if eyes == Eyes::Sleepy {
        let (x, y) = bearing.0;
        let lid = |point: Vec2| larger(length(point) - 1.0, point.0 * x + point.1 * y - 0.15);
        pen.shape(MIDDLE, 1.0, mix(skin.deep, 0x6fb8e0, 220), &lid);
        pen.line(bearing.at(0.15, -0.95), bearing.at(0.15, 0.95), 0.12, skin.outline());
    }
}

fn paint_mouth(pen: &mut Pen, theme: &Theme, bearing: Bearing, gape: f32) {
    let radius = 0.12 + 0.15 * gape;
    let mut within_head = |middle: Vec2, radius: f32, colour| {
        let distance = |(x, y): Vec2| {
            larger(
                length((x - middle.0, y - middle.1)) - radius,
                length((x, y)) - HEAD_RADIUS + 0.01,
            )
        };
        pen.shape(middle, radius, colour, &distance);
    };
    within_head(bearing.at(0.42, 0.0), radius, THROAT);
    within_head(bearing.at(0.45, 0.0), radius * 0.42, TONGUE);
    for side in [-1.0, 1.0] {
        let root = bearing.at(0.34, (radius - 0.045) * side);
        let point = bearing.at(0.385, (radius - 0.045 - 0.09 * gape) * side);
        pen.stroke((root, 0.042), (point, 0.012), theme.light);
    }
}

fn paint_pixel_face(pen: &mut Pen, theme: &Theme, bearing: Bearing, face: Face) {
    // The block leaves its last row and column to the grid.
    let pen = &mut pen.part((-0.03, -0.03), 1.0);
    let mut square = |(x, y): Vec2, reach: f32| {
        pen.bar((x - reach, y - reach), (x + reach, y + reach), theme.light);
    };
    if face.mouth > 0 {
        square(bearing.at(0.4, 0.0), 0.14 * share_of_full(face.mouth));
    }
    for side in [-0.22, 0.22] {
        let (x, y) = bearing.at(0.1, side);
        match face.eyes {
            Eyes::Crossed => {
                for (dx, dy) in [(0.0, 0.0), (-0.1, -0.1), (0.1, -0.1), (-0.1, 0.1), (0.1, 0.1)] {
                    square((x + dx, y + dy), 0.05);
                }
            }
            Eyes::Smiling | Eyes::Sleepy => square((x, y), 0.06),
            Eyes::Open => square((x, y), 0.1),
            Eyes::Starry | Eyes::Startled => square((x, y), 0.14),
        }
    }
}
