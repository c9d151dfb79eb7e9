//! The few sizes and colours of text.

use crate::draw::raster::colour::Colour;
use crate::draw::raster::font::Align;
use crate::draw::theme::Theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Text,
    Quiet,
    Accent,
    OnAccent,
    /// For text on a ground of the text's colour.
    Background,
    Review,
    Good,
    Bad,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextStyle {
    /// The height of a capital, in the page's units.
    pub size: i32,
    pub ink: Ink,
    pub is_bold: bool,
    pub align: Align,
}

pub const SMALL: TextStyle = TextStyle::new(11, false);
pub const BODY: TextStyle = TextStyle::new(14, false);
pub const LARGE: TextStyle = TextStyle::new(19, true);
pub const TITLE: TextStyle = TextStyle::new(29, true);
pub const HUGE: TextStyle = TextStyle::new(62, true);

impl TextStyle {
    const fn new(size: i32, is_bold: bool) -> Self {
        Self { size, ink: Ink::Text, is_bold, align: Align::Left }
    }

    pub const fn ink(self, ink: Ink) -> Self {
        Self { ink, ..self }
    }

    pub const fn quiet(self) -> Self {
        self.ink(Ink::Quiet)
    }

    pub const fn accent(self) -> Self {
        self.ink(Ink::Accent)
    }

    pub const fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// From one line of a paragraph to the next.
    pub const fn line_height(self) -> i32 {
        self.size * 7 / 4
    }
}

impl Ink {
    pub fn colour(self, theme: &Theme) -> Colour {
        match self {
            Self::Text => theme.text,
            Self::Quiet => theme.quiet_text,
            Self::Accent => theme.accent,
            Self::OnAccent => theme.on_accent,
            Self::Background => theme.background,
            Self::Review => theme.review,
            Self::Good => theme.good,
            Self::Bad => theme.bad,
        }
    }
}
