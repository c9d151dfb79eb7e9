//! Turning a [`Scene`] into pixels. Nothing here knows of keys, clocks or files.

mod board;
mod icons;
mod painter;
mod raster;
mod theme;
mod ui;

pub use board::editor::GridPicture;
pub use board::layout::BoardLayout;
pub use board::painter::BoardPainter;
pub use board::piece::STEP;
pub use board::view::{BoardView, CRASH_TIME, CellMark, WAY_OUT_MOVES, new_game_id};
pub use icons::{Icon, MedalIcon, paint_app_icon, paint_icon, paint_icon_in, paint_map};
pub use painter::{Painter, Scene};
pub use raster::boxes::{disc, ring, rounded_box, rounded_outline};
pub use raster::canvas::Canvas;
pub use raster::colour::{Colour, OPAQUE, darker, lighter, mix};
pub use raster::font::{Align, Font, trace_art};
pub use raster::rect::Rect;
pub use raster::short_text::ShortText;
pub use theme::{SKINS, Skin, THEMES, Theme, WORLD_THEMES};
pub use ui::{BODY, DESIGN_SIZE, Focus, HUGE, Ink, LARGE, Page, SMALL, TITLE, TextStyle};
