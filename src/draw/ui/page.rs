//! Placing widgets in a window of any size.
//!
//! A page is measured in units that are pixels in the default window, and scale with any other.
//! So it is always at least [`DESIGN_SIZE`], and larger along one side if the window's shape differs.

use super::text_style::{Ink, TextStyle};
use super::widgets::{Figure, Widgets};
use crate::draw::board::editor::GridPicture;
use crate::draw::board::layout::BoardLayout;
use crate::draw::icons::Icon;
use crate::draw::raster::colour::Colour;
use crate::draw::raster::font::Font;
use crate::draw::raster::rect::Rect;
use crate::draw::theme::{THEMES, Theme};
use crate::game::{GameState, Level};
use std::fmt::Display;
use std::sync::Arc;

/// It fits a 1366x768 screen.
pub const DESIGN_SIZE: (usize, usize) = (800, 672);

/// Letters need this many pixels to be read, however small the window.
const SMALLEST_CAPITAL: i32 = 7;

const SCALE_ONE: i64 = 1 << 12;

pub struct Page {
    pub theme: &'static Theme,
    pub widgets: Widgets,
    /// What lies behind the board: the background, or a card.
    pub board_ground: Colour,
    /// Where the board is, in pixels, if the page has one.
    pub board: Option<BoardLayout>,
    window_size: (usize, usize),
    /// Pixels to a unit, in parts of `SCALE_ONE`.
    scale: i64,
}

impl Default for Page {
    fn default() -> Self {
        Self {
            theme: &THEMES[0],
            widgets: Widgets::default(),
            board_ground: 0,
            board: None,
            window_size: DESIGN_SIZE,
            scale: SCALE_ONE,
        }
    }
}

impl Page {
    pub fn clear(&mut self, window_size: (usize, usize), theme: &'static Theme) {
        let across = window_size.0 as i64 * SCALE_ONE / DESIGN_SIZE.0 as i64;
        let down = window_size.1 as i64 * SCALE_ONE / DESIGN_SIZE.1 as i64;
        self.theme = theme;
        self.widgets.clear();
        self.board = None;
        self.window_size = window_size;
        self.scale = across.min(down).max(1);
    }

    /// The whole window.
    pub fn bounds(&self) -> Rect {
        let (width, height) = self.window_size;
        self.to_units(Rect::new(0, 0, width as i32, height as i32))
    }

    pub fn to_pixels(&self, area: Rect) -> Rect {
        scaled(area, self.scale)
    }

    pub fn to_units(&self, pixels: Rect) -> Rect {
        scaled(pixels, SCALE_ONE * SCALE_ONE / self.scale)
    }

    pub fn rounded(&mut self, area: Rect, radius: i32, colour: Colour) {
        self.rounded_pixels(self.to_pixels(area), self.length(radius), colour);
    }

    /// A box whose edge is equally thick all round, at any scale.
    pub fn edged(&mut self, area: Rect, radius: i32, edge: (i32, Colour), fill: Colour) {
        let outer = self.to_pixels(area);
        let radius = self.length(radius);
        let thickness = self.length(edge.0).max(1);
        self.rounded_pixels(outer, radius, edge.1);
        self.rounded_pixels(outer.inset(thickness, thickness), (radius - thickness).max(0), fill);
    }

    pub fn icon(&mut self, area: Rect, icon: Icon) {
        self.widgets.push(self.to_pixels(area), Figure::Icon(icon));
    }

    pub fn inked_icon(&mut self, area: Rect, icon: Icon, ink: Ink) {
        self.widgets.push(self.to_pixels(area), Figure::InkedIcon(icon, ink.colour(self.theme)));
    }

    pub fn map(&mut self, area: Rect, level: Arc<Level>) {
        self.widgets.push(self.to_pixels(area), Figure::Map(level));
    }

    /// Shows as much of a level's grid as lies in `area`.
    pub fn grid(&mut self, area: Rect, picture: GridPicture) {
        self.widgets.push(self.to_pixels(area), Figure::Grid(Arc::new(picture)));
    }

    /// A frame round a cell, which is given in pixels.
    pub fn cursor(&mut self, cell: Rect, colour: Colour) {
        let thickness = self.length(2).max(1);
        self.widgets
            .push(cell.inset(-thickness, -thickness), Figure::Outline { colour, thickness });
    }

    /// Fades what is there already, as for a thing that cannot be chosen.
    pub fn veil(&mut self, area: Rect, colour: Colour) {
        self.widgets.push(self.to_pixels(area), Figure::Veil(colour));
    }

    /// Puts the board in the middle of `area`, on `ground`, and returns where its frame lies.
    pub fn place_board(&mut self, area: Rect, state: &GameState, ground: Colour) -> Rect {
        let pixels = self.to_pixels(area);
        let layout = BoardLayout::fit(pixels, state);
        self.board = Some(layout);
        self.board_ground = ground;
        self.widgets.push(pixels, Figure::Board);
        self.to_units(layout.frame)
    }

    /// One line in the middle of the height of `area`. Returns its width.
    pub fn label(&mut self, area: Rect, style: TextStyle, text: impl Display) -> i32 {
        self.show_text(area, style, &text)
    }

    /// Lines from the top of `area`, as many as fit. Returns their height.
    pub fn paragraph(&mut self, area: Rect, style: TextStyle, text: &str) -> i32 {
        let mut room = area;
        for line in self.font(style).lines(text, self.length(area.width)) {
            if room.height < style.line_height() {
                break;
            }
            self.label(room.cut_top(style.line_height()), style, line);
        }
        area.height - room.height
    }

    pub fn paragraph_height(&self, width: i32, style: TextStyle, text: &str) -> i32 {
        self.font(style).lines(text, self.length(width)).count() as i32 * style.line_height()
    }

    pub fn text_width(&self, style: TextStyle, text: &str) -> i32 {
        // Rounded up, so that an area of this width never cuts the text short.
        let pixels = i64::from(self.font(style).width(text) + 1);
        (pixels * SCALE_ONE / self.scale) as i32 + 1
    }

    fn show_text(&mut self, area: Rect, mut style: TextStyle, text: &dyn Display) -> i32 {
        let span = self.widgets.store(text);
        let text = self.widgets.text(&span);
        let mut width = self.text_width(style, text);
        // A little smaller reads better than cut short.
        let smallest = style.size * 2 / 3;
        while width > area.width && style.size > smallest {
            style.size = (style.size * area.width / width).max(smallest);
            width = self.text_width(style, text);
        }
        let width = width.min(area.width);
        let font = self.font(style);
        // Accents and descenders reach past the capitals.
        let pixels = self.to_pixels(area);
        let pixels = pixels.centred(pixels.width, font.size + 2 * (font.size * 3 / 8 + 1));
        self.widgets.push(pixels, Figure::Text { span, font, align: style.align });
        width
    }

    fn font(&self, style: TextStyle) -> Font {
        let size = self.length(style.size).max(SMALLEST_CAPITAL);
        let font = self.theme.font(size, style.ink.colour(self.theme));
        if style.is_bold { font.bold() } else { font }
    }

    fn rounded_pixels(&mut self, area: Rect, radius: i32, colour: Colour) {
        self.widgets.push(area, Figure::Box { colour, radius: self.theme.corner(radius) });
    }

    fn length(&self, units: i32) -> i32 {
        scaled_length(units, self.scale)
    }
}

/// Edges are scaled, not sizes, so that areas which touch still touch.
fn scaled(area: Rect, scale: i64) -> Rect {
    let edge = |at| scaled_length(at, scale);
    let left = edge(area.x);
    let top = edge(area.y);
    Rect::new(left, top, edge(area.right()) - left, edge(area.bottom()) - top)
}

fn scaled_length(length: i32, scale: i64) -> i32 {
    (i64::from(length) * scale + SCALE_ONE / 2).div_euclid(SCALE_ONE) as i32
}
