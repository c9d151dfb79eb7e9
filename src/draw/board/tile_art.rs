//! How a tile is painted. The unit is a cell, from the middle of the cell.

use super::snake_art::{DETAIL_PIXELS, moved, paint_cross, paint_dive, paint_ghost, paint_snake};
use super::tile::{Ground, ItemSprite, Mark, STEP, Tile};
use crate::draw::raster::canvas::{Canvas, Colour, Rect, mix};
use crate::draw::raster::pen::{Pen, Point};
use crate::draw::theme::Theme;
use crate::game::{Direction, Item};

const MIDDLE: Point = (0.0, 0.0);

/// Eight directions, a little askew so that crumbs look thrown rather than placed.
const SCATTER: [Point; 8] = [
    (0.96, 0.28),
    (0.40, 0.70),
    (-0.28, 0.96),
    (-0.70, 0.40),
    (-0.96, -0.28),
    (-0.40, -0.70),
    (0.28, -0.96),
    (0.70, -0.40),
];

/// Paints the whole of `area`, and nothing outside it.
pub fn paint_tile(canvas: &mut Canvas, area: Rect, theme: &Theme, tile: &Tile) {
    let floor = floor_colour(theme, tile.odd, area.width);
    let floor = match tile.ground {
        Ground::Halo(seat) => {
            mix(floor, seat.map_or(theme.food, |it| theme.snakes[usize::from(it)]), 90)
        }
        _ => floor,
    };
    let canvas = &mut canvas.clipped(area);
    canvas.fill(area, floor);
    let pen = &mut Pen::within(canvas, area);
    paint_contents(pen, theme, tile, floor);
    let is_round =
        matches!(tile.ground, Ground::Portal(..)) || tile.sprite.is_some() && tile.piece.is_none();
    if theme.blocky && area.width >= 4 && !is_round {
        let gap = (area.width / 8).max(1);
        let inner =
            Rect::new(area.x + gap / 2, area.y + gap / 2, area.width - gap, area.height - gap);
        pen.canvas.fill_around(area, inner, floor);
    }
    tile.mark.into_iter().for_each(|mark| paint_mark(pen, theme, mark));
}

pub fn paint_contents(pen: &mut Pen, theme: &Theme, tile: &Tile, floor: Colour) {
    match tile.ground {
        Ground::Wall(joins) => paint_wall(pen, theme, joins),
        Ground::Portal(pair, bodies) => {
            paint_portal(pen, theme, pair, floor);
            for (side, seat) in Direction::ALL.into_iter().zip(bodies) {
                seat.into_iter().for_each(|seat| paint_dive(pen, theme, side, seat));
            }
        }
        Ground::Floor | Ground::Halo(_) => {}
    }
    if tile.mark == Some(Mark::Route) {
        pen.disc(MIDDLE, 0.16, mix(floor, theme.snakes[0], 150));
    }
    tile.ghost.iter().for_each(|piece| paint_ghost(pen, theme, piece, floor));
    tile.sprite.into_iter().for_each(|sprite| paint_item(pen, theme, sprite, floor));
    for piece in tile.leaving.iter().chain(&tile.piece) {
        paint_snake(pen, theme, piece, floor);
    }
}

pub fn floor_colour(theme: &Theme, odd: bool, pixels: i32) -> Colour {
    // A chequerboard of tiny cells shimmers.
    theme.floor[usize::from(odd && pixels as f32 >= DETAIL_PIXELS)]
}

/// Only the corners that join no other wall are rounded.
fn paint_wall(pen: &mut Pen, theme: &Theme, joins: u8) {
    let [up, right, down, left] =
        Direction::ALL.map(|way| if joins >> way as u8 & 1 == 1 { 1.0 } else { 0.5 });
    if theme.blocky || pen.scale < DETAIL_PIXELS {
        return pen.bar(MIDDLE, MIDDLE, (0.5, 0.5), theme.wall);
    }
    pen.rounded((-left, -up), (right, down), 0.22, mix(theme.wall, theme.dark, 70));
    pen.rounded((-left, -up), (right, down - 0.13), 0.22, theme.wall);
}

/// The number of dots tells which portals belong together.
fn paint_portal(pen: &mut Pen, theme: &Theme, pair: u8, floor: Colour) {
    let tint = [theme.magic, theme.gold, theme.snakes[3]][usize::from(pair) % 3];
    let rings =
        [(0.5, mix(floor, tint, 110)), (0.43, tint), (0.33, theme.light), (0.28, theme.dark)];
    for (radius, colour) in rings {
        pen.disc(MIDDLE, radius, colour);
    }
    let dots: &[usize] = [&[][..], &[0, 4], &[0, 3, 5], &[0, 2, 4, 6]][usize::from(pair) % 4];
    for &dot in dots {
        pen.disc((SCATTER[dot].0 * 0.15, SCATTER[dot].1 * 0.15), 0.06, theme.light);
    }
}

pub fn paint_item(pen: &mut Pen, theme: &Theme, sprite: ItemSprite, floor: Colour) {
    let (colour, scale) = (colour_of(theme, sprite.item), pen.scale);
    if scale < DETAIL_PIXELS {
        return pen.bar(MIDDLE, MIDDLE, (0.5, 0.5), colour);
    }
    if sprite.time_left < STEP {
        let end = -0.38 + 0.76 * share(sprite.time_left);
        pen.line((-0.38, 0.44), (0.38, 0.44), 0.05, mix(floor, theme.magic, 60));
        pen.line((-0.38, 0.44), (end, 0.44), 0.05, theme.magic);
    }
    pen.scale *= share(sprite.size);
    let badge = (0.0, -0.06);
    match sprite.item {
        Item::Food => paint_fruit(pen, theme, floor),
        Item::Bonus => {
            pen.symmetric(badge, 0.45, mix(colour, theme.dark, 150), sparkle);
            pen.symmetric(badge, 0.36, colour, sparkle);
            pen.disc(badge, 0.07, theme.light);
        }
        Item::Slow => {
            pen.disc(badge, 0.41, colour);
            pen.symmetric(badge, 0.24, theme.light, |y| 0.12 + 0.68 * y.abs());
        }
        Item::Shrink => {
            pen.symmetric(badge, 0.42, colour, |y| 0.58 - 0.52 * y);
            pen.line((-0.14, -0.22), (0.14, -0.22), 0.06, theme.light);
        }
        Item::Double => {
            pen.rounded((-0.38, -0.44), (0.38, 0.32), 0.12, colour);
            let two = [(-0.14, -0.26), (0.1, -0.27), (0.14, -0.14), (-0.14, 0.14), (0.16, 0.14)];
            two.windows(2).for_each(|ends| pen.line(ends[0], ends[1], 0.055, theme.light));
        }
    }
    pen.scale = scale;
}

fn paint_fruit(pen: &mut Pen, theme: &Theme, floor: Colour) {
    if theme.round_food {
        pen.disc((0.0, 0.04), 0.39, theme.food);
    } else {
        if !theme.blocky {
            pen.line((-0.1, 0.26), (0.1, 0.26), 0.23, mix(floor, theme.dark, 44));
        }
        pen.line((0.0, -0.18), (-0.04, -0.4), 0.04, mix(theme.leaf, theme.dark, 128));
        for side in [-1.0, 1.0] {
            pen.stroke(((0.1 * side, 0.03), 0.3), ((0.07 * side, 0.15), 0.275), theme.food);
        }
    }
    pen.stroke(((0.2, -0.37), 0.1), ((0.03, -0.29), 0.03), theme.leaf);
    pen.line((-0.2, -0.08), (-0.23, 0.02), 0.055, mix(theme.food, theme.light, 170));
}

fn paint_mark(pen: &mut Pen, theme: &Theme, mark: Mark) {
    match mark {
        Mark::Route => {}
        Mark::Pop { item, age, dx, dy } => {
            let fading = 1.0 - share(age);
            let reach = 1.2 - 0.75 * fading * fading;
            for (x, y) in SCATTER {
                let crumb = (f32::from(dx) + x * reach, f32::from(dy) + y * reach);
                pen.disc(crumb, 0.12 * fading, colour_of(theme, item));
            }
        }
        Mark::Crash(Some(side)) => {
            let [from, to] = [-0.36, 0.36]
                .map(|aside| moved(moved(MIDDLE, side, 0.48), side.clockwise(), aside));
            pen.line(from, to, 0.14, theme.light);
            pen.line(from, to, 0.1, theme.food);
        }
        Mark::Crash(None) => {
            pen.disc(MIDDLE, 0.47, theme.light);
            pen.disc(MIDDLE, 0.39, theme.food);
            paint_cross(pen, MIDDLE, 0.16, theme.light);
        }
        Mark::Sparkle(size) => pen.symmetric(MIDDLE, 0.5 * share(size), theme.light, sparkle),
    }
}

fn colour_of(theme: &Theme, item: Item) -> Colour {
    match item {
        Item::Food => theme.food,
        Item::Bonus => theme.gold,
        Item::Slow | Item::Shrink | Item::Double => theme.magic,
    }
}

/// The profile of a star with four points.
fn sparkle(y: f32) -> f32 {
    let nearness = 1.0 - y.abs();
    nearness * (0.45 + 0.55 * nearness * nearness)
}

fn share(steps: i8) -> f32 {
    f32::from(steps) / f32::from(STEP)
}
