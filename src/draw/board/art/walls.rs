//! Walls, in each material.

use crate::draw::board::joins::Joins;
use crate::draw::board::layout::DETAIL_PIXELS;
use crate::draw::raster::boxes::rounded_box;
use crate::draw::raster::canvas::Canvas;
use crate::draw::raster::colour::{Colour, brightness, darker, lighter, mix};
use crate::draw::raster::pen::{MIDDLE, Pen};
use crate::draw::raster::point::around;
use crate::draw::raster::rect::Rect;
use crate::draw::theme::{Material, Theme};
use crate::game::Direction;

const POLLEN: Colour = 0xffc93c;

/// The one colour that stands for a wall where there is no room for its material.
pub fn plain_wall_colour(theme: &Theme) -> Colour {
    let floor = brightness(theme.floor[0]);
    let stands_out = |colour| brightness(colour).abs_diff(floor);
    if stands_out(theme.wall_shade) > stands_out(theme.wall) {
        theme.wall_shade
    } else {
        theme.wall
    }
}

pub fn paint_wall(pen: &mut Pen, theme: &Theme, joins: Joins, ornament: u8) {
    let area = pen.area((-0.5, -0.5), (0.5, 0.5));
    if area.width < DETAIL_PIXELS {
        return pen.canvas.fill(area, plain_wall_colour(theme));
    }
    let canvas = &mut pen.canvas.clipped(area);
    // There is no floor behind a border wall, to show between its bumps.
    for way in Direction::ALL {
        if joins.is_border(way.delta()) {
            canvas.fill(cut_side(&mut { area }, way, area.width / 4), theme.background);
        }
    }
    match theme.material {
        Material::Hedge(flower) => {
            let pen = &mut Pen::within(canvas, area);
            paint_joined(pen, joins, 0.06, 0.25, theme.wall_shade);
            let places = [(-0.24, -0.24), (0.24, -0.24), (-0.24, 0.24), (0.24, 0.24)];
            for place in places {
                pen.disc(place, 0.26, theme.wall_shade);
            }
            for place in places {
                paint_leaves(&mut pen.part(place, 0.52), theme);
            }
            if let Some(index) = ornament.checked_sub(1) {
                paint_flower(&mut pen.part(places[usize::from(index)], 0.55), flower);
            }
        }
        Material::Bricks => {
            let mut lower = area;
            let upper = lower.cut_top(area.height / 2);
            paint_brick(canvas, upper, theme, ornament);
            for x in [-area.width / 2, area.width - area.width / 2] {
                paint_brick(canvas, lower.shifted(x, 0), theme, 0);
            }
        }
        Material::Stones => paint_stone(canvas, area, theme),
        Material::Logs => paint_log(&mut Pen::within(canvas, area), theme, ornament),
        Material::Neon => paint_neon(&mut Pen::within(canvas, area), theme, joins),
        Material::Hatching => {
            canvas.fill(area, theme.wall);
            let line = (area.width / 12).max(1);
            let mut inside = area;
            for way in Direction::ALL {
                let edge = if joins.has(way.delta()) { 0 } else { line };
                cut_side(&mut inside, way, edge);
            }
            paint_hatching(&mut canvas.clipped(inside), area, theme);
            for (dx, dy) in joins.inner_corners() {
                let corner = area.shifted(dx * (area.width - line), dy * (area.height - line));
                canvas.fill(corner, theme.wall);
            }
        }
    }
}

/// Cuts a strip off the side of `area` that `way` points to.
pub fn cut_side(area: &mut Rect, way: Direction, thickness: i32) -> Rect {
    match way {
        Direction::Up => area.cut_top(thickness),
        Direction::Right => area.cut_right(thickness),
        Direction::Down => area.cut_bottom(thickness),
        Direction::Left => area.cut_left(thickness),
    }
}

/// The top of a clump of hedge, one unit across.
pub fn paint_leaves(pen: &mut Pen, theme: &Theme) {
    pen.disc((0.0, -0.02), 0.39, theme.wall);
    pen.disc((-0.08, -0.13), 0.19, mix(theme.wall, theme.leaf, 20));
}

pub fn paint_flower(pen: &mut Pen, colour: Colour) {
    for petal in 0..5 {
        pen.disc(around(MIDDLE, 0.16, petal as f32 / 5.0 - 0.25), 0.115, colour);
    }
    pen.disc(MIDDLE, 0.09, POLLEN);
}

/// With its mortar below it and to its right.
pub fn paint_brick(canvas: &mut Canvas, area: Rect, theme: &Theme, ornament: u8) {
    let joint = (area.square().width / 7).max(1);
    let mut brick = Rect::new(area.x, area.y, area.width - joint, area.height - joint);
    canvas.fill(area, theme.wall_shade);
    if theme.is_pixelated {
        return canvas.fill(brick, theme.wall);
    }
    let colour = darker(theme.wall, 8 * u32::from(ornament));
    canvas.fill(brick.cut_top(joint), lighter(colour, 44));
    canvas.fill(brick, colour);
}

pub fn paint_stone(canvas: &mut Canvas, area: Rect, theme: &Theme) {
    let side = area.square().width;
    let bevel = (side / 14).max(1);
    rounded_box(canvas, area, side / 5, theme.wall_shade);
    let mut top = area.inset(bevel, bevel);
    top.cut_bottom(bevel);
    rounded_box(canvas, top, side / 7, lighter(theme.wall, 80));
    top.cut_top(bevel);
    rounded_box(canvas, top, side / 7, theme.wall);
}

/// The sawn end of an upright log.
pub fn paint_log(pen: &mut Pen, theme: &Theme, ornament: u8) {
    let wood = darker(theme.wall, 7 * u32::from(ornament));
    pen.rounded((-0.5, -0.5), (0.5, 0.5), 0.4, theme.wall_shade);
    let grain = mix(wood, theme.wall_shade, 84);
    for (radius, colour) in [(0.38, wood), (0.26, grain), (0.2, wood), (0.08, grain)] {
        pen.disc((0.0, -0.04), radius, colour);
    }
}

/// Slanting lines, which meet those of the squares that lie next to `square`.
pub fn paint_hatching(canvas: &mut Canvas, square: Rect, theme: &Theme) {
    canvas.fill(square, theme.wall_shade);
    let pencil = mix(theme.wall_shade, theme.wall, 170);
    let canvas = &mut canvas.clipped(square);
    let pen = &mut Pen::within(canvas, square);
    for line in -3..=3 {
        let x = line as f32 / 3.0;
        pen.line((x - 0.6, 0.6), (x + 0.6, -0.6), 0.04, pencil);
    }
}

fn paint_neon(pen: &mut Pen, theme: &Theme, joins: Joins) {
    let glow = |amount| mix(theme.wall_shade, theme.wall, amount);
    // From the outside in: how deep each layer starts, and its colour.
    let layers = [(0.0, glow(90)), (0.05, theme.wall), (0.14, glow(100)), (0.21, glow(52))];
    for (depth, colour) in layers {
        paint_joined(pen, joins, depth, 0.26 - depth, colour);
    }
    for (dx, dy) in joins.inner_corners() {
        for pair in layers.windows(2).rev() {
            pen.disc((dx as f32 / 2.0, dy as f32 / 2.0), pair[1].0, pair[0].1);
        }
    }
}

/// A box that runs on where the wall does, and elsewhere stops `margin` short with round corners.
fn paint_joined(pen: &mut Pen, joins: Joins, margin: f32, radius: f32, colour: Colour) {
    let reach = |way: Direction| if joins.has(way.delta()) { 1.0 } else { 0.5 - margin };
    let [up, right, down, left] = Direction::ALL.map(reach);
    pen.rounded((-left, -up), (right, down), radius, colour);
}
