//! Pictures away from the board: icons, maps of levels, and the logo.

use super::theme::{THEMES, Theme};
use crate::draw::board::snake_art::{paint_ghost, paint_snake};
use crate::draw::board::tile::{Ground, Head, ItemSprite, Piece, STEP, Tile};
use crate::draw::board::tile_art::{paint_contents, paint_item};
use crate::draw::raster::canvas::{Canvas, Rect, mix};
use crate::draw::raster::pen::{Pen, Point, rounded_box};
use crate::format::{level, levels};
use crate::game::{Direction, Item};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Icon {
    #[default]
    None,
    Item(Item),
    Portal,
    Wall,
    Snake(u8),
    Ghost,
    /// The map of the built-in level with this index.
    Level(usize),
}

/// The strokes of "SNAKE", on a grid four high. The first ends at the snake's neck.
const LOGO: [&[Point]; 8] = [
    &[(-0.9, 4.0), (2.6, 4.0), (2.6, 2.0), (0.0, 2.0), (0.0, 0.0), (2.4, 0.0)],
    &[(4.7, 4.0), (4.7, 0.0), (7.3, 4.0), (7.3, 0.0)],
    &[(9.1, 4.0), (10.6, 0.0), (12.1, 4.0)],
    &[(9.7, 2.8), (11.5, 2.8)],
    &[(13.9, 0.0), (13.9, 4.0)],
    &[(16.3, 0.0), (14.1, 2.0), (16.4, 4.0)],
    &[(20.5, 0.0), (18.2, 0.0), (18.2, 4.0), (20.5, 4.0)],
    &[(18.2, 2.0), (19.0, 2.0)],
];
const LOGO_SIZE: Point = (23.5, 7.0);

pub fn icon_width(icon: Icon, height: i32) -> i32 {
    match icon {
        Icon::None => 0,
        Icon::Snake(_) | Icon::Ghost => height * 7 / 4,
        _ => height,
    }
}

/// Every icon sits on a patch of floor, where its colours are known to stand out.
pub fn paint_icon(canvas: &mut Canvas, area: Rect, theme: &Theme, icon: Icon) {
    let (canvas, floor) = (&mut canvas.clipped(area), theme.floor[0]);
    if let Icon::Level(index) = icon {
        return paint_map(canvas, area, theme, index);
    }
    rounded_box(canvas, area, area.height / 4, floor);
    let pen = &mut Pen::within(canvas, area);
    pen.scale *= 0.86;
    let mut tile = Tile::default();
    match icon {
        Icon::Item(item) => tile.sprite = Some(ItemSprite::whole(item)),
        Icon::Portal => tile.ground = Ground::Portal(0, [None; 4]),
        Icon::Wall => (tile.ground, pen.scale) = (Ground::Wall(0), pen.scale * 0.8),
        Icon::Snake(seat) => paint_snake(pen, theme, &short_snake(seat, STEP / 2), floor),
        Icon::Ghost => paint_ghost(pen, theme, &short_snake(0, STEP / 2), floor),
        Icon::None | Icon::Level(_) => {}
    }
    paint_contents(pen, theme, &tile, floor);
}

/// A snake that heads right, with each end `reach` steps from the middle.
fn short_snake(seat: u8, reach: i8) -> Piece {
    let head = Some(Head { at: reach, gaze: Direction::Right, alive: true });
    Piece { tail: -reach, head, ..Piece::body(seat, Direction::Right, Direction::Right) }
}

fn paint_map(canvas: &mut Canvas, area: Rect, theme: &Theme, index: usize) {
    let level = levels::load(index);
    let (lines, (columns, rows)) = (level::lines(&level), level.size());
    let side = (area.width / columns as i32).min(area.height / rows as i32).max(1);
    let map = area.centred(side * columns as i32, side * rows as i32);
    for (y, line) in (0..).zip(&lines[lines.len() - rows..]) {
        for (x, mark) in (0..).zip(line.bytes()) {
            let colour = match mark {
                b'.' => theme.floor[0],
                b'#' => theme.wall,
                b'1'..=b'9' => theme.magic,
                _ => theme.head,
            };
            canvas.fill(Rect::new(map.x + x * side, map.y + y * side, side, side), colour);
        }
    }
}

/// The S is a snake, and the E holds a fruit.
pub fn paint_logo(canvas: &mut Canvas, area: Rect, theme: &Theme) {
    let pen = &mut Pen::within(canvas, area);
    pen.scale = (area.width as f32 / LOGO_SIZE.0).min(area.height as f32 / LOGO_SIZE.1);
    pen.origin = (pen.origin.0 - 9.9 * pen.scale, pen.origin.1 - 2.0 * pen.scale);
    let shadow = mix(theme.panel, theme.dark, 90);
    for drop in [0.22, 0.0] {
        for (index, stroke) in LOGO.iter().enumerate() {
            let ink = if index == 0 { theme.accent } else { theme.text };
            for (place, ends) in stroke.windows(2).enumerate() {
                let [from, to] = [ends[0], ends[1]].map(|(x, y)| (x, y + drop));
                let tip = if (index, place) == (0, 0) { 0.22 } else { 0.56 };
                pen.stroke((from, tip), (to, 0.56), if drop > 0.0 { shadow } else { ink });
            }
        }
    }
    pen.disc((2.55, 0.0), 0.8, theme.accent);
    for y in [-0.37, 0.37] {
        pen.disc((2.7, y), 0.31, theme.light);
        pen.disc((2.8, y), 0.17, theme.dark);
    }
    pen.origin = (pen.origin.0 + 20.6 * pen.scale, pen.origin.1 + 1.95 * pen.scale);
    pen.scale *= 2.0;
    paint_item(pen, theme, ItemSprite::whole(Item::Food), theme.panel);
}

/// The icon of the window, filling the canvas.
pub fn paint_app_icon(canvas: &mut Canvas) {
    let (area, theme) = (canvas.bounds(), &THEMES[0]);
    canvas.fill(area, theme.floor[0]);
    let piece = Piece { tail: -3 * STEP, ..short_snake(0, 0) };
    let pen = &mut Pen::within(canvas, area);
    pen.scale *= 0.85;
    paint_snake(pen, theme, &piece, theme.floor[0]);
}
