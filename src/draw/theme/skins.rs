//! Skins: a snake's colours and its pattern.

use crate::draw::raster::colour::{Colour, darker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skin {
    pub name: &'static str,
    /// The body's colour swings slowly between these two.
    pub bright: Colour,
    pub deep: Colour,
    pub pattern: Pattern,
    /// The colour of the pattern.
    pub marks: Colour,
    /// The colour of a head that is a block.
    pub head: Colour,
}

/// What each cell of the body wears. Snakes are told apart by it, as well as by colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    Plain,
    Diamonds,
    Spots,
    Stripe,
    Bands,
    Chevrons,
    Rings,
    Rails,
    Sparks,
    Hearts,
}

impl Skin {
    pub const fn new(
        name: &'static str,
        body: [Colour; 2],
        pattern: Pattern,
        marks: Colour,
    ) -> Self {
        Self { name, bright: body[0], deep: body[1], pattern, marks, head: body[0] }
    }

    pub const fn outline(&self) -> Colour {
        darker(self.deep, 196)
    }
}

/// The skins that a player can choose. Each can be seen on every floor.
pub static SKINS: &[Skin] = &[
    Skin::new("Coral", [0xff7a5c, 0xf04a45], Pattern::Bands, 0xfff1d6),
    Skin::new("Lagoon", [0x4fe3e0, 0x22b4e0], Pattern::Rings, 0x0d6394),
    Skin::new("Bumblebee", [0xffcf2e, 0xffae1f], Pattern::Bands, 0x33230d),
    Skin::new("Sweetheart", [0xffa3cf, 0xff74b3], Pattern::Hearts, 0xc2185b),
    Skin::new("Tiger", [0xffa133, 0xf5771c], Pattern::Chevrons, 0x3d1c08),
    Skin::new("Racer", [0x5fb0ff, 0x4a8cff], Pattern::Rails, 0xffffff),
    Skin::new("Toadstool", [0xff5f6b, 0xf0405e], Pattern::Spots, 0xfff8e7),
    Skin::new("Galaxy", [0xa07dff, 0xe066ea], Pattern::Sparks, 0xfff3a8),
];
