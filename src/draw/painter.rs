//! Bringing a canvas up to date with a scene, by repainting only what differs from the last one.

use super::board::editor::GridPicture;
use super::board::layout::BoardLayout;
use super::board::painter::BoardPainter;
use super::board::view::BoardView;
use super::icons::{paint_icon, paint_icon_in, paint_map};
use super::raster::boxes::rounded_box;
use super::raster::canvas::Canvas;
use super::raster::rect::Rect;
use super::ui::{Figure, Page, Widgets};

/// Out of 256.
const VEIL_OPACITY: u32 = 170;

/// Everything that a frame shows.
pub struct Scene<'a> {
    pub page: &'a Page,
    pub board: Option<BoardView<'a>>,
}

/// A change in any of these repaints the whole canvas.
#[derive(Clone, Copy, PartialEq)]
struct Backdrop {
    bounds: Rect,
    theme: &'static str,
    board: Option<BoardLayout>,
    game: Option<u64>,
}

#[derive(Default)]
pub struct Painter {
    board: BoardPainter,
    shown: Widgets,
    backdrop: Option<Backdrop>,
}

impl Painter {
    /// `canvas` must hold what the last call left. Returns whether any pixel may have changed.
    pub fn paint(&mut self, canvas: &mut Canvas, scene: &Scene) -> bool {
        let page = scene.page;
        let backdrop = Backdrop {
            bounds: canvas.bounds(),
            theme: page.theme.name,
            board: page.board,
            game: scene.board.as_ref().map(|board| board.game_id),
        };
        if self.backdrop.replace(backdrop) != Some(backdrop) {
            self.repaint(canvas, scene, backdrop.bounds);
            return true;
        }
        let mut changed = page.widgets.difference(&self.shown);
        let mut has_board_moved = false;
        if let (Some(layout), Some(view)) = (&page.board, &scene.board) {
            has_board_moved = self.board.update(canvas, page.theme, view, layout);
            if has_board_moved {
                changed = changed.union(page.widgets.over_board(layout.frame));
            }
        }
        if !changed.is_empty() {
            self.repaint(canvas, scene, changed);
        }
        has_board_moved || !changed.is_empty()
    }

    fn repaint(&mut self, canvas: &mut Canvas, scene: &Scene, area: Rect) {
        let page = scene.page;
        let canvas = &mut canvas.clipped(area);
        canvas.fill(area, page.theme.background);
        for widget in page.widgets.iter() {
            if widget.area.overlap(area).is_empty() {
                continue;
            }
            let canvas = &mut canvas.clipped(widget.area);
            match &widget.figure {
                Figure::Box { colour, radius } => {
                    rounded_box(canvas, widget.area, *radius, *colour)
                }
                Figure::Text { span, font, align } => {
                    font.draw(canvas, widget.area, *align, page.widgets.text(span));
                }
                Figure::Icon(icon) => paint_icon(canvas, widget.area, page.theme, *icon),
                Figure::InkedIcon(icon, ink) => {
                    paint_icon_in(canvas, widget.area, page.theme, *icon, *ink)
                }
                Figure::Map(level) => paint_map(canvas, widget.area, page.theme, level),
                Figure::Grid(picture) => {
                    let GridPicture { grid, marks, layout } = &**picture;
                    self.board.paint_grid(
                        canvas,
                        page.theme,
                        grid,
                        marks,
                        layout,
                        page.theme.background,
                    );
                }
                Figure::Outline { colour, thickness } => {
                    canvas.fill_around(
                        widget.area,
                        widget.area.inset(*thickness, *thickness),
                        *colour,
                    );
                }
                Figure::Veil(colour) => canvas.veil(widget.area, *colour, VEIL_OPACITY),
                Figure::Board => {
                    if let (Some(layout), Some(view)) = (&page.board, &scene.board) {
                        self.board.paint_all(canvas, page.theme, view, layout, page.board_ground);
                    }
                }
            }
        }
        self.shown.copy_from(&page.widgets);
    }
}
