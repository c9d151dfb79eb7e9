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
use crate::game::{Cell, LevelGrid, Mark};

/// A grid, where it lies, and the cells that are pointed out.
#[derive(Clone, Debug, PartialEq)]
pub struct GridPicture {
    pub grid: LevelGrid,
    pub marks: Vec<(Cell, CellMark)>,
    pub layout: BoardLayout,
}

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
    for cell in layout.cells_under(canvas.bounds()) {
        let x = usize::from(cell) % grid.width();
        let y = usize::from(cell) / grid.width();
        let mut tile = Tile::of_ground(Ground::Floor, x, y);
        match grid.get(x, y) {
            Mark::Floor if !layout.has_detail() => continue,
            Mark::Floor => {}
            Mark::Wall => tile.ground = Ground::Wall(Joins::of(x, y, size, &has_wall)),
            Mark::Portal(number) => tile.ground = Ground::Portal(number.saturating_sub(1)),
            Mark::Start(way) => {
                let piece = Piece::body(0, way, way);
                tile.piece = Some(Piece { tail: 0, head: Some(Head::facing(way)), ..piece });
            }
        }
        artist.paint_on_floor(canvas, layout.cell_area(cell), &tile);
    }
    let canvas = &mut canvas.clipped(layout.board);
    for &(cell, mark) in marks {
        paint_cell_mark(canvas, layout.cell_area(cell), mark);
    }
}
