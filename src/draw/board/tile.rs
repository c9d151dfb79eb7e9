//! A tile: a small value that says everything about how one cell looks.
//!
//! Tiles that are equal look the same, so a frame repaints only those that differ.

use crate::game::{Direction, Item};

/// Distances along a snake, and the progress of a tick, are counted in these parts of a cell.
pub const STEP: i8 = 32;

/// The tail narrows over this many cells.
pub const TAPER_CELLS: i8 = 2;

/// A piece with its tail further back than this has its full width.
pub const FAR_BEHIND: i8 = -TAPER_CELLS * STEP - STEP / 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    pub ground: Ground,
    /// Which colour of the chequerboard.
    pub odd: bool,
    pub ghost: Option<Piece>,
    pub sprite: Option<ItemSprite>,
    /// A tail on its way out, while a head may be on its way in.
    pub leaving: Option<Piece>,
    pub piece: Option<Piece>,
    pub mark: Option<Mark>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ground {
    #[default]
    Floor,
    /// Floor around an item, or this seat's head, that would be too small to find.
    Halo(Option<u8>),
    /// With a bit for each direction in which the wall goes on.
    Wall(u8),
    /// One end of the pair with this index, and the seat of the body that passes through each side.
    Portal(u8, [Option<u8>; 4]),
}

/// An item. Its size shrinks as it is swallowed; both numbers run from 0 to `STEP`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ItemSprite {
    pub item: Item,
    pub size: i8,
    pub time_left: i8,
}

/// The part of a snake that passes through a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub seat: u8,
    pub entry: Direction,
    pub exit: Direction,
    /// Where the tip of the tail is, along the snake from the middle of this cell.
    pub tail: i8,
    /// The head, if it is within a cell of here.
    pub head: Option<Head>,
    pub golden: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Head {
    /// Along the snake from the middle of this cell.
    pub at: i8,
    pub gaze: Direction,
    pub alive: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// On a bot's planned route.
    Route,
    /// Crumbs flying from a meal in the cell that is `(dx, dy)` from here.
    Pop {
        item: Item,
        age: i8,
        dx: i8,
        dy: i8,
    },
    /// The cell that was hit or, with a side, the edge of the board.
    Crash(Option<Direction>),
    Sparkle(i8),
}

impl Piece {
    /// A stretch of body with no end near.
    pub fn body(seat: u8, entry: Direction, exit: Direction) -> Self {
        Self { seat, entry, exit, tail: FAR_BEHIND, head: None, golden: false }
    }
}

impl ItemSprite {
    pub fn whole(item: Item) -> Self {
        Self { item, size: STEP, time_left: STEP }
    }
}

impl Tile {
    /// A number that differs between most of the tiles that a game shows.
    pub fn digest(&self) -> u32 {
        let ground = match self.ground {
            Ground::Wall(joins) => 2 + joins,
            Ground::Portal(pair, _) => 18 + pair,
            Ground::Halo(seat) => 30 + seat.map_or(0, |seat| seat + 1),
            Ground::Floor => 0,
        };
        let piece = |piece: Option<Piece>| {
            piece.map_or([0; 4], |Piece { seat, entry, exit, tail, head, .. }| {
                let head = head.map_or(0, |head| head.at as u8 + 1 + head.gaze as u8);
                [1 + seat, entry as u8 * 4 + exit as u8, tail as u8, head]
            })
        };
        let sprite = self.sprite.map_or(0, |sprite| 1 + sprite.item as u8);
        let rest = [ground, self.odd.into(), sprite, self.mark.is_some().into()];
        let stir = |digest: u32, bytes| {
            (digest ^ u32::from_le_bytes(bytes)).wrapping_mul(0x9e37_79b1).rotate_left(15)
        };
        [piece(self.piece), piece(self.ghost), rest].into_iter().fold(0, stir)
    }

    pub fn is_bare(&self) -> bool {
        *self == Self { odd: self.odd, ..Self::default() }
    }

    /// Whether it is between two cells, and so unlikely to be wanted again soon.
    pub fn is_fleeting(&self) -> bool {
        let glides = |piece: Piece| {
            (piece.tail % STEP != 0 && piece.tail != FAR_BEHIND)
                || piece.head.is_some_and(|head| head.at % STEP != 0)
        };
        [self.piece, self.leaving, self.ghost].into_iter().flatten().any(glides)
    }
}
