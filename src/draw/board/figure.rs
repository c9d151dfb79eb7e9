//! A figure: something that is drawn over the tiles, and is not bound to one cell.

use crate::draw::raster::colour::Colour;
use crate::draw::raster::font::Font;
use crate::draw::raster::rect::Rect;
use crate::draw::raster::short_text::ShortText;
use crate::draw::theme::Theme;
use crate::game::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardFigure {
    /// It paints nothing outside this.
    pub area: Rect,
    pub kind: FigureKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FigureKind {
    Dot(Colour),
    Star(Colour),
    Ring {
        colour: Colour,
        thickness: i32,
    },
    /// From one side of the area to the other, and forked at the end.
    Tongue(Direction),
    Label {
        words: Words,
        size: i32,
        opacity: u32,
    },
    NoEntry,
    Arrow(Direction, Colour),
    /// Over a bar of which so many pixels are filled.
    Multiplier {
        value: u32,
        filled: i32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Words {
    Points(u64),
    Best,
}

impl Words {
    pub fn text(self) -> ShortText {
        match self {
            Self::Points(points) => ShortText::new(format_args!("+{points}")),
            Self::Best => ShortText::new(format_args!("New best!")),
        }
    }

    pub fn font(self, theme: &Theme, size: i32) -> Font {
        let colour = match self {
            _ if theme.is_pixelated => theme.dark,
            Self::Points(_) => theme.light,
            Self::Best => theme.gold,
        };
        theme.font(size, colour).bold()
    }
}
