//! A level's grid by itself, as an editor shows it.

use super::art::Artist;
use super::art::frame::paint_frame;
use super::art::ground::{paint_cell_mark, paint_floor};
use super::joins::Joins;
use super::layout::BoardLayout;
use super::piece::{Head, Piece};
use super::tile::{Ground, Tile};
use super::view::CellMark;
use crate::draw::raster::canvas::Canvas;
use crate::draw::raster::colour::Colour;
use crate::game::{Cell, LevelGrid, MAX_SNAKES, Mark};

pub fn paint_grid(
    canvas: &mut Canvas,
    artist: &mut Artist,
    grid: &LevelGrid,
    marks: &[(Cell, CellMark)],
    layout: &BoardLayout,
    backdrop: Colour,
) {
    let has_wall = |x, y| grid.get(x, y) == Mark::Wall;
    let is_wall =
        |cell: Cell| has_wall(usize::from(cell) % grid.width(), usize::from(cell) / grid.width());
    paint_frame(canvas, artist.theme(), layout, backdrop, Some(&is_wall));
    paint_floor(canvas, artist.theme(), layout);
    let size = (grid.width(), grid.height());
    let mut starts = 0;
    for y in 0..grid.height() {
        for x in 0..grid.width() {
            let mut tile = Tile::of_ground(Ground::Floor, x, y);
            match grid.get(x, y) {
                Mark::Floor => {}
                Mark::Wall => tile.ground = Ground::Wall(Joins::of(x, y, size, &has_wall)),
                Mark::Portal(number) => tile.ground = Ground::Portal(number.saturating_sub(1)),
                Mark::Start(way) => {
                    let piece = Piece::body((starts % MAX_SNAKES) as u8, way, way);
                    tile.piece = Some(Piece { tail: 0, head: Some(Head::facing(way)), ..piece });
                    starts += 1;
                }
            }
            artist.paint_on_floor(canvas, layout.area_at(x as i32, y as i32), &tile);
        }
    }
    let canvas = &mut canvas.clipped(layout.board);
    for &(cell, mark) in marks {
        paint_cell_mark(canvas, layout.cell_area(cell), mark);
    }
}
