//! Text at any size. There is one font, kept as text art, which is drawn round or square.

mod accents;
mod art;
mod glyphs;
mod masks;
mod round;
mod square;
mod trace;

pub use art::trace_art;
pub use masks::reserve_glyphs;

use super::canvas::Canvas;
use super::colour::{Colour, OPAQUE};
use super::rect::Rect;
use glyphs::Glyph;
use masks::with_mask;
use round::RoundMetrics;
use square::SquareMetrics;

/// The largest glyph has to fit in the cache.
const SIZES: std::ops::RangeInclusive<i32> = 5..=320;
const ELLIPSIS: char = '…';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Font {
    /// The height of a capital, in pixels. A square font takes the nearest that its pixels allow.
    pub size: i32,
    pub colour: Colour,
    pub is_bold: bool,
    pub is_square: bool,
}

/// How one pass over a text is inked.
#[derive(Clone, Copy)]
struct InkPass {
    colour: Colour,
    opacity: u32,
    /// Pixels by which each stroke is fatter on every side.
    halo: i32,
}

enum Metrics {
    Round(RoundMetrics),
    Square(SquareMetrics),
}

impl Font {
    pub const fn new(size: i32, colour: Colour) -> Self {
        Self { size, colour, is_bold: false, is_square: false }
    }

    pub(crate) const fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub fn width(self, text: &str) -> i32 {
        let metrics = self.metrics();
        let mut width = 0;
        for character in text.chars() {
            width += metrics.advance(Glyph::of(character));
        }
        (width - metrics.gap()).max(0)
    }

    /// `text` broken into lines no wider than `width`, between words where it can be.
    pub fn lines(self, text: &str, width: i32) -> impl Iterator<Item = &str> {
        let mut text = text.trim_start_matches('\n');
        std::iter::from_fn(move || {
            let (line, rest) = text.split_at(self.end_of_line(text, width));
            text = rest.trim_start();
            if line.is_empty() { None } else { Some(line) }
        })
    }

    /// Draws one line with its capitals in the middle of the height of `area`, cut short with an
    /// ellipsis if it is too wide. Returns the width drawn.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, align: Align, text: &str) -> i32 {
        let metrics = self.metrics();
        let mut text = text;
        let mut width = self.width(text);
        let is_cut = width > area.width;
        if is_cut {
            let dots = metrics.advance(Glyph::of(ELLIPSIS));
            text = self.start_that_fits(text, area.width - dots).trim_end();
            width = self.width(text) + dots;
        }
        if width > area.width {
            return 0;
        }
        let x = match align {
            Align::Left => area.x,
            Align::Centre => area.x + (area.width - width) / 2,
            Align::Right => area.right() - width,
        };
        let y = area.y + (area.height - self.capital_height()) / 2;
        let ink = InkPass { colour: self.colour, opacity: OPAQUE, halo: 0 };
        let end = self.draw_from(canvas, x, y, text, ink);
        if is_cut {
            self.draw_from(canvas, end, y, ELLIPSIS.encode_utf8(&mut [0; 4]), ink);
        }
        width
    }

    /// Draws `text` in the middle of `area`, with a line of `outline` round it, so that it can be
    /// read over anything.
    pub(crate) fn draw_outlined(
        self,
        canvas: &mut Canvas,
        area: Rect,
        text: &str,
        outline: Colour,
        opacity: u32,
    ) {
        let area = area.centred(self.width(text), self.capital_height());
        let halo = self.outline_width();
        self.draw_from(canvas, area.x, area.y, text, InkPass { colour: outline, opacity, halo });
        self.draw_from(
            canvas,
            area.x,
            area.y,
            text,
            InkPass { colour: self.colour, opacity, halo: 0 },
        );
    }

    pub(crate) fn outline_width(self) -> i32 {
        (self.size / 8).max(1)
    }

    fn metrics(self) -> Metrics {
        if self.is_square {
            Metrics::Square(SquareMetrics::new(self.size, self.is_bold))
        } else {
            Metrics::Round(RoundMetrics::new(self.round_size(), self.is_bold))
        }
    }

    fn round_size(self) -> i32 {
        self.size.clamp(*SIZES.start(), *SIZES.end())
    }

    fn capital_height(self) -> i32 {
        match self.metrics() {
            Metrics::Round(_) => self.round_size(),
            Metrics::Square(square) => square.height(),
        }
    }

    /// The longest start of `text` that is no wider than `width`.
    fn start_that_fits(self, text: &str, width: i32) -> &str {
        let metrics = self.metrics();
        let mut room = width.saturating_add(metrics.gap());
        for (index, character) in text.char_indices() {
            room -= metrics.advance(Glyph::of(character));
            if room < 0 {
                return &text[..index];
            }
        }
        text
    }

    fn end_of_line(self, text: &str, width: i32) -> usize {
        let paragraph = text.split('\n').next().unwrap_or(text);
        let fitting = self.start_that_fits(paragraph, width);
        if fitting.len() == paragraph.len() || paragraph[fitting.len()..].starts_with(' ') {
            return fitting.len();
        }
        match fitting.rfind(' ') {
            Some(space) if space > 0 => space,
            // A line has one character at least, however narrow it is.
            _ => fitting.len().max(paragraph.chars().next().map_or(0, char::len_utf8)),
        }
    }

    /// Returns where the next glyph would start.
    fn draw_from(self, canvas: &mut Canvas, mut x: i32, y: i32, text: &str, ink: InkPass) -> i32 {
        let metrics = self.metrics();
        for character in text.chars() {
            let glyph = Glyph::of(character);
            match metrics {
                Metrics::Square(square) => square.squares(glyph, &mut |area| {
                    canvas.fill(area.shifted(x, y).inset(-ink.halo, -ink.halo), ink.colour);
                }),
                Metrics::Round(round) => {
                    let bounds = round.bounds(glyph, ink.halo);
                    let area = bounds.shifted(x, y);
                    if !area.overlap(canvas.bounds()).is_empty() {
                        with_mask(
                            self.mask_key(character, ink),
                            bounds,
                            &|mask| round.bake(mask, glyph, ink.halo),
                            &mut |mask| canvas.stamp(area, mask.coverage, ink.colour, ink.opacity),
                        );
                    }
                }
            }
            x += metrics.advance(glyph);
        }
        x
    }

    fn mask_key(self, character: char, ink: InkPass) -> u64 {
        let weight = ink.halo as u64 * 2 + u64::from(self.is_bold);
        u64::from(character) | (self.round_size() as u64) << 24 | weight << 36
    }
}

impl Metrics {
    /// The space between two glyphs.
    fn gap(&self) -> i32 {
        match self {
            Self::Round(round) => round.gap(),
            Self::Square(square) => square.gap(),
        }
    }

    fn advance(&self, glyph: Glyph) -> i32 {
        let ink = match self {
            Self::Round(round) => round.ink_width(glyph),
            Self::Square(square) => square.ink_width(glyph),
        };
        ink + self.gap()
    }
}
