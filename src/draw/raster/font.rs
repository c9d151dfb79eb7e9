//! The bitmap font, compiled from the text art in `font.txt`.
//!
//! That file has bands of sixteen glyphs: a line that names them, nine rows, and a blank line.
//! Capitals take the top seven rows. Each glyph is as wide as its ink.

use super::canvas::{Canvas, Colour, Rect};

/// The height of a capital, in units.
const CAP_HEIGHT: i32 = 7;

const ROWS: usize = 9;
const COLUMNS: usize = 5;
const GLYPHS_PER_BAND: usize = 16;
const LINES_PER_BAND: usize = ROWS + 2;
const SPACE_WIDTH: i32 = 3;

/// The glyphs that follow printable ASCII. The first stands for any that the font lacks.
const SYMBOLS: [char; 12] = ['□', '←', '↑', '→', '↓', '◀', '▶', '♥', '·', '…', '●', '○'];
const ASCII_GLYPHS: usize = 95;

/// The letters from U+00C0 to U+00FF, without their accents.
const UNACCENTED: &[u8; 64] = b"AAAAAAACEEEEIIIIDNOOOOOxOUUUUYPsaaaaaaaceeeeiiiidnooooo/ouuuuypy";

/// Rows of bits, with the leftmost pixel lowest.
type Glyph = [u8; ROWS];

static GLYPHS: [Glyph; ASCII_GLYPHS + SYMBOLS.len()] = {
    let art = include_bytes!("font.txt");
    let mut glyphs = [[0; ROWS]; ASCII_GLYPHS + SYMBOLS.len()];
    let (mut index, mut line, mut column) = (0, 0, 0);
    while index < art.len() {
        if art[index] == b'#' && line % LINES_PER_BAND > 0 {
            let glyph = line / LINES_PER_BAND * GLYPHS_PER_BAND + column / (COLUMNS + 1);
            glyphs[glyph][line % LINES_PER_BAND - 1] |= 1 << (column % (COLUMNS + 1));
        }
        (line, column) = if art[index] == b'\n' { (line + 1, 0) } else { (line, column + 1) };
        index += 1;
    }
    glyphs
};

fn glyph(character: char) -> &'static Glyph {
    &GLYPHS[match character {
        ' '..='~' => character as usize - ' ' as usize,
        'À'..='ÿ' => usize::from(UNACCENTED[character as usize - 'À' as usize] - b' '),
        _ => ASCII_GLYPHS + SYMBOLS.iter().position(|&symbol| symbol == character).unwrap_or(0),
    }]
}

/// A size, a weight and a colour.
#[derive(Clone, Copy)]
pub struct Font {
    /// Screen pixels to a pixel of the art.
    pub scale: i32,
    pub bold: bool,
    pub colour: Colour,
}

impl Font {
    pub fn new(scale: i32, colour: Colour) -> Self {
        Self { scale, bold: false, colour }
    }

    pub fn width(self, text: &str) -> i32 {
        (text.chars().map(|character| self.advance(character)).sum::<i32>() - self.scale).max(0)
    }

    /// The longest start of `text` that is no wider than `width`.
    fn fit(self, text: &str, width: i32) -> &str {
        let mut room = width + self.scale;
        let overflows = |&(_, character): &(usize, char)| {
            room -= self.advance(character);
            room < 0
        };
        text.char_indices().find(overflows).map_or(text, |(end, _)| &text[..end])
    }

    /// `text` broken into lines no wider than `width`, between words where it can be.
    pub fn lines(self, mut text: &str, width: i32) -> impl Iterator<Item = &str> {
        std::iter::from_fn(move || {
            let line;
            (line, text) = self.first_line(text, width);
            (!line.is_empty()).then_some(line)
        })
    }

    fn first_line(self, text: &str, width: i32) -> (&str, &str) {
        let (paragraph, _) = text.split_once('\n').unwrap_or((text, ""));
        let fitting = self.fit(paragraph, width).len();
        let end = match paragraph[..fitting].rfind(' ') {
            Some(space) if fitting < paragraph.len() && space > 0 => space,
            _ => fitting.max(paragraph.chars().next().map_or(0, char::len_utf8)),
        };
        (&text[..end], text[end..].trim_start())
    }

    /// Draws one line in the middle of the height of `area`, cut short if it is too wide.
    /// Returns the width drawn.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, align: Align, text: &str) -> i32 {
        let ellipsis = if self.width(text) > area.width { "…" } else { "" };
        let ellipsis_width = ellipsis.chars().map(|dots| self.advance(dots)).sum::<i32>();
        let text = self.fit(text, area.width - ellipsis_width);
        let width = self.width(text) + ellipsis_width;
        let mut x = area.x + (area.width - width) * align as i32 / 2;
        let y = area.y + (area.height - CAP_HEIGHT * self.scale) / 2;
        for character in text.chars().chain(ellipsis.chars()).filter(|_| width <= area.width) {
            self.draw_glyph(canvas, x, y, glyph(character));
            x += self.advance(character);
        }
        width
    }

    fn draw_glyph(self, canvas: &mut Canvas, x: i32, y: i32, glyph: &Glyph) {
        for (row, mut bits) in (0..).zip(glyph.map(u32::from)) {
            while bits != 0 {
                let start = bits.trailing_zeros();
                let run = (bits >> start).trailing_ones();
                bits &= !0 << (start + run);
                let (left, top) = (x + start as i32 * self.scale, y + row * self.scale);
                let width = run as i32 * self.scale + self.extra_weight();
                canvas.fill(Rect::new(left, top, width, self.scale), self.colour);
            }
        }
    }

    fn extra_weight(self) -> i32 {
        if self.bold { self.scale / 2 } else { 0 }
    }

    fn advance(self, character: char) -> i32 {
        let ink = glyph(character).iter().fold(0, |ink, row| ink | row);
        let width = if ink == 0 { SPACE_WIDTH } else { 8 - ink.leading_zeros() as i32 };
        (width + 1) * self.scale + self.extra_weight()
    }
}

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}
