//! Turning a [`Scene`] into pixels. Nothing here knows of keys, clocks or files.

mod board_art;
mod canvas;
mod font;
mod hud_art;
mod icon_art;
mod layout;
mod page_art;
mod pen;
mod scene;
mod snake_art;
mod sprites;
mod theme;
mod tile;
mod tile_art;
mod tiling;

pub use canvas::{Canvas, Colour, Rect};
pub use icon_art::paint_app_icon;
pub use layout::{Layout, Target};
pub use scene::{BoardView, Gauge, Hint, Hud, Icon, Page, Reading, Row, Scene, Style};
pub use theme::{THEMES, Theme};
pub use tile::STEP;

use board_art::BoardPainter;

/// Remembers what is on the canvas, so that a frame repaints only what differs.
#[derive(Default)]
pub struct Painter {
    board: BoardPainter,
    /// What the bar shows, or nothing if the whole canvas is out of date.
    hud: Option<Hud>,
}

impl Painter {
    /// Call when anything has changed but the bar and the progress of one game.
    pub fn invalidate(&mut self) {
        self.hud = None;
    }

    /// Returns whether any pixel may have changed.
    pub fn paint(&mut self, canvas: &mut Canvas, scene: &Scene) -> bool {
        let Some(hud) = self.hud.replace(scene.hud) else {
            self.paint_everything(canvas, scene);
            return true;
        };
        let moved = scene.board.as_ref().is_some_and(|view| self.board.update(canvas, scene, view));
        if moved && !scene.layout.panel.is_empty() {
            self.paint_everything(canvas, scene);
        }
        let counts = (hud.left, hud.right) != (scene.hud.left, scene.hud.right);
        if counts {
            hud_art::paint_hud(canvas, scene);
        }
        let seeks = hud_art::progress(scene, &hud) != hud_art::progress(scene, &scene.hud);
        if seeks {
            hud_art::paint_timeline(canvas, scene);
        }
        moved || counts || seeks
    }

    fn paint_everything(&mut self, canvas: &mut Canvas, scene: &Scene) {
        let Scene { theme, layout, page, .. } = *scene;
        let mut below_hud = canvas.bounds();
        below_hud.cut_top(layout.hud.height);
        canvas.fill_around(below_hud, layout.stage, theme.panel);
        if let Some(view) = &scene.board {
            let backdrop = if page.is_game() { theme.backdrop } else { theme.panel };
            self.board.paint_all(canvas, scene, view, backdrop);
        }
        hud_art::paint_hud(canvas, scene);
        hud_art::paint_timeline(canvas, scene);
        page_art::paint_page(canvas, scene);
    }
}
