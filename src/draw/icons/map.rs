//! A small map of a level.

use crate::draw::board::art::ground::portal_colour;
use crate::draw::board::art::walls::plain_wall_colour;
use crate::draw::raster::canvas::Canvas;
use crate::draw::raster::rect::Rect;
use crate::draw::theme::Theme;
use crate::game::{Level, Mark};

/// Paints the map as large as fits in the middle of `area`.
pub fn paint_map(canvas: &mut Canvas, area: Rect, theme: &Theme, level: &Level) {
    let grid = level.grid();
    let columns = grid.width() as i32;
    let rows = grid.height() as i32;
    let side = (area.width / columns).min(area.height / rows);
    let map = if side > 0 {
        area.centred(side * columns, side * rows)
    } else if area.width * rows < area.height * columns {
        area.centred(area.width, (area.width * rows / columns).max(1))
    } else {
        area.centred((area.height * columns / rows).max(1), area.height)
    };
    let canvas = &mut canvas.clipped(map.overlap(area));
    canvas.fill(map, theme.floor[0]);
    let wall = plain_wall_colour(theme);
    let side = side.max(1);
    for y in 0..rows {
        for x in 0..columns {
            let colour = match grid.get(x as usize, y as usize) {
                Mark::Floor => continue,
                Mark::Wall => wall,
                Mark::Portal(number) => portal_colour(theme, number.saturating_sub(1)),
                Mark::Start(_) => theme.snakes[0].head,
            };
            let corner = Rect::new(map.x, map.y, side, side);
            canvas.fill(corner.shifted(x * map.width / columns, y * map.height / rows), colour);
        }
    }
}
