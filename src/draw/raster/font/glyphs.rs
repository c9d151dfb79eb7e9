//! The glyphs, compiled from the text art in `font.txt`.
//!
//! That file has bands of sixteen glyphs: a line that names them, nine rows, and a blank line.
//! Capitals take the top seven rows. Each glyph is as wide as its ink.

use super::accents::{Accent, split_accent};

const ROWS: usize = 9;
const COLUMNS: usize = 5;
const GLYPHS_PER_BAND: usize = 16;
const LINES_PER_BAND: usize = ROWS + 2;
const SPACE_COLUMNS: i32 = 2;

/// The glyphs that follow printable ASCII. The first stands for any that the font lacks.
const SYMBOLS: &str = "□←↑→↓◀▶♥·…●○★×÷ıȷßÆæŒœÞþðĲĳŊŋĸſ¡¿";
const ASCII_GLYPHS: usize = 95;
const GLYPH_COUNT: usize = 128;

/// Rows of bits, with the leftmost pixel lowest.
static ART: [[u16; ROWS]; GLYPH_COUNT] = {
    let text = include_bytes!("font.txt");
    let mut art = [[0; ROWS]; GLYPH_COUNT];
    let mut index = 0;
    let mut line = 0;
    let mut column = 0;
    while index < text.len() {
        let is_names = line % LINES_PER_BAND == 0;
        if text[index] == b'#' && !is_names {
            let glyph = line / LINES_PER_BAND * GLYPHS_PER_BAND + column / (COLUMNS + 1);
            art[glyph][line % LINES_PER_BAND - 1] |= 1 << (column % (COLUMNS + 1));
        }
        column += 1;
        if text[index] == b'\n' {
            line += 1;
            column = 0;
        }
        index += 1;
    }
    art
};

#[derive(Clone, Copy)]
pub struct Glyph {
    letter: char,
    pub rows: &'static [u16; ROWS],
    pub accent: Option<&'static Accent>,
}

impl Glyph {
    pub fn of(character: char) -> Self {
        let (letter, accent) = split_accent(match character {
            '‘' | '’' => '\'',
            '“' | '”' => '"',
            '–' | '—' | '−' => '-',
            '•' => '·',
            '\u{a0}' => ' ',
            other => other,
        });
        let index = match letter {
            ' '..='~' => letter as usize - ' ' as usize,
            _ => ASCII_GLYPHS + SYMBOLS.chars().position(|symbol| symbol == letter).unwrap_or(0),
        };
        Self { letter, rows: &ART[index], accent }
    }

    pub fn columns(self) -> i32 {
        let mut ink = 0;
        for row in self.rows {
            ink |= row;
        }
        if ink == 0 { SPACE_COLUMNS } else { ink.ilog2() as i32 + 1 }
    }

    /// Whether it reaches as high as a capital.
    pub fn is_tall(self) -> bool {
        self.rows[0] != 0
    }

    /// What the round font draws in place of the art, where tracing would make a staircase of a
    /// slant. Spaces part the paths, and each point is two digits: its column and its row.
    pub fn touched_up(self) -> Option<&'static str> {
        Some(match self.letter {
            'K' => "0006 4004 1346",
            'M' => "0600244046",
            'N' => "06004640",
            'V' => "002640",
            'W' => "0016223640",
            'X' => "0046 4006",
            'Y' => "002340 2326",
            'Z' => "00400646",
            'k' => "0006 3205 1436",
            'v' => "022642",
            'w' => "0216233642",
            'x' => "0246 4206",
            'z' => "02420646",
            '1' => "022026 0646",
            '4' => "3630200444",
            '7' => "004016",
            '/' => "3006",
            '\\' => "0036",
            '%' => "0010110100 3545463635 4006",
            '*' => "2125 0244 0442",
            '×' => "0235 0532",
            '←' => "4303 210325",
            '→' => "0343 214325",
            '↑' => "2125 032143",
            '↓' => "2125 032543",
            '★' => "21350242152123",
            _ => return None,
        })
    }
}
