//! A tile: a small value that says everything about how one cell looks.
//!
//! Tiles that are equal look the same, so a frame repaints only those that differ.

use super::joins::Joins;
use super::piece::{FULL, Piece};
use super::view::CellMark;
use crate::game::{Direction, Item};

/// The darkness of a tile in full light, and of one of which nothing shows.
pub const LIT: [u8; 4] = [0; 4];
pub const UNLIT: [u8; 4] = [128; 4];

/// How many badges there are to tell crates apart.
pub const BADGES: u8 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    pub ground: Ground,
    /// Which colour of the chequerboard.
    pub is_odd: bool,
    /// Which of the ground's ornaments it has. Most tiles have 0, which is none.
    pub ornament: u8,
    pub ghost: Option<Piece>,
    pub sprite: Option<Sprite>,
    /// A tail on its way out, while a head may be on its way in.
    pub leaving: Option<Piece>,
    pub piece: Option<Piece>,
    /// The size of a sparkle of celebration.
    pub sparkle: u8,
    /// At its top left, top right, bottom left and bottom right.
    pub darkness: [u8; 4],
    pub mark: Option<CellMark>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ground {
    #[default]
    Floor,
    /// Floor on a bot's planned route.
    Route,
    /// Floor around an item, or this seat's head, that would be too small to find.
    Halo(Option<u8>),
    /// Where the crate with this badge belongs.
    Plate(u8),
    Wall(Joins),
    /// One end of the pair with this index.
    Portal(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sprite {
    pub thing: Thing,
    /// It overshoots `FULL` as the thing pops in.
    pub size: u8,
    /// In `STEP`s of its life, for an item that does not last.
    pub time_left: Option<i8>,
    pub slide: Slide,
}

/// What can lie on the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Item(Item),
    Food {
        number: Option<u8>,
        is_locked: bool,
        has_legs: bool,
    },
    /// With its badge, unless it is about to open.
    Crate(Option<u8>),
    /// Shed skin. Its decay runs from 0 to 3, and it has a bit for each way in which it goes on.
    Husk {
        decay: u8,
        links: u8,
    },
}

/// How far a thing is from the middle of its cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slide {
    pub way: Direction,
    pub steps: i8,
}

impl Sprite {
    pub fn whole(thing: Thing) -> Self {
        Self { thing, size: FULL, time_left: None, slide: Slide::default() }
    }

    pub fn digest(&self) -> u8 {
        let thing = match self.thing {
            Thing::Item(item) => item as u8,
            Thing::Food { number, .. } => 16 + number.unwrap_or(0),
            Thing::Crate(badge) => 5 + badge.unwrap_or(BADGES),
            Thing::Husk { decay, links } => 11 + decay + 16 * links,
        };
        thing ^ self.size << 3 ^ (self.time_left.unwrap_or(0) as u8) << 2
    }
}

impl Tile {
    /// The ground of a cell, with the ornament that belongs to its place.
    pub fn of_ground(ground: Ground, x: usize, y: usize) -> Self {
        Self { ground, is_odd: (x + y) % 2 == 1, ornament: ornament_at(x, y), ..Self::default() }
    }

    /// A number that differs between most of the tiles that a game shows.
    pub fn digest(&self) -> u32 {
        let ground = match self.ground {
            Ground::Floor => 0,
            Ground::Route | Ground::Halo(_) | Ground::Plate(_) => 1,
            Ground::Wall(joins) => joins.digest(),
            Ground::Portal(pair) => 18 + pair,
        };
        let sprite = self.sprite.map_or(0, |sprite| sprite.digest());
        let floor = self.ornament * 2 + u8::from(self.is_odd);
        let mut digest = u32::from_le_bytes([ground, floor, sprite, self.sparkle]);
        for piece in [&self.piece, &self.ghost].into_iter().flatten() {
            digest = digest.wrapping_mul(0x9e37_79b1).rotate_left(15) ^ piece.digest();
        }
        digest
    }

    /// Whether there is nothing on its ground.
    pub fn is_vacant(&self) -> bool {
        let has_snake = self.piece.is_some() || self.leaving.is_some() || self.ghost.is_some();
        !has_snake && self.sprite.is_none() && self.sparkle == 0 && self.mark.is_none()
    }

    /// Whether it is unlikely to be wanted again soon.
    pub fn is_fleeting(&self) -> bool {
        let glides = |piece: &Option<Piece>| piece.as_ref().is_some_and(Piece::is_gliding);
        let slides = self.sprite.is_some_and(|sprite| sprite.slide.steps != 0);
        slides || self.leaving.is_some() || glides(&self.piece) || glides(&self.ghost)
    }
}

/// One place in twelve has an ornament, from 1 to 4.
pub fn ornament_at(x: usize, y: usize) -> u8 {
    let mut hash = (x as u32 * 251 + y as u32 + 7).wrapping_mul(0x9e37_79b1);
    hash = (hash ^ hash >> 15).wrapping_mul(0x85eb_ca6b);
    let lot = (hash >> 16) % 48;
    if lot < 4 { lot as u8 + 1 } else { 0 }
}
