//! The looks of the adventure's worlds.

use super::options::{CLASSIC, EMBER, GOLD, GRASS, IVORY, MIDNIGHT, OCEAN, PLUM, ROSE, SKY};
use super::{Fruit, Material, Pattern, Scatter, Skin, Theme};

/// In the order in which they are played.
pub static WORLD_THEMES: [Theme; 4] = [ORCHARD, DUNES, GLACIER, VOLCANO];

const ORCHARD: Theme = Theme {
    name: "orchard",
    floor: [0x5c7d36, 0x567632],
    scatter: Scatter::Leaves,
    material: Material::Hedge(0xffe9a8),
    wall: 0xa8501f,
    wall_shade: 0x5e2a14,
    background: 0x261c10,
    card: 0x3b2c19,
    card_edge: 0x5e4727,
    well: 0x261c10,
    quiet_text: 0xd9c5a0,
    ..CLASSIC
};

const DUNES: Theme = Theme {
    name: "dunes",
    floor: [0xf2d9a0, 0xedd195],
    scatter: Scatter::Ripples,
    material: Material::Bricks,
    wall: 0xc4763f,
    wall_shade: 0x7d4222,
    snakes: [
        Skin::new("Turquoise", [0x25bdb0, 0x12919e], Pattern::Diamonds, 0x0a5766),
        Skin::new("Rattler", [0xd1503a, 0xa8352b], Pattern::Chevrons, 0xffe2b0),
        PLUM,
        OCEAN,
    ],
    fruit: Fruit::Pear,
    food: 0xe0306e,
    leaf: 0x3f9e49,
    gold: 0xff9a14,
    magic: 0x7a45db,
    background: 0x33190f,
    card: 0x4a2818,
    card_edge: 0x70422a,
    well: 0x33190f,
    quiet_text: 0xe6c3a3,
    ..CLASSIC
};

const GLACIER: Theme = Theme {
    name: "glacier",
    floor: [0xe8f4fb, 0xdeeef8],
    scatter: Scatter::Cracks,
    material: Material::Stones,
    wall: 0x7dbde6,
    wall_shade: 0x3673ad,
    snakes: [Skin { pattern: Pattern::Diamonds, ..EMBER }, PLUM, GRASS, OCEAN],
    fruit: Fruit::Berry,
    food: 0xdb2048,
    leaf: 0x2f9460,
    gold: 0xf5a800,
    magic: 0x7a45db,
    background: 0x0f2238,
    card: 0x193656,
    card_edge: 0x2b5583,
    well: 0x0f2238,
    quiet_text: 0xaecbe8,
    ..CLASSIC
};

const VOLCANO: Theme = Theme {
    name: "volcano",
    floor: [0x3a2f36, 0x352a31],
    scatter: Scatter::Cracks,
    wall: 0xff7429,
    wall_shade: 0x1a1014,
    snakes: [GOLD, SKY, ROSE, IVORY],
    fruit: Fruit::Apple,
    food: 0x8ee63f,
    leaf: 0x3fbf75,
    background: 0x190f13,
    card: 0x2e1c22,
    card_edge: 0x57313a,
    well: 0x190f13,
    text: 0xfff3e7,
    quiet_text: 0xd6b3ad,
    accent: 0xffa347,
    on_accent: 0x331405,
    review: 0x8ff0ff,
    ..MIDNIGHT
};
