//! Themes: rows of colours, one for each mode and one of high contrast.

use crate::draw::raster::canvas::{Colour, mix};
use crate::game::{MAX_SNAKES, MODES, Mode};

#[derive(Debug, PartialEq, Eq)]
pub struct Theme {
    pub name: &'static str,
    /// Square snakes with a gap between cells, rather than round ones.
    pub blocky: bool,
    /// Whether the mode of this name moves cell by cell unless asked otherwise.
    pub steps: bool,
    /// Food is a plain ball rather than an apple.
    pub round_food: bool,

    /// Around the board.
    pub backdrop: Colour,
    /// The two squares of the chequerboard.
    pub floor: [Colour; 2],
    pub wall: Colour,
    pub snakes: [Colour; MAX_SNAKES],
    /// The first snake's head.
    pub head: Colour,
    pub food: Colour,
    pub leaf: Colour,
    /// Bonuses and celebrations.
    pub gold: Colour,
    /// Power-ups and portals.
    pub magic: Colour,
    /// The lightest and the darkest colour on the board, as in eyes.
    pub light: Colour,
    pub dark: Colour,

    /// Behind all text: bars, panels and menus.
    pub panel: Colour,
    pub text: Colour,
    pub faint_text: Colour,
    /// Headings, and the chosen row, whose text is in the panel's colour.
    pub accent: Colour,
}

const CLASSIC: Theme = Theme {
    name: "classic",
    blocky: false,
    steps: false,
    round_food: false,
    backdrop: 0x24503f,
    floor: [0xb9e08a, 0xafd97f],
    wall: 0x3f7d53,
    snakes: [0x3a62e0, 0xe2701b, 0x9340c9, 0x0d7f78],
    head: 0x3a62e0,
    food: 0xe5372e,
    leaf: 0x2a8a3c,
    gold: 0xffc21f,
    magic: 0x6a35c2,
    light: 0xffffff,
    dark: 0x17213a,
    panel: 0x173629,
    text: 0xf3f8ec,
    faint_text: 0xa3c4ae,
    accent: 0xffd75e,
};

const LCD_INK: Colour = 0x222222;
const LCD_GLASS: Colour = 0x9bbc0f;

const RETRO: Theme = Theme {
    name: "retro",
    blocky: true,
    steps: true,
    round_food: false,
    backdrop: LCD_GLASS,
    floor: [LCD_GLASS; 2],
    wall: 0x3c4a1c,
    snakes: [LCD_INK; MAX_SNAKES],
    head: LCD_INK,
    food: LCD_INK,
    leaf: LCD_INK,
    gold: 0x3c4a1c,
    magic: LCD_INK,
    light: LCD_GLASS,
    dark: LCD_INK,
    panel: LCD_GLASS,
    text: LCD_INK,
    faint_text: 0x333d1c,
    accent: LCD_INK,
};

const POCKET: Theme = Theme {
    name: "pocket",
    backdrop: 0xe2e9e2,
    floor: [0xffffff, 0xf5f8f4],
    wall: 0x66796b,
    snakes: [0x1f9d45, 0xe2701b, 0x9340c9, 0x2f6fdb],
    head: 0x1f9d45,
    food: 0xe52424,
    gold: 0xf0a800,
    panel: 0xf6faf5,
    text: 0x1c2b20,
    faint_text: 0x55665a,
    accent: 0x157534,
    ..CLASSIC
};

const PAPER: Theme = Theme {
    name: "paper",
    blocky: true,
    backdrop: 0xe9e4d8,
    floor: [0xffffff; 2],
    wall: 0x5c574c,
    snakes: [0x229a3c, 0xe08a00, 0x9340c9, 0x44505c],
    head: 0xdc2a2a,
    food: 0x1f55e0,
    gold: 0xf0a800,
    panel: 0xfbf8f0,
    text: 0x26231d,
    faint_text: 0x666053,
    accent: 0xb92222,
    ..CLASSIC
};

const MIDNIGHT: Theme = Theme {
    name: "midnight",
    round_food: true,
    backdrop: 0x171c28,
    floor: [0x212837, 0x242c3c],
    wall: 0x46587a,
    snakes: [0x0087b0, 0xf08a24, 0xb070f0, 0x35b86b],
    head: 0x0087b0,
    food: 0xff003d,
    magic: 0x8f62f5,
    dark: 0x0d1119,
    panel: 0x233046,
    text: 0xeef3fb,
    faint_text: 0x9fb0cb,
    accent: 0x55cdf2,
    ..CLASSIC
};

const MEADOW: Theme = Theme {
    name: "meadow",
    backdrop: 0x1b4d24,
    floor: [0x2f8a3e, 0x2b8239],
    wall: 0x6b4a2b,
    snakes: [0xffffff, 0xffa65c, 0xf7a8e0, 0x8fd8ff],
    head: 0xffffff,
    food: 0xffe030,
    leaf: 0xb8f08a,
    gold: 0xffa51f,
    magic: 0x46208f,
    panel: 0x12361a,
    accent: 0xffe030,
    ..CLASSIC
};

const CONTRAST: Theme = Theme {
    name: "contrast",
    backdrop: 0x000000,
    floor: [0x000000, 0x101010],
    wall: 0xc8c8c8,
    snakes: [0xffe600, 0x00e5ff, 0xff7ae0, 0x5cff5c],
    head: 0xffe600,
    food: 0xff5040,
    leaf: 0x5cff5c,
    gold: 0xffffff,
    magic: 0x8a70ff,
    dark: 0x000000,
    panel: 0x000000,
    text: 0xffffff,
    faint_text: 0xd0d0d0,
    accent: 0xffe600,
    ..CLASSIC
};

/// The first is the default.
pub static THEMES: &[Theme] = &[CLASSIC, RETRO, POCKET, PAPER, MIDNIGHT, MEADOW, CONTRAST];

// A mode that has no theme of its name fails to compile here.
const _: () = {
    let mut index = 0;
    while index < MODES.len() {
        Theme::of_mode(&MODES[index]);
        index += 1;
    }
};

impl Theme {
    /// The theme that has the name of `mode`.
    pub const fn of_mode(mode: &Mode) -> &'static Self {
        let mut index = 0;
        while index < THEMES.len() {
            if THEMES[index].name.as_bytes().eq_ignore_ascii_case(mode.name.as_bytes()) {
                return &THEMES[index];
            }
            index += 1;
        }
        panic!("every mode needs a theme of its name");
    }

    /// Behind a chosen row that only informs.
    pub fn highlight(&self) -> Colour {
        mix(self.panel, self.text, 28)
    }
}
