//! A tile: a small value that says everything about how one cell looks.
//!
//! Tiles that are equal look the same, so a frame repaints only those that differ.

use super::view::CellMark;
use crate::game::{Direction, Item};

/// Distances along a snake, and the progress of a tick, are counted in these parts of a cell.
pub const STEP: i8 = 32;

/// A piece with its tail this far back has its full width.
pub const FAR_BEHIND: i8 = -2 * STEP;

/// Sizes and strengths run from 0 to this.
pub const FULL: u8 = 16;

/// Tones run from 0, the skin's bright colour, to this, its deep one.
pub const DEEPEST_TONE: u8 = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    pub ground: Ground,
    /// Which colour of the chequerboard.
    pub is_odd: bool,
    /// Which of the ground's ornaments it has. Most tiles have 0, which is none.
    pub ornament: u8,
    pub ghost: Option<Piece>,
    pub item: Option<ItemSprite>,
    /// A tail on its way out, while a head may be on its way in.
    pub leaving: Option<Piece>,
    pub piece: Option<Piece>,
    /// The size of a sparkle of celebration.
    pub sparkle: u8,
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
    /// With a bit for each direction in which the wall goes on.
    Wall(u8),
    /// One end of the pair with this index.
    Portal(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ItemSprite {
    pub item: Item,
    /// It overshoots `FULL` as the item pops in.
    pub size: u8,
    /// In `STEP`s of its life, for an item that does not last.
    pub time_left: Option<i8>,
}

/// The part of a snake that passes through a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub seat: u8,
    pub entry: Direction,
    pub exit: Direction,
    /// Where the tail is, along the snake from the middle of this cell.
    pub tail: i8,
    /// The head, if it is within a cell of here.
    pub head: Option<Head>,
    /// The tones where the body comes in and where it goes out.
    pub tones: [u8; 2],
    pub tint: Tint,
    /// The tint's strength at the same two places.
    pub tint_strengths: [u8; 2],
    /// The size of a swallowed meal, and how many cells further along the snake it lies.
    pub bulge: u8,
    pub bulge_at: i8,
}

/// A colour that takes over from the skin's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Drained,
    Slow,
    Double,
    Rainbow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Head {
    /// Along the snake from the middle of this cell.
    pub at: i8,
    /// How flat a crash has pressed it.
    pub squash: u8,
    pub face: Face,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    /// In eighths of a turn, clockwise from up.
    pub bearing: u8,
    pub eyes: Eyes,
    /// How wide the mouth is open.
    pub mouth: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eyes {
    Open,
    Smiling,
    Sleepy,
    Starry,
    Startled,
    Crossed,
}

/// A size or a strength, from 0 to 1.
pub fn share_of_full(amount: u8) -> f32 {
    f32::from(amount) / f32::from(FULL)
}

impl Piece {
    /// A stretch of body with no end near.
    pub fn body(seat: u8, entry: Direction, exit: Direction) -> Self {
        Self {
            seat,
            entry,
            exit,
            tail: FAR_BEHIND,
            head: None,
            tones: [DEEPEST_TONE / 3; 2],
            tint: Tint::Drained,
            tint_strengths: [0; 2],
            bulge: 0,
            bulge_at: 0,
        }
    }

    /// The way that the snake runs at a place along it.
    pub fn way_at(&self, along: i8) -> Direction {
        if along <= 0 { self.entry } else { self.exit }
    }

    /// Whether it is between two cells.
    fn is_gliding(&self) -> bool {
        self.tail % STEP != 0 || self.head.is_some_and(|head| head.at % STEP != 0)
    }

    fn digest(&self) -> u32 {
        let ways = self.seat << 4 | (self.entry as u8) << 2 | self.exit as u8;
        let head = self.head.map_or(0, |head| 1 + head.face.bearing + (head.at as u8 & !15));
        let tone = self.tones[0] + 32 * (self.tint_strengths[0] % 8);
        u32::from_le_bytes([ways, self.tail as u8 ^ self.bulge, head, tone])
    }
}

impl Head {
    /// The head of a snake at rest.
    pub fn facing(way: Direction) -> Self {
        Self { at: 0, squash: 0, face: Face { bearing: 2 * way as u8, eyes: Eyes::Open, mouth: 0 } }
    }
}

impl ItemSprite {
    pub fn whole(item: Item) -> Self {
        Self { item, size: FULL, time_left: None }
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
            Ground::Route | Ground::Halo(_) => 1,
            Ground::Wall(joins) => 2 + joins,
            Ground::Portal(pair) => 18 + pair,
        };
        let item =
            self.item.map_or(0, |it| 1 + it.item as u8 + 8 * it.time_left.unwrap_or(0) as u8);
        let floor = self.ornament * 2 + u8::from(self.is_odd);
        let mut digest = u32::from_le_bytes([ground, floor, item, self.sparkle]);
        for piece in [&self.piece, &self.ghost].into_iter().flatten() {
            digest = digest.wrapping_mul(0x9e37_79b1).rotate_left(15) ^ piece.digest();
        }
        digest
    }

    /// Whether there is nothing on its ground.
    pub fn is_vacant(&self) -> bool {
        let has_snake = self.piece.is_some() || self.leaving.is_some() || self.ghost.is_some();
        !has_snake && self.item.is_none() && self.sparkle == 0 && self.mark.is_none()
    }

    /// Whether it is unlikely to be wanted again soon.
    pub fn is_fleeting(&self) -> bool {
        let glides = |piece: &Option<Piece>| piece.as_ref().is_some_and(Piece::is_gliding);
        self.leaving.is_some() || glides(&self.piece) || glides(&self.ghost)
    }
}

/// One place in twelve has an ornament, from 1 to 4.
pub fn ornament_at(x: usize, y: usize) -> u8 {
    let mut hash = (x as u32 * 251 + y as u32 + 7).wrapping_mul(0x9e37_79b1);
    hash = (hash ^ hash >> 15).wrapping_mul(0x85eb_ca6b);
    let lot = (hash >> 16) % 48;
    if lot < 4 { lot as u8 + 1 } else { 0 }
}

/// The bits of `Ground::Wall`, from whether the wall goes on in each direction.
pub fn wall_joins(goes_on: impl Fn(Direction) -> bool) -> Ground {
    let mut joins = 0;
    for way in Direction::ALL {
        joins |= u8::from(goes_on(way)) << way as u8;
    }
    Ground::Wall(joins)
}
