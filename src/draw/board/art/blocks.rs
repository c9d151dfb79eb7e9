//! A snake that is a square in each cell.

use super::body_colours::BodyColours;
use super::path_map::spot_at;
use super::patterns::distance_to_marks;
use crate::draw::board::layout::DETAIL_PIXELS;
use crate::draw::board::piece::{FULL, Piece, STEP};
use crate::draw::raster::canvas::Canvas;
use crate::draw::raster::colour::{Colour, darker};
use crate::draw::raster::pen::{MIDDLE, Pen};
use crate::draw::raster::rect::Rect;
use crate::draw::theme::{Pattern, Theme};

/// `head` is the square that the head has slid to.
pub fn paint_blocks(
    canvas: &mut Canvas,
    area: Rect,
    theme: &Theme,
    piece: &Piece,
    head: Option<Rect>,
    colours: BodyColours,
) {
    let skin = &theme.snakes[usize::from(piece.seat)];
    let has_body = piece.head.is_none_or(|head| head.at > piece.tail.max(0));
    if has_body {
        // A tail that is leaving slides under the next block.
        let slide = i32::from(piece.tail.max(0)) * area.width / i32::from(STEP);
        let (dx, dy) = piece.exit.delta();
        let block = area.shifted(dx * slide, dy * slide);
        let is_swollen = piece.bulge_at == 0 && piece.bulge > FULL / 3;
        paint_block(canvas, block, theme, colours.body, is_swollen);
        if area.width >= DETAIL_PIXELS && skin.pattern != Pattern::Plain {
            let inside = block.inset(2 * gap(area), 2 * gap(area));
            let canvas = &mut canvas.clipped(inside);
            let distance =
                |point| distance_to_marks(skin.pattern, spot_at(point, piece.entry, piece.exit));
            Pen::within(canvas, block).shape(MIDDLE, 0.5, colours.marks, &distance);
        }
    }
    if let Some(block) = head {
        paint_block(canvas, block, theme, colours.head, true);
    }
}

fn paint_block(canvas: &mut Canvas, cell: Rect, theme: &Theme, colour: Colour, is_large: bool) {
    if cell.width < DETAIL_PIXELS {
        return canvas.fill(cell, colour);
    }
    let gap = gap(cell);
    // The grid's line takes the last row and column of a cell.
    let square = Rect { width: cell.width - gap, height: cell.height - gap, ..cell };
    if theme.is_pixelated {
        let square = if is_large { square } else { square.inset(gap, gap) };
        canvas.fill(square.shifted(gap, gap), darker(theme.floor[0], 44));
        canvas.fill(square, colour);
    } else {
        let square = if is_large { cell } else { square };
        canvas.fill(square, darker(colour, 84));
        canvas.fill(square.inset(gap, gap), colour);
    }
}

fn gap(cell: Rect) -> i32 {
    (cell.width / 16).max(1)
}
