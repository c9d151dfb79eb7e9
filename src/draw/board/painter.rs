//! Keeping the board's pixels up to date.

use super::layout::BoardLayout;
use super::snake_art::DETAIL_PIXELS;
use super::sprites::Sprites;
use super::tile_art::floor_colour;
use super::tiling::{LiveTiles, still_tile};
use super::view::BoardView;
use crate::draw::raster::canvas::{Canvas, Colour, Rect, mix};
use crate::draw::raster::pen::rounded_box;
use crate::draw::theme::Theme;
use crate::game::Content;

#[derive(Default)]
pub struct BoardPainter {
    sprites: Sprites,
    /// The live tiles on the canvas, and those of the frame being painted.
    shown: LiveTiles,
    wanted: LiveTiles,
    ticks: u64,
    board_revision: u32,
}

impl BoardPainter {
    /// Paints all of the layout's area, with `backdrop` around the frame.
    pub fn paint_all(
        &mut self,
        canvas: &mut Canvas,
        theme: &Theme,
        view: &BoardView,
        layout: &BoardLayout,
        backdrop: Colour,
    ) {
        let canvas = &mut canvas.clipped(layout.area);
        self.sprites.prepare(layout.cell, theme);
        for tiles in [&mut self.shown, &mut self.wanted] {
            tiles.make_room(&view.state.board, needs_halos(layout));
        }
        paint_edges(canvas, theme, view, layout, backdrop);
        self.paint_cells(canvas, theme, view, layout);
    }

    /// Repaints the tiles that have changed, and returns whether there were any.
    pub fn update(
        &mut self,
        canvas: &mut Canvas,
        theme: &Theme,
        view: &BoardView,
        layout: &BoardLayout,
    ) -> bool {
        let (canvas, state) = (&mut canvas.clipped(layout.area), view.state);
        // After more than one plain tick, cells may have changed that were never seen live.
        if state.ticks.wrapping_sub(self.ticks) > 1 || board_revision(view) != self.board_revision {
            self.paint_cells(canvas, theme, view, layout);
            return true;
        }
        self.wanted.gather(view, needs_halos(layout));
        let mut changed = false;
        let mut paint = |cell, tile: &_| {
            self.sprites.paint(canvas, layout.cell_area(cell), theme, tile);
            changed = true;
        };
        for &(cell, _) in self.shown.tiles.iter().filter(|it| self.wanted.get(it.0).is_none()) {
            paint(cell, &still_tile(view, cell));
        }
        for (cell, tile) in
            self.wanted.tiles.iter().filter(|it| self.shown.get(it.0) != Some(&it.1))
        {
            paint(*cell, tile);
        }
        std::mem::swap(&mut self.shown, &mut self.wanted);
        self.ticks = state.ticks;
        changed
    }

    fn paint_cells(
        &mut self,
        canvas: &mut Canvas,
        theme: &Theme,
        view: &BoardView,
        layout: &BoardLayout,
    ) {
        let state = view.state;
        self.shown.gather(view, needs_halos(layout));
        let board = &state.board;
        for y in 0..board.height() {
            // Floor goes down in whole rows of pixels, which is several times faster than tiles.
            let first = layout.cell_area(board.cell_at(0, y));
            let band = Rect { width: layout.board.width, ..first }.overlap(canvas.bounds());
            for x in 0..board.width() {
                let top = Rect::new(
                    first.x + x as i32 * layout.cell,
                    band.y,
                    layout.cell,
                    band.height.min(1),
                );
                canvas.fill(top, floor_colour(theme, (x + y) % 2 == 1, layout.cell));
            }
            canvas.repeat_top_row(band);
        }
        let is_empty =
            |cell| board.is_empty(cell) && view.ghost.is_none_or(|it| it.board.is_empty(cell));
        for cell in board.cells().filter(|&cell| !is_empty(cell) && self.shown.get(cell).is_none())
        {
            self.sprites.paint(canvas, layout.cell_area(cell), theme, &still_tile(view, cell));
        }
        for (cell, tile) in &self.shown.tiles {
            self.sprites.paint(canvas, layout.cell_area(*cell), theme, tile);
        }
        (self.ticks, self.board_revision) = (state.ticks, board_revision(view));
    }
}

fn board_revision(view: &BoardView) -> u32 {
    view.state.board_revision + view.ghost.map_or(0, |ghost| ghost.board_revision)
}

fn needs_halos(layout: &BoardLayout) -> bool {
    (layout.cell as f32) < DETAIL_PIXELS
}

/// A solid frame for edges that kill, and a row of studs for edges that wrap.
fn paint_edges(
    canvas: &mut Canvas,
    theme: &Theme,
    view: &BoardView,
    layout: &BoardLayout,
    backdrop: Colour,
) {
    let (board, frame) = (layout.board, layout.frame);
    let thickness = board.x - frame.x;
    let solid = !view.state.board.wraps();
    canvas.fill_around(
        layout.area,
        if solid { frame.inset(0, thickness) } else { board },
        backdrop,
    );
    if solid {
        // The board will cover the middle, so only the strips at the top and bottom need corners.
        canvas.fill_around(frame.inset(0, thickness), board, theme.wall);
        for y in [frame.y, frame.bottom() - 2 * thickness] {
            let radius = if theme.blocky { 0 } else { thickness };
            rounded_box(canvas, Rect { y, height: 2 * thickness, ..frame }, radius, theme.wall);
        }
        return;
    }
    let (grid, stud) =
        (&view.state.board, (thickness * 2 / 3).min((layout.cell / 2).max(layout.unit())));
    let (columns, rows) = (grid.width(), grid.height());
    let top_and_bottom = (0..columns).flat_map(|x| [(x, 0, (0, -1)), (x, rows - 1, (0, 1))]);
    let sides = (0..rows).flat_map(|y| [(0, y, (-1, 0)), (columns - 1, y, (1, 0))]);
    // Beside tiny cells, a stud for each would merge into a solid line.
    let every = (thickness / layout.cell + 1) as usize;
    for (x, y, (dx, dy)) in top_and_bottom.chain(sides).filter(|(x, y, _)| (x + y) % every == 0) {
        let cell = grid.cell_at(x, y);
        // A block that appears later must not change the studs, which are not repainted then.
        if grid.content(cell) != Content::Wall || view.state.blocks.contains(&cell) {
            let reach = (layout.cell + thickness + layout.unit()) / 2;
            let area = layout.cell_area(cell).centred(stud, stud);
            let area = Rect { x: area.x + dx * reach, y: area.y + dy * reach, ..area };
            canvas.fill(area, mix(backdrop, theme.text, 130));
        }
    }
}
