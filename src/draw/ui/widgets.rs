//! A frame's widgets, from the back to the front, and how two such lists differ.

use crate::draw::board::editor::GridPicture;
use crate::draw::icons::Icon;
use crate::draw::raster::colour::Colour;
use crate::draw::raster::font::{Align, Font};
use crate::draw::raster::rect::Rect;
use crate::game::Level;
use std::fmt::{self, Write};
use std::ops::Range;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Box {
        colour: Colour,
        radius: i32,
    },
    /// `span` is its place in the list's text.
    Text {
        span: Range<usize>,
        font: Font,
        align: Align,
    },
    Icon(Icon),
    /// An icon in one colour.
    InkedIcon(Icon, Colour),
    Map(Arc<Level>),
    Grid(Arc<GridPicture>),
    Outline {
        colour: Colour,
        thickness: i32,
    },
    /// Fades whatever is behind it towards a colour.
    Veil(Colour),
    /// The scene's board.
    Board,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Widget {
    /// In pixels. Nothing is painted outside it.
    pub area: Rect,
    pub figure: Figure,
}

/// It keeps its memory from frame to frame, so a frame of play allocates nothing.
#[derive(Debug)]
pub struct Widgets {
    list: Vec<Widget>,
    text: String,
}

impl Default for Widgets {
    fn default() -> Self {
        Self { list: Vec::with_capacity(128), text: String::with_capacity(1024) }
    }
}

impl Widgets {
    pub fn clear(&mut self) {
        self.list.clear();
        self.text.clear();
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.list.clone_from(&other.list);
        self.text.clone_from(&other.text);
    }

    pub fn push(&mut self, area: Rect, figure: Figure) {
        self.list.push(Widget { area, figure });
    }

    /// Keeps `text` until the list is cleared, and returns its span.
    pub fn store(&mut self, text: &dyn fmt::Display) -> Range<usize> {
        let start = self.text.len();
        write!(self.text, "{text}").expect("a string takes any text");
        start..self.text.len()
    }

    pub fn text(&self, span: &Range<usize>) -> &str {
        &self.text[span.clone()]
    }

    pub fn iter(&self) -> impl Iterator<Item = &Widget> {
        self.list.iter()
    }

    /// Every line of text that is shown.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.list.iter().filter_map(|widget| match &widget.figure {
            Figure::Text { span, .. } => Some(self.text(span)),
            _ => None,
        })
    }

    /// A rectangle outside which the two lists look the same.
    pub fn difference(&self, other: &Self) -> Rect {
        let mut changed = Rect::default();
        for (mine, theirs) in self.list.iter().zip(&other.list) {
            if mine.area != theirs.area || !self.is_same(&mine.figure, other, &theirs.figure) {
                changed = changed.union(mine.area).union(theirs.area);
            }
        }
        let shared = self.list.len().min(other.list.len());
        for widget in self.list[shared..].iter().chain(&other.list[shared..]) {
            changed = changed.union(widget.area);
        }
        changed
    }

    /// A rectangle round all that lies in front of the board, within its `frame`.
    pub fn over_board(&self, frame: Rect) -> Rect {
        let mut covered = Rect::default();
        for widget in self.list.iter().rev().take_while(|widget| widget.figure != Figure::Board) {
            covered = covered.union(widget.area.overlap(frame));
        }
        covered
    }

    fn is_same(&self, mine: &Figure, other: &Self, theirs: &Figure) -> bool {
        // Equal text can have different spans, when a text before it has changed its length.
        if let Figure::Text { span, font, align } = mine
            && let Figure::Text { span: their_span, font: their_font, align: their_align } = theirs
        {
            let is_same_style = font == their_font && align == their_align;
            return is_same_style && self.text(span) == other.text(their_span);
        }
        mine == theirs
    }
}
