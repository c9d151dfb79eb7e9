//! How a piece of a snake is painted. The unit is a cell, from the middle of the cell.
//!
//! A snake is a stroke through the middles of its cells. Its width at a tile's edge depends only on
//! the distance to the tail, so neighbouring tiles always join up.

use super::tile::{FAR_BEHIND, Head, Piece, STEP, TAPER_CELLS};
use crate::draw::raster::canvas::{Colour, mix};
use crate::draw::raster::pen::{Pen, Point};
use crate::draw::theme::Theme;
use crate::game::Direction;

const BODY_RADIUS: f32 = 0.35;
const TIP_RADIUS: f32 = 0.17;
const HEAD_RADIUS: f32 = 0.43;
const SHADOW_DROP: f32 = 0.07;

/// Below this many pixels to a cell, round shapes and faces are only a blur.
pub const DETAIL_PIXELS: f32 = 6.0;

pub fn paint_snake(pen: &mut Pen, theme: &Theme, piece: &Piece, floor: Colour) {
    let seat = usize::from(piece.seat);
    let (body, head) = match (piece.golden, seat) {
        (true, _) => (theme.gold, theme.gold),
        (false, 0) => (theme.snakes[0], theme.head),
        (false, _) => (theme.snakes[seat], theme.snakes[seat]),
    };
    let shape = Shape::new(pen, theme, piece);
    if !shape.blocky {
        shape.shadow(pen, mix(floor, theme.dark, 44));
    }
    shape.body(pen, 1.0, body);
    if pen.scale >= DETAIL_PIXELS {
        shape.pattern(pen, mix(body, contrasting(theme, body), 170), body);
    }
    shape.head(pen, head);
    if let Some(face) = piece.head.filter(|_| pen.scale >= DETAIL_PIXELS) {
        shape.face(pen, theme, face, head);
    }
}

pub fn paint_ghost(pen: &mut Pen, theme: &Theme, piece: &Piece, floor: Colour) {
    let faint = mix(floor, theme.snakes[0], 64);
    let shape = Shape::new(pen, theme, piece);
    shape.body(pen, 1.0, faint);
    shape.head(pen, faint);
    if let Some(face) = piece.head {
        shape.eyes(face).into_iter().for_each(|eye| pen.disc(eye, 0.1, floor));
    }
}

/// A body that comes in at one side, and dwindles into a portal.
pub fn paint_dive(pen: &mut Pen, theme: &Theme, side: Direction, seat: u8) {
    let along = |distance| moved((0.0, 0.0), side, distance);
    pen.stroke(
        (along(0.6), body_radius(pen)),
        (along(0.12), 0.14),
        theme.snakes[usize::from(seat)],
    );
}

/// Where strokes overlap, soft edges would add up to bumps, so the sides lie on whole pixels.
fn body_radius(pen: &Pen) -> f32 {
    0.5 - whole((0.5 - BODY_RADIUS) * pen.scale + 0.5) / pen.scale
}

/// The theme's light colour on a dark one, and the other way round.
fn contrasting(theme: &Theme, colour: Colour) -> Colour {
    if colour >> 8 & 0xff > 0xa0 { theme.dark } else { theme.light }
}

struct Shape<'a> {
    piece: &'a Piece,
    blocky: bool,
    body_radius: f32,
    /// The ends of the snake, in cells along it from here.
    tail: f32,
    head: f32,
}

impl<'a> Shape<'a> {
    fn new(pen: &Pen, theme: &Theme, piece: &'a Piece) -> Self {
        let cells = |steps: i8| f32::from(steps) / f32::from(STEP);
        let head = piece.head.map_or(1.0, |head| cells(head.at));
        let blocky = theme.blocky || pen.scale < DETAIL_PIXELS;
        Self { piece, blocky, body_radius: body_radius(pen), tail: cells(piece.tail), head }
    }

    fn way_at(&self, along: f32) -> Direction {
        if along <= 0.0 { self.piece.entry } else { self.piece.exit }
    }

    fn point(&self, along: f32) -> Point {
        moved((0.0, 0.0), self.way_at(along), along)
    }

    fn radius(&self, along: f32) -> f32 {
        let fullness = ((along - self.tail) / f32::from(TAPER_CELLS)).min(1.0);
        TIP_RADIUS + (self.body_radius - TIP_RADIUS) * fullness
    }

    /// The straight stretches within this tile: one, or two at a bend.
    fn stretches(&self) -> impl Iterator<Item = (f32, f32)> {
        let (first, last) = (self.tail.max(-0.5), self.head.min(0.5).max(self.tail));
        let bends = self.piece.entry != self.piece.exit && first < 0.0 && last > 0.0;
        let corner = if bends { 0.0 } else { last };
        [(first, corner), (corner, last)]
            .into_iter()
            .take(usize::from(first <= last) + usize::from(bends))
    }

    /// The body, at a share of its width.
    fn body(&self, pen: &mut Pen, share: f32, colour: Colour) {
        for (from, to) in self.stretches() {
            self.stretch(pen, [from, to], 0.0, share, colour);
        }
    }

    fn stretch(&self, pen: &mut Pen, ends: [f32; 2], drop: f32, share: f32, colour: Colour) {
        let [from, to] = ends.map(|along| {
            (moved(self.point(along), Direction::Down, drop), self.radius(along) * share)
        });
        // Away from the tail and from bends, each end is cut off by the tile or hidden by the head.
        let has_no_end = self.piece.tail == FAR_BEHIND
            && (self.head <= 0.0 || self.piece.entry == self.piece.exit);
        match (self.blocky, has_no_end && share == 1.0, self.piece.entry.delta()) {
            (true, ..) => pen.bar(from.0, to.0, (0.5 * share, 0.5 * share), colour),
            (_, true, (0, _)) => pen.bar(from.0, to.0, (from.1, 0.0), colour),
            (_, true, _) => pen.bar(from.0, to.0, (0.0, from.1), colour),
            _ => pen.stroke(from, to, colour),
        }
    }

    /// Only the lower half of each part is painted, since the snake will hide the rest.
    fn shadow(&self, pen: &mut Pen, colour: Colour) {
        let drop = whole(SHADOW_DROP * pen.scale) / pen.scale;
        let dropped = |along| moved(self.point(along), Direction::Down, drop);
        for (from, to) in self.stretches() {
            let lowest = dropped(from).1.max(dropped(to).1);
            pen.below(lowest, |pen| self.stretch(pen, [from, to], drop, 1.0, colour));
        }
        if self.piece.head.is_some() {
            let middle = dropped(self.head);
            pen.below(middle.1, |pen| pen.disc(middle, HEAD_RADIUS, colour));
        }
    }

    /// Rivals are told apart by a stripe, spots or hoops, as well as by colour.
    fn pattern(&self, pen: &mut Pen, ink: Colour, body: Colour) {
        let covers_middle = self.tail <= 0.0 && self.head >= 0.0;
        let radius = if self.blocky { BODY_RADIUS } else { self.radius(0.0) };
        match self.piece.seat {
            1 => self.body(pen, 0.28, ink),
            2 if covers_middle => pen.disc((0.0, 0.0), radius * 0.5, ink),
            3 if covers_middle => {
                pen.symmetric((0.0, 0.0), radius * 0.95, ink, |y| 1.0 - y.abs());
                pen.symmetric((0.0, 0.0), radius * 0.45, body, |y| 1.0 - y.abs());
            }
            _ => {}
        }
    }

    fn head(&self, pen: &mut Pen, colour: Colour) {
        let middle = self.point(self.head);
        match self.piece.head {
            Some(_) if self.blocky => pen.bar(middle, middle, (0.5, 0.5), colour),
            Some(_) => pen.disc(middle, HEAD_RADIUS, colour),
            None => {}
        }
    }

    /// They sit on the side of the head that it looks towards.
    fn eyes(&self, face: Head) -> [Point; 2] {
        let brow = moved(self.point(self.head), face.gaze, 0.09);
        [-0.21, 0.21].map(|aside| moved(brow, face.gaze.clockwise(), aside))
    }

    fn face(&self, pen: &mut Pen, theme: &Theme, face: Head, skin: Colour) {
        for (x, y) in self.eyes(face) {
            if !face.alive {
                paint_cross(pen, (x, y), 0.1, contrasting(theme, skin));
                continue;
            }
            if skin == theme.light {
                pen.disc((x, y), 0.2, mix(skin, theme.dark, 70));
            }
            pen.disc((x, y), 0.17, theme.light);
            pen.disc(moved((x, y), face.gaze, 0.06), 0.095, theme.dark);
        }
    }
}

pub fn paint_cross(pen: &mut Pen, (x, y): Point, reach: f32, colour: Colour) {
    for slant in [-reach, reach] {
        pen.line((x - reach, y - slant), (x + reach, y + slant), 0.42 * reach, colour);
    }
}

pub fn moved((x, y): Point, way: Direction, distance: f32) -> Point {
    let (dx, dy) = way.delta();
    (x + dx as f32 * distance, y + dy as f32 * distance)
}

fn whole(pixels: f32) -> f32 {
    pixels as i32 as f32
}
