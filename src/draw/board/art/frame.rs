//! What lies round the board: a wall where its edge kills, and a way through where it wraps.

use super::walls::{
    cut_side, paint_brick, paint_flower, paint_hatching, paint_leaves, paint_log, paint_stone,
    plain_wall_colour,
};
use crate::draw::board::layout::BoardLayout;
use crate::draw::board::tile::ornament_at;
use crate::draw::raster::boxes::rounded_outline;
use crate::draw::raster::canvas::Canvas;
use crate::draw::raster::colour::{Colour, OPAQUE, darker, mix};
use crate::draw::raster::pen::{MIDDLE, Pen};
use crate::draw::raster::point::turned;
use crate::draw::raster::rect::Rect;
use crate::draw::theme::{Material, Theme};
use crate::game::{Cell, Direction};

/// A frame thinner than this is a plain line.
const THINNEST_MATERIAL: i32 = 5;

/// What lies beyond a cell at the edge of a board that wraps.
#[derive(Clone, Copy, PartialEq)]
enum Beyond {
    /// The cell is a wall itself.
    Nothing,
    /// The cell on the far side is a wall.
    Wall,
    WayThrough,
}

/// Paints all of the layout's area but its cells. A board that wraps says which are `walls`.
pub fn paint_frame(
    canvas: &mut Canvas,
    theme: &Theme,
    layout: &BoardLayout,
    backdrop: Colour,
    walls: Option<&dyn Fn(Cell) -> bool>,
) {
    canvas.fill_around(layout.area, layout.board, backdrop);
    let Some(is_wall) = walls else { return paint_fence(canvas, theme, layout) };
    for side in Direction::ALL {
        let count = if is_upright(side) { layout.rows } else { layout.columns };
        let beyond = |index| {
            if is_wall(edge_cell(layout, side, index)) {
                Beyond::Nothing
            } else if is_wall(edge_cell(layout, side.opposite(), index)) {
                Beyond::Wall
            } else {
                Beyond::WayThrough
            }
        };
        let mut start = 0;
        for end in 1..=count {
            if end < count && beyond(end) == beyond(start) {
                continue;
            }
            let strip = strip_beside(layout, side, start, end);
            match beyond(start) {
                Beyond::Nothing => {}
                Beyond::Wall => paint_fence_strip(canvas, theme, strip),
                Beyond::WayThrough => {
                    paint_way_through(canvas, theme, strip, side, layout.cell, backdrop)
                }
            }
            start = end;
        }
    }
}

/// Whether that side of the board runs up and down.
fn is_upright(side: Direction) -> bool {
    matches!(side, Direction::Left | Direction::Right)
}

fn edge_cell(layout: &BoardLayout, side: Direction, index: i32) -> Cell {
    let (x, y) = match side {
        Direction::Up => (index, 0),
        Direction::Right => (layout.columns - 1, index),
        Direction::Down => (index, layout.rows - 1),
        Direction::Left => (0, index),
    };
    (y * layout.columns + x) as Cell
}

/// The part of the frame that lies beside the cells from `start` up to `end`.
fn strip_beside(layout: &BoardLayout, side: Direction, start: i32, end: i32) -> Rect {
    let strip = cut_side(&mut { layout.frame }, side, layout.frame_thickness());
    let offset = start * layout.cell;
    let length = (end - start) * layout.cell;
    if is_upright(side) {
        Rect { y: layout.board.y + offset, height: length, ..strip }
    } else {
        Rect { x: layout.board.x + offset, width: length, ..strip }
    }
}

/// The floor runs on and fades away, under arrows that point outwards.
fn paint_way_through(
    canvas: &mut Canvas,
    theme: &Theme,
    strip: Rect,
    side: Direction,
    cell: i32,
    backdrop: Colour,
) {
    let thickness = if is_upright(side) { strip.width } else { strip.height };
    let length = if is_upright(side) { strip.height } else { strip.width };
    let mut rest = strip;
    for row in 0..thickness {
        let strength = OPAQUE as i32 * 3 / 4 * (thickness - row) / thickness;
        let colour = mix(backdrop, theme.floor[1], strength as u32);
        canvas.fill(cut_side(&mut rest, side.opposite(), 1), colour);
    }
    // Beside tiny cells, an arrow for each would merge into a line.
    let spacing = cell * (thickness * 3 / 2 / cell + 1);
    let colour = mix(mix(backdrop, theme.floor[1], 100), theme.text, 150);
    let point = |ahead: f32, aside: f32| turned((ahead, aside), side.delta());
    for part in parts(strip, is_upright(side), (length / spacing).max(1)) {
        let arrow = [point(-0.16, -0.26), point(0.12, 0.0), point(-0.16, 0.26)];
        Pen::within(canvas, part).path(&arrow, 0.065, colour);
    }
}

fn paint_fence(canvas: &mut Canvas, theme: &Theme, layout: &BoardLayout) {
    let thickness = layout.frame_thickness();
    let ring = |canvas: &mut Canvas, outer: i32, inner: i32, colour| {
        let area = layout.board.inset(-outer, -outer);
        rounded_outline(canvas, area, theme.corner(outer), outer - inner, colour);
    };
    if thickness < THINNEST_MATERIAL {
        return ring(canvas, thickness, 0, plain_wall_colour(theme));
    }
    let line = (thickness / 8).max(1);
    if theme.material == Material::Neon {
        for outer in 1..=thickness {
            let glow = 110 * (thickness - outer) * (thickness - outer) / (thickness * thickness);
            ring(canvas, outer, outer - 1, mix(theme.background, theme.wall, glow as u32));
        }
        ring(canvas, 2 * line, 0, theme.wall_shade);
        return ring(canvas, 2 * line, line / 2, theme.wall);
    }
    ring(canvas, thickness / 2, 0, darker(theme.floor[1], 50));
    let mut rest = layout.frame;
    for side in [Direction::Up, Direction::Down, Direction::Left, Direction::Right] {
        paint_fence_strip(canvas, theme, cut_side(&mut rest, side, thickness));
    }
    if theme.material == Material::Hatching {
        canvas.fill_around(layout.board.inset(-line, -line), layout.board, theme.wall);
        canvas.fill_around(layout.frame, layout.frame.inset(1, 1), theme.wall);
    }
}

fn paint_fence_strip(canvas: &mut Canvas, theme: &Theme, strip: Rect) {
    let thickness = strip.square().width;
    if thickness < THINNEST_MATERIAL {
        return canvas.fill(strip, plain_wall_colour(theme));
    }
    let is_upright = strip.height > strip.width;
    let length = strip.width.max(strip.height);
    let count = match theme.material {
        Material::Hedge(_) => length * 11 / (thickness * 10),
        Material::Bricks | Material::Stones => length / (thickness * 2),
        Material::Logs | Material::Neon | Material::Hatching => length / thickness,
    };
    let parts = || parts(strip, is_upright, count.max(1));
    if let Material::Hedge(_) = theme.material {
        for part in parts() {
            Pen::within(canvas, part).disc(MIDDLE, 0.6, theme.wall_shade);
        }
    }
    for part in parts() {
        let ornament = ornament_at(part.x.unsigned_abs() as usize, part.y.unsigned_abs() as usize);
        match theme.material {
            Material::Hedge(flower) => {
                let pen = &mut Pen::within(canvas, part);
                paint_leaves(&mut pen.part(MIDDLE, 1.06), theme);
                if ornament > 0 {
                    paint_flower(&mut pen.part(MIDDLE, 1.06), flower);
                }
            }
            Material::Bricks => paint_brick(canvas, part, theme, ornament),
            Material::Stones => paint_stone(canvas, part, theme),
            Material::Logs => paint_log(&mut Pen::within(canvas, part), theme, ornament),
            Material::Neon => canvas.fill(part, mix(theme.wall_shade, theme.wall, 150)),
            Material::Hatching => paint_hatching(canvas, part, theme),
        }
    }
}

/// `strip` cut into `count` parts along its length.
fn parts(strip: Rect, is_upright: bool, count: i32) -> impl Iterator<Item = Rect> {
    let mut rest = strip;
    (0..count).map(move |index| {
        let length = if is_upright { strip.height } else { strip.width };
        let share = length * (index + 1) / count - length * index / count;
        if is_upright { rest.cut_top(share) } else { rest.cut_left(share) }
    })
}
