//! Keeping the board's pixels up to date.

use super::art::Artist;
use super::art::figures::paint_figure;
use super::art::frame::paint_frame;
use super::art::ground::paint_floor;
use super::art::night::night_colour;
use super::damage::Damage;
use super::editor;
use super::layout::BoardLayout;
use super::plan::{FramePlan, still_tile};
use super::view::{BoardView, CellMark};
use crate::draw::raster::canvas::Canvas;
use crate::draw::raster::colour::Colour;
use crate::draw::theme::{Skin, Theme};
use crate::game::{Cell, Content, LevelGrid, Status};

#[derive(Default)]
pub struct BoardPainter {
    artist: Artist,
    /// The plan of what is on the canvas, and that of the frame being painted.
    shown: FramePlan,
    wanted: FramePlan,
    damage: Damage,
    ticks: u64,
    /// Nothing while no game is on the canvas.
    basis: Option<Basis>,
}

/// What all still tiles depend on. When it changes, every cell is repainted.
#[derive(Clone, Copy, PartialEq)]
struct Basis {
    game_id: u64,
    board_revision: u32,
    ghost_revision: Option<u32>,
    is_animated: bool,
    is_won: bool,
    is_dark: bool,
    skin: Option<&'static Skin>,
}

impl Basis {
    fn of(view: &BoardView) -> Self {
        Self {
            game_id: view.game_id,
            board_revision: view.state.board_revision,
            ghost_revision: view.ghost.map(|ghost| ghost.board_revision),
            is_animated: view.is_animated(),
            is_won: view.state.status == Status::Won,
            is_dark: view.is_dark(),
            skin: view.skin,
        }
    }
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
        let state = view.state;
        // A block that appears later must not change the frame, which is not repainted then.
        let is_wall =
            |cell| state.board.content(cell) == Content::Wall && !state.blocks.contains(&cell);
        let walls: Option<&dyn Fn(Cell) -> bool> =
            if state.board.wraps() { Some(&is_wall) } else { None };
        paint_frame(&mut canvas.clipped(layout.area), theme, layout, backdrop, walls);
        self.paint_cells(canvas, theme, view, layout);
    }

    /// Repaints what has changed since the last frame of the same game, in the same theme and
    /// layout. Returns whether there was anything.
    pub fn update(
        &mut self,
        canvas: &mut Canvas,
        theme: &Theme,
        view: &BoardView,
        layout: &BoardLayout,
    ) -> bool {
        // After more than one plain tick, cells may have changed that were never seen live.
        let has_skipped = view.state.ticks.wrapping_sub(self.ticks) > 1;
        if has_skipped || self.basis != Some(Basis::of(view)) {
            self.paint_cells(canvas, theme, view, layout);
            return true;
        }
        self.ticks = view.state.ticks;
        self.wanted.gather(theme, view, layout);
        self.find_damage(view, layout);
        std::mem::swap(&mut self.shown, &mut self.wanted);

        let canvas = &mut canvas.clipped(layout.board.overlap(layout.area));
        for &cell in &self.damage.cells {
            let area = layout.cell_area(cell);
            match self.shown.tiles.get(cell) {
                Some(tile) => self.artist.paint(canvas, area, tile),
                None => self.artist.paint(canvas, area, &still_tile(view, cell)),
            }
        }
        for figure in &self.shown.figures {
            if self.damage.touches(figure, layout) {
                paint_figure(canvas, theme, figure);
            }
        }
        !self.damage.cells.is_empty()
    }

    /// Paints a level as it is being drawn: with no snakes and no food, and playable or not.
    pub fn paint_grid(
        &mut self,
        canvas: &mut Canvas,
        theme: &Theme,
        grid: &LevelGrid,
        marks: &[(Cell, CellMark)],
        layout: &BoardLayout,
        backdrop: Colour,
    ) {
        self.basis = None;
        self.artist.prepare(theme, layout.cell);
        let canvas = &mut canvas.clipped(layout.area);
        editor::paint_grid(canvas, &mut self.artist, grid, marks, layout, backdrop);
    }

    fn find_damage(&mut self, view: &BoardView, layout: &BoardLayout) {
        self.damage.clear();
        for (cell, tile) in self.shown.tiles.all() {
            if self.wanted.tiles.get(*cell).is_none() && still_tile(view, *cell) != *tile {
                self.damage.add(*cell);
            }
        }
        for (cell, tile) in self.wanted.tiles.all() {
            if self.shown.tiles.get(*cell) != Some(tile) {
                self.damage.add(*cell);
            }
        }
        self.damage.add_changed(&self.shown.figures, &self.wanted.figures, layout);
        self.damage.add_changed(&self.wanted.figures, &self.shown.figures, layout);
        self.damage.spread_under(&self.wanted.figures, layout);
    }

    fn paint_cells(
        &mut self,
        canvas: &mut Canvas,
        theme: &Theme,
        view: &BoardView,
        layout: &BoardLayout,
    ) {
        let board = &view.state.board;
        self.ticks = view.state.ticks;
        self.basis = Some(Basis::of(view));
        self.artist.prepare(&dressed(theme, view), layout.cell);
        self.damage.make_room(board.area());
        self.wanted.make_room(board.area());
        self.shown.make_room(board.area());
        self.shown.gather(theme, view, layout);

        let canvas = &mut canvas.clipped(layout.board.overlap(layout.area));
        if view.is_dark() {
            canvas.fill(layout.board, night_colour(theme));
        } else {
            self.paint_still_cells(canvas, theme, view, layout);
        }
        for (cell, tile) in self.shown.tiles.all() {
            self.artist.paint(canvas, layout.cell_area(*cell), tile);
        }
        for figure in &self.shown.figures {
            paint_figure(canvas, theme, figure);
        }
    }

    fn paint_still_cells(
        &mut self,
        canvas: &mut Canvas,
        theme: &Theme,
        view: &BoardView,
        layout: &BoardLayout,
    ) {
        let board = &view.state.board;
        paint_floor(canvas, theme, layout);
        for cell in board.cells() {
            let has_ghost = view.ghost.is_some_and(|ghost| !ghost.board.is_empty(cell));
            let may_be_ornate = layout.has_detail();
            let may_show = may_be_ornate || has_ghost || !board.is_empty(cell);
            if may_show && self.shown.tiles.get(cell).is_none() {
                self.artist.paint_on_floor(canvas, layout.cell_area(cell), &still_tile(view, cell));
            }
        }
    }
}

/// The theme with the skins of this game. A mirror image wears the pattern of its original.
fn dressed(theme: &Theme, view: &BoardView) -> Theme {
    let mut theme = theme.wearing(view.skin);
    if view.state.has_twin() && !theme.is_pixelated {
        theme.snakes[1].pattern = theme.snakes[0].pattern;
    }
    theme
}
