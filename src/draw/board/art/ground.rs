//! The floor, what lies on it, and portals.

use super::things::paint_plate;
use super::walls::paint_wall;
use crate::draw::board::layout::{BoardLayout, DETAIL_PIXELS};
use crate::draw::board::tile::{Ground, Tile};
use crate::draw::board::view::CellMark;
use crate::draw::raster::boxes::rounded_outline;
use crate::draw::raster::canvas::Canvas;
use crate::draw::raster::colour::{Colour, darker, lighter, mix};
use crate::draw::raster::pen::{MIDDLE, Pen};
use crate::draw::raster::point::{Vec2, around};
use crate::draw::raster::rect::Rect;
use crate::draw::theme::{Scatter, Theme};

/// Where each ornament lies in its cell.
const ORNAMENT_PLACES: [Vec2; 4] = [(-0.14, 0.12), (0.16, -0.1), (0.1, 0.18), (-0.1, -0.14)];

/// Pairs of portals after the first, which has the theme's own colour.
const PORTAL_COLOURS: [Colour; 8] =
    [0xff9a2e, 0x2fc4f0, 0xff6fb5, 0x7ddb4f, 0xf5e04a, 0xf2f2f2, 0xe8483c, 0x3f66f5];

pub fn floor_colour(theme: &Theme, tile: &Tile, side: i32) -> Colour {
    // A chequerboard of tiny cells shimmers.
    let floor = theme.floor[usize::from(tile.is_odd && side >= DETAIL_PIXELS)];
    match tile.ground {
        Ground::Halo(Some(seat)) => mix(floor, theme.snakes[usize::from(seat)].bright, 70),
        Ground::Halo(None) => mix(floor, theme.food, 90),
        _ => floor,
    }
}

/// Lays bare floor on every cell. Whole rows of pixels are several times faster than tiles.
pub fn paint_floor(canvas: &mut Canvas, theme: &Theme, layout: &BoardLayout) {
    let line = grid_line(theme, layout.cell);
    for y in 0..layout.rows {
        let mut band = Rect { width: layout.board.width, ..layout.area_at(0, y) };
        if let Some((colour, width)) = line {
            canvas.fill(band.cut_bottom(width), colour);
        }
        let band = band.overlap(canvas.bounds());
        let top_row = &mut canvas.clipped(Rect { height: band.height.min(1), ..band });
        for x in 0..layout.columns {
            let tile = Tile { is_odd: (x + y) % 2 == 1, ..Tile::default() };
            let floor = floor_colour(theme, &tile, layout.cell);
            paint_bare_floor(top_row, layout.area_at(x, y), theme, floor);
        }
        canvas.repeat_top_row(band);
    }
}

pub fn paint_bare_floor(canvas: &mut Canvas, mut area: Rect, theme: &Theme, floor: Colour) {
    if let Some((colour, width)) = grid_line(theme, area.width) {
        canvas.fill(area.cut_bottom(width), colour);
        canvas.fill(area.cut_right(width), colour);
    }
    canvas.fill(area, floor);
}

pub fn paint_ground(canvas: &mut Canvas, area: Rect, theme: &Theme, tile: &Tile, floor: Colour) {
    paint_bare_floor(canvas, area, theme, floor);
    let pen = &mut Pen::within(canvas, area);
    match tile.ground {
        Ground::Floor if tile.ornament > 0 && area.width >= DETAIL_PIXELS => {
            let place = ORNAMENT_PLACES[usize::from(tile.ornament - 1)];
            paint_scatter(&mut pen.part(place, 1.0), theme, tile.ornament, floor);
        }
        Ground::Floor | Ground::Halo(_) => {}
        Ground::Route => pen.disc(MIDDLE, 0.13, mix(floor, theme.snakes[0].bright, 150)),
        Ground::Plate(badge) => paint_plate(pen, theme, badge, floor),
        Ground::Wall(joins) => paint_wall(pen, theme, joins, tile.ornament),
        Ground::Portal(pair) => paint_portal(pen, theme, pair),
    }
}

pub fn paint_cell_mark(canvas: &mut Canvas, area: Rect, mark: CellMark) {
    match mark {
        CellMark::Tint(colour) => canvas.veil(area, colour, 120),
        CellMark::Outline(colour) => {
            rounded_outline(canvas, area, area.width / 6, (area.width / 10).max(1), colour);
        }
    }
}

pub fn portal_colour(theme: &Theme, pair: u8) -> Colour {
    if pair == 0 || theme.is_pixelated {
        return theme.magic;
    }
    PORTAL_COLOURS[usize::from(pair - 1) % PORTAL_COLOURS.len()]
}

/// A whirl in a slab, which a snake slides under. Ends that belong together have the same colour
/// and the same number of arms.
pub fn paint_portal(pen: &mut Pen, theme: &Theme, pair: u8) {
    let colour = portal_colour(theme, pair);
    if pen.scale < DETAIL_PIXELS as f32 {
        return pen.bar((-0.5, -0.5), (0.5, 0.5), colour);
    }
    let corner = if theme.is_pixelated { 0.0 } else { 0.2 };
    pen.rounded((-0.5, -0.5), (0.5, 0.5), corner, darker(colour, 150));
    let (rim, deep, arms) = if theme.is_pixelated {
        (theme.light, theme.dark, theme.light)
    } else {
        (colour, darker(colour, 205), lighter(colour, 130))
    };
    pen.disc(MIDDLE, 0.44, rim);
    pen.disc(MIDDLE, 0.35, deep);
    let count = 2 + pair % 4;
    for arm in 0..count {
        let point = |piece: u8| {
            let outward = f32::from(piece) / 5.0;
            let turns = (f32::from(arm) + outward * 0.9) / f32::from(count);
            (around(MIDDLE, 0.07 + 0.27 * outward, turns), 0.018 + 0.035 * outward)
        };
        for piece in 0..5 {
            pen.stroke(point(piece), point(piece + 1), mix(arms, rim, 60 * u32::from(piece)));
        }
    }
}

fn grid_line(theme: &Theme, side: i32) -> Option<(Colour, i32)> {
    let colour = theme.grid?;
    if side < DETAIL_PIXELS {
        return None;
    }
    let thickness = (side / 16).max(1);
    Some((colour, thickness))
}

/// All of it is faint, so that nothing is taken for food.
fn paint_scatter(pen: &mut Pen, theme: &Theme, ornament: u8, floor: Colour) {
    let lean = if ornament.is_multiple_of(2) { 1.0 } else { -1.0 };
    match theme.scatter {
        Scatter::Nothing => {}
        Scatter::Tufts => {
            for (root, tip) in [(-0.08, (-0.15, -0.06)), (0.0, (0.0, -0.13)), (0.08, (0.15, -0.06))]
            {
                pen.stroke(((root, 0.1), 0.026), (tip, 0.014), mix(floor, 0xb0ffd0, 44));
            }
        }
        Scatter::Clover => {
            for leaf in 0..3 {
                let middle = around(MIDDLE, 0.085, leaf as f32 / 3.0 + 0.1 * lean);
                pen.disc(middle, 0.068, mix(floor, theme.leaf, 46));
            }
        }
        Scatter::Stars => {
            pen.star(MIDDLE, 0.1 + 0.025 * f32::from(ornament), 4, 0.0, lighter(floor, 44));
        }
        Scatter::Ripples => {
            for y in [-0.07, 0.09] {
                let crest = [(-0.24, y), (-0.1, y - 0.05), (0.08, y + 0.02), (0.24, y - 0.03)];
                pen.path(&crest.map(|(x, y)| (x * lean, y)), 0.022, mix(floor, theme.wall, 60));
            }
        }
        Scatter::Leaves => {
            let colour = mix(floor, 0xe8a03c, 84);
            pen.stroke((MIDDLE, 0.08), ((0.15 * lean, -0.11), 0.012), colour);
            pen.stroke((MIDDLE, 0.08), ((-0.12 * lean, 0.09), 0.02), colour);
        }
        Scatter::Cracks => {
            let colour = mix(floor, theme.wall, 58);
            let crack = [(-0.24, -0.08), (-0.06, 0.0), (0.04, -0.06), (0.22, 0.1)];
            pen.path(&crack.map(|(x, y)| (x * lean, y)), 0.018, colour);
            pen.line((-0.06 * lean, 0.0), (-0.08 * lean, 0.15), 0.015, colour);
        }
    }
}
