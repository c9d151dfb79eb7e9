//! A piece of a snake, in whichever build the theme has, with its face.

use super::blocks::paint_blocks;
use super::body::{BodyShaper, Oval};
use super::body_colours::BodyColours;
use super::cache::PictureCache;
use super::face::{HEAD_RADIUS, paint_face, paint_ghost_eyes};
use super::ramp::{BANDS, paint_steps};
use crate::draw::board::layout::DETAIL_PIXELS;
use crate::draw::board::piece::{Face, Head, Piece, STEP, share_of_full};
use crate::draw::raster::canvas::Canvas;
use crate::draw::raster::colour::{CLEAR, Colour, OPAQUE};
use crate::draw::raster::pen::Pen;
use crate::draw::raster::rect::Rect;
use crate::draw::theme::{Build, Theme};
use crate::game::Direction;

/// How much memory each cache may take, in pixels.
const FACE_PIXELS: usize = 60_000;
const MOST_SHAPE_PIXELS: usize = 6_000_000;

/// About as many as a snake goes through in gliding every way and round every bend.
const SHAPES: usize = 600;

/// A crash presses the head flatter by this many cells at most.
const DEEPEST_SQUASH: f32 = 0.11;

/// Paints pieces of one size. All of them have to be in the same theme.
#[derive(Default)]
pub struct SnakeArtist {
    shaper: BodyShaper,
    /// A gliding snake goes through the same few shapes again and again, in other colours.
    shapes: PictureCache<Piece, u8>,
    faces: PictureCache<(u8, Face)>,
}

impl SnakeArtist {
    pub fn new(side: i32) -> Self {
        let shape_pixels = (SHAPES * (side * side) as usize).min(MOST_SHAPE_PIXELS);
        Self {
            shaper: BodyShaper::new(side),
            shapes: PictureCache::new(side, shape_pixels),
            faces: PictureCache::new(side, FACE_PIXELS),
        }
    }

    /// `canvas` has to be clipped to `area`, and `floor` is the colour that is there.
    pub fn paint(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        theme: &Theme,
        piece: &Piece,
        floor: Colour,
    ) {
        let colours_of = |band: usize| {
            let place = (2 * band as u32 + 1) * OPAQUE / (2 * BANDS as u32);
            BodyColours::of(theme, piece, place, floor)
        };
        self.paint_body(canvas, area, theme, piece, floor, &colours_of);
        if let Some(head) = piece.head
            && area.width >= DETAIL_PIXELS
        {
            let Face { bearing, eyes, mouth } = head.face;
            let digest = u32::from_le_bytes([piece.seat, bearing, eyes as u8, mouth]);
            let picture = self.faces.get_painted(&(piece.seat, head.face), digest, &mut |canvas| {
                let area = canvas.bounds();
                canvas.fill(area, CLEAR);
                let skin = &theme.snakes[usize::from(piece.seat)];
                paint_face(&mut Pen::within(canvas, area), theme, skin, head.face);
            });
            canvas.overlay(head_area(area, piece, head), picture);
        }
    }

    pub fn paint_ghost(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        theme: &Theme,
        piece: &Piece,
        floor: Colour,
    ) {
        let colours = BodyColours::of_ghost(theme, floor);
        self.paint_body(canvas, area, theme, piece, floor, &|_| colours);
        if let Some(head) = piece.head {
            let pen = &mut Pen::within(canvas, head_area(area, piece, head));
            paint_ghost_eyes(pen, head.face, colours.outline);
        }
    }

    fn paint_body(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        theme: &Theme,
        piece: &Piece,
        floor: Colour,
        colours_of: &dyn Fn(usize) -> BodyColours,
    ) {
        if theme.build == Build::Blocks || area.width < DETAIL_PIXELS {
            let head = piece.head.map(|head| head_area(area, piece, head));
            return paint_blocks(canvas, area, theme, piece, head, colours_of(BANDS / 2));
        }
        let pattern = theme.snakes[usize::from(piece.seat)].pattern;
        // Light comes from straight above, so a shape that goes left is one that goes right, mirrored.
        let is_mirrored = piece.entry == Direction::Left || piece.exit == Direction::Left;
        let shape = piece.shape(is_mirrored);
        let steps = self.shapes.get(&shape, shape.digest(), &mut |steps| {
            let head = shape.head.map(|head| head_oval(area, &shape, head));
            self.shaper.shape(&shape, pattern, head, steps);
        });
        paint_steps(canvas, area, steps, is_mirrored, floor, &std::array::from_fn(colours_of));
    }
}

/// The cell-sized square that the head is in the middle of. It moves by whole pixels, so that the
/// face need not be painted afresh.
fn head_area(area: Rect, piece: &Piece, head: Head) -> Rect {
    let (dx, dy) = piece.way_at(head.at).delta();
    let glide = (i32::from(head.at) * area.width).div_euclid(STEP.into());
    let (push_x, push_y) = Direction::from_bits(head.face.bearing / 2).delta();
    let push = (DEEPEST_SQUASH * share_of_full(head.squash) * area.width as f32 * 1.2) as i32;
    area.shifted(dx * glide + push_x * push, dy * glide + push_y * push)
}

fn head_oval(area: Rect, piece: &Piece, head: Head) -> Oval {
    let moved = head_area(area, piece, head);
    let side = area.width as f32;
    let middle = ((moved.x - area.x) as f32 / side, (moved.y - area.y) as f32 / side);
    let squash = share_of_full(head.squash);
    let long = HEAD_RADIUS - DEEPEST_SQUASH * squash;
    let wide = HEAD_RADIUS + (0.51 - HEAD_RADIUS) * squash;
    let is_upright = head.face.bearing.is_multiple_of(4);
    Oval { middle, radii: if is_upright { (wide, long) } else { (long, wide) } }
}
