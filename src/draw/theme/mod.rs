//! Themes: rows of colours and materials, for the board and for the cards around it.
//!
//! No row borrows from another, so a theme that forgets a part does not build.

mod options;
mod skins;
mod worlds;

pub use options::THEMES;
pub use skins::{Pattern, SKINS, Skin};
pub use worlds::WORLD_THEMES;

use crate::draw::raster::colour::Colour;
use crate::draw::raster::font::Font;
use crate::game::{MAX_SNAKES, MODES, Mode};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    pub name: &'static str,
    /// Text is made of square pixels, corners are square, and the board keeps to its few inks.
    pub is_pixelated: bool,
    /// Whether the mode of this name moves cell by cell unless asked otherwise.
    pub steps: bool,

    /// The two squares of the chequerboard.
    pub floor: [Colour; 2],
    /// Lines between the cells.
    pub grid: Option<Colour>,
    pub scatter: Scatter,
    pub material: Material,
    /// The face of a wall, and its joints and shadows.
    pub wall: Colour,
    pub wall_shade: Colour,
    pub build: Build,
    pub snakes: [Skin; MAX_SNAKES],
    pub fruit: Fruit,
    pub food: Colour,
    pub leaf: Colour,
    /// Bonuses and celebrations.
    pub gold: Colour,
    /// Power-ups and portals.
    pub magic: Colour,
    /// The lightest and the darkest colour on the board, as in eyes.
    pub light: Colour,
    pub dark: Colour,

    /// Behind everything.
    pub background: Colour,
    pub card: Colour,
    /// The line round a card, and the face of a plain button.
    pub card_edge: Colour,
    /// A sunken part of a card.
    pub well: Colour,
    pub text: Colour,
    pub quiet_text: Colour,
    /// Headings, the focus and the main button.
    pub accent: Colour,
    pub on_accent: Colour,
    /// What the coach says and draws.
    pub review: Colour,
    pub good: Colour,
    pub bad: Colour,
}

/// What lies here and there on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scatter {
    Nothing,
    Tufts,
    Clover,
    Stars,
    Ripples,
    Leaves,
    Cracks,
}

/// What walls are made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    /// With flowers of this colour.
    Hedge(Colour),
    Bricks,
    Stones,
    Logs,
    /// Dark slabs with a lit rim.
    Neon,
    /// Pencil shading inside an inked line.
    Hatching,
}

/// The shape of snakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Build {
    Round,
    /// A square in each cell.
    Blocks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fruit {
    Apple,
    Berry,
    Pear,
}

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
    pub(crate) const fn of_mode(mode: &Mode) -> &'static Self {
        let mut index = 0;
        while index < THEMES.len() {
            if THEMES[index].name.as_bytes().eq_ignore_ascii_case(mode.name.as_bytes()) {
                return &THEMES[index];
            }
            index += 1;
        }
        panic!("every mode needs a theme of its name");
    }

    /// The theme's font, with capitals that are `size` pixels high.
    pub fn font(&self, size: i32, colour: Colour) -> Font {
        Font { is_square: self.is_pixelated, ..Font::new(size, colour) }
    }

    /// The radius for a corner that would like to have `radius`.
    pub fn corner(&self, radius: i32) -> i32 {
        if self.is_pixelated { 0 } else { radius }
    }

    /// This theme, with the first snake in `skin`.
    pub(crate) fn wearing(&self, skin: Option<&Skin>) -> Self {
        let mut theme = self.clone();
        if let Some(skin) = skin {
            theme.snakes[0] = *skin;
        }
        theme
    }
}
