//! Turning a [`Scene`] into pixels. Nothing here knows of keys, clocks or files.

mod board;
mod icons;
mod raster;
mod scene;
mod theme;
mod ui;

pub use board::layout::BoardLayout;
pub use board::painter::BoardPainter;
pub use board::piece::STEP;
pub use board::view::{BoardView, CRASH_TIME, CellMark};
pub use icons::{Icon, MedalIcon, paint_app_icon, paint_icon, paint_icon_in, paint_map};
pub use raster::boxes::{disc, ring, rounded_box, rounded_outline};
pub use raster::canvas::Canvas;
pub use raster::colour::{Colour, OPAQUE, darker, lighter, mix};
pub use raster::font::{Align, Font, trace_art};
pub use raster::rect::Rect;
pub use raster::short_text::ShortText;
pub use scene::{Gauge, Hint, Hud, Page, Reading, Row, Scene, Style};
pub use theme::{SKINS, Skin, THEMES, Theme, WORLD_THEMES};
pub use ui::layout::{Layout, Target};

/// Remembers what is on the canvas, so that a frame repaints only what differs.
#[derive(Default)]
pub struct Painter {
    board: BoardPainter,
    /// What the bar shows, or nothing if the whole canvas is out of date.
    hud: Option<Hud>,
    page: Page,
    layout: Layout,
    theme_and_game: (&'static str, Option<u64>),
}

impl Painter {
    /// Returns whether any pixel may have changed.
    pub fn paint(&mut self, canvas: &mut Canvas, scene: &Scene) -> bool {
        let theme_and_game = (scene.theme.name, scene.board.as_ref().map(|board| board.game_id));
        if (&self.page, &self.layout, self.theme_and_game)
            != (scene.page, scene.layout, theme_and_game)
        {
            self.page.clone_from(scene.page);
            self.layout.clone_from(scene.layout);
            self.theme_and_game = theme_and_game;
            self.hud = None;
        }
        let Some(hud) = self.hud.replace(scene.hud) else {
            self.paint_everything(canvas, scene);
            return true;
        };
        let moved = scene
            .board
            .as_ref()
            .is_some_and(|view| self.board.update(canvas, scene.theme, view, &scene.layout.board));
        if moved && !scene.layout.panel.is_empty() {
            self.paint_everything(canvas, scene);
        }
        let counts = (hud.left, hud.right) != (scene.hud.left, scene.hud.right);
        if counts {
            ui::hud::paint_hud(canvas, scene);
        }
        let seeks = ui::hud::progress(scene, &hud) != ui::hud::progress(scene, &scene.hud);
        if seeks {
            ui::hud::paint_timeline(canvas, scene);
        }
        moved || counts || seeks
    }

    fn paint_everything(&mut self, canvas: &mut Canvas, scene: &Scene) {
        let Scene { theme, layout, page, .. } = *scene;
        let mut below_hud = canvas.bounds();
        below_hud.cut_top(layout.hud.height);
        canvas.fill_around(below_hud, layout.board.area, theme.card);
        if let Some(view) = &scene.board {
            let backdrop = if page.is_game() { theme.background } else { theme.card };
            self.board.paint_all(canvas, theme, view, &layout.board, backdrop);
        }
        ui::hud::paint_hud(canvas, scene);
        ui::hud::paint_timeline(canvas, scene);
        ui::page::paint_page(canvas, scene);
    }
}
