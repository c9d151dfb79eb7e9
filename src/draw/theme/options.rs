//! The themes that a player can choose: one for each mode, and one of high contrast.

use super::Pattern::{Bands, Chevrons, Diamonds, Plain, Rings, Sparks, Spots, Stripe};
use super::{Build, Fruit, Material, Scatter, Skin, Theme};
use crate::draw::raster::colour::Colour;

/// The first is the default.
pub static THEMES: &[Theme] = &[CLASSIC, RETRO, POCKET, PAPER, MIDNIGHT, MEADOW, CONTRAST];

// Snakes for dark floors.
pub(super) const GOLD: Skin = Skin::new("Gold", [0xffd447, 0xf59a23], Diamonds, 0xd9622b);
pub(super) const SKY: Skin = Skin::new("Sky", [0x9be0ff, 0x5cb8f5], Stripe, 0x2f6fd0);
pub(super) const ROSE: Skin = Skin::new("Rose", [0xffb0d8, 0xf584c0], Spots, 0xb8327f);
pub(super) const IVORY: Skin = Skin::new("Ivory", [0xfffdf2, 0xe3dcc8], Bands, 0x7a66c9);

// Snakes for light floors.
pub(super) const GRASS: Skin = Skin::new("Grass", [0x3fbf55, 0x1c9a4a], Chevrons, 0x0f6b33);
pub(super) const EMBER: Skin = Skin::new("Ember", [0xf78c2e, 0xe2621b], Stripe, 0xffe2b0);
pub(super) const PLUM: Skin = Skin::new("Plum", [0xb066e6, 0x8a3fc9], Spots, 0xf3dcff);
pub(super) const OCEAN: Skin = Skin::new("Ocean", [0x4a8ff0, 0x2f66d6], Bands, 0xd6e8ff);

pub(super) const CLASSIC: Theme = Theme {
    name: "classic",
    is_pixelated: false,
    steps: false,
    floor: [0x2f7d5b, 0x2b7555],
    grid: None,
    scatter: Scatter::Tufts,
    material: Material::Hedge(0xffdce6),
    wall: 0x1f5539,
    wall_shade: 0x153a28,
    build: Build::Round,
    snakes: [GOLD, SKY, ROSE, IVORY],
    fruit: Fruit::Apple,
    food: 0xff5a4e,
    leaf: 0x8fdc5a,
    gold: 0xffc93c,
    magic: 0x9a6bff,
    light: 0xffffff,
    dark: 0x1c1410,
    background: 0x10281f,
    card: 0x1b3d30,
    card_edge: 0x2c5a46,
    well: 0x10281f,
    text: 0xfff8e7,
    quiet_text: 0xa9cdb8,
    accent: 0xffc93c,
    on_accent: 0x3a2406,
    review: 0x8ff0ff,
    good: 0x8fe388,
    bad: 0xff9a8c,
};

const LCD_INK: Colour = 0x222222;
const LCD_GLASS: Colour = 0x9bbc0f;

const RETRO: Theme = Theme {
    name: "retro",
    is_pixelated: true,
    steps: true,
    floor: [0x90af0e; 2],
    grid: Some(LCD_GLASS),
    scatter: Scatter::Nothing,
    material: Material::Bricks,
    wall: 0x3c4a1c,
    wall_shade: 0x86a312,
    build: Build::Blocks,
    snakes: [
        Skin::new("Ink", [LCD_INK; 2], Plain, LCD_GLASS),
        Skin::new("Striped ink", [LCD_INK; 2], Stripe, LCD_GLASS),
        Skin::new("Spotted ink", [LCD_INK; 2], Spots, LCD_GLASS),
        Skin::new("Ringed ink", [LCD_INK; 2], Rings, LCD_GLASS),
    ],
    fruit: Fruit::Apple,
    food: LCD_INK,
    leaf: LCD_INK,
    gold: 0x3c4a1c,
    magic: LCD_INK,
    light: LCD_GLASS,
    dark: LCD_INK,
    background: LCD_GLASS,
    card: 0xa9c926,
    card_edge: 0x7f9c10,
    well: 0x93b30f,
    text: LCD_INK,
    quiet_text: 0x303a19,
    accent: LCD_INK,
    on_accent: 0xa9c926,
    review: 0x10305c,
    good: 0x0c3d12,
    bad: 0x661408,
};

const POCKET: Theme = Theme {
    name: "pocket",
    floor: [0xffffff, 0xf3f7f2],
    scatter: Scatter::Nothing,
    material: Material::Stones,
    wall: 0x8397a0,
    wall_shade: 0x52646e,
    snakes: [GRASS, EMBER, PLUM, OCEAN],
    food: 0xe52424,
    leaf: 0x3fae49,
    gold: 0xf5a800,
    magic: 0x7a45db,
    background: 0xdde7de,
    card: 0xf8fbf7,
    card_edge: 0xbfd1c2,
    well: 0xe6eee6,
    text: 0x1c2b20,
    quiet_text: 0x4d5f52,
    accent: 0x126e30,
    on_accent: 0xffffff,
    review: 0x0a5fa8,
    good: 0x126e30,
    bad: 0xb82222,
    ..CLASSIC
};

const PAPER: Theme = Theme {
    name: "paper",
    floor: [0xfffefa; 2],
    grid: Some(0xdde8f3),
    material: Material::Hatching,
    wall: 0x4d4a45,
    wall_shade: 0xe9e5db,
    build: Build::Blocks,
    snakes: [
        Skin { head: 0xe23a34, ..Skin::new("Crayon", [0x3cb553, 0x229a3c], Plain, 0x0f6b33) },
        EMBER,
        PLUM,
        Skin::new("Pencil", [0x76828f, 0x5a6673], Bands, 0xe8edf2),
    ],
    food: 0x2b62e8,
    background: 0xece6d8,
    card: 0xfdfaf2,
    card_edge: 0xd2c8b1,
    well: 0xf1ebdd,
    text: 0x26231d,
    quiet_text: 0x615b4e,
    accent: 0xb92222,
    review: 0x1f55c8,
    ..POCKET
};

pub(super) const MIDNIGHT: Theme = Theme {
    name: "midnight",
    floor: [0x212837, 0x242c3d],
    scatter: Scatter::Stars,
    material: Material::Neon,
    wall: 0x7088d6,
    wall_shade: 0x121624,
    snakes: [Skin::new("Aurora", [0x2fd4ee, 0x1490d6], Sparks, 0xdcfbff), EMBER, ROSE, GRASS],
    fruit: Fruit::Berry,
    food: 0xff2d5c,
    dark: 0x0d1119,
    background: 0x111521,
    card: 0x1e273b,
    card_edge: 0x35456a,
    well: 0x111521,
    text: 0xeef3fb,
    quiet_text: 0xa3b4d0,
    accent: 0x55cdf2,
    on_accent: 0x08202e,
    review: 0xffd98a,
    ..CLASSIC
};

const MEADOW: Theme = Theme {
    name: "meadow",
    floor: [0x2f8a3e, 0x2b8239],
    scatter: Scatter::Clover,
    material: Material::Logs,
    wall: 0xc99a5e,
    wall_shade: 0x4d3018,
    snakes: [
        Skin::new("Daisy", [0xffffff, 0xe6edf5], Spots, 0xf5a9c4),
        Skin::new("Apricot", [0xffc285, 0xffa65c], Stripe, 0xc2561a),
        Skin::new("Lilac", [0xe6c4ff, 0xd0a3fa], Diamonds, 0x8548c9),
        Skin { pattern: Bands, ..SKY },
    ],
    fruit: Fruit::Pear,
    food: 0xffe030,
    leaf: 0xb8f08a,
    gold: 0xffa51f,
    magic: 0x8450f0,
    background: 0x123318,
    card: 0x1b4723,
    card_edge: 0x2e6637,
    well: 0x123318,
    quiet_text: 0xb5d9b0,
    accent: 0xffe030,
    ..CLASSIC
};

const CONTRAST: Theme = Theme {
    name: "contrast",
    floor: [0x000000, 0x121212],
    scatter: Scatter::Nothing,
    material: Material::Stones,
    wall: 0xdcdcdc,
    wall_shade: 0x7a7a7a,
    snakes: [
        Skin::new("Yellow", [0xffe600; 2], Diamonds, 0x000000),
        Skin::new("Cyan", [0x00e5ff; 2], Stripe, 0x000000),
        Skin::new("Pink", [0xff7ae0; 2], Spots, 0x000000),
        Skin::new("Green", [0x5cff5c; 2], Chevrons, 0x000000),
    ],
    food: 0xff5040,
    leaf: 0x5cff5c,
    gold: 0xffd24a,
    magic: 0x8a70ff,
    dark: 0x000000,
    background: 0x000000,
    card: 0x101010,
    card_edge: 0x6e6e6e,
    well: 0x000000,
    text: 0xffffff,
    quiet_text: 0xd8d8d8,
    accent: 0xffe600,
    on_accent: 0x000000,
    review: 0x00e5ff,
    good: 0x5cff5c,
    ..CLASSIC
};
