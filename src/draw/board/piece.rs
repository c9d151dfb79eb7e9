//! A piece: all that says how a snake looks within one cell.

use crate::game::Direction;

/// Distances along a snake, and the progress of a tick, are counted in these parts of a cell.
pub const STEP: i8 = 32;

/// Sizes and strengths run from 0 to this.
pub const FULL: u8 = 16;

/// A piece with its tail this far back has its full width.
pub const FAR_BEHIND: i8 = -2 * STEP;

/// Tones run from 0, the skin's bright colour, to this, its deep one.
pub const DEEPEST_TONE: u8 = 24;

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
    /// Skin that is about to be shed.
    Loose,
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

    /// The piece without its colours and its face, which leave its outline as it is.
    pub fn shape(&self, is_mirrored: bool) -> Self {
        let turn =
            |way: Direction| if is_mirrored && way.delta().1 == 0 { way.opposite() } else { way };
        let mut shape = Self::body(self.seat, turn(self.entry), turn(self.exit));
        shape.tail = self.tail;
        shape.bulge = self.bulge;
        shape.bulge_at = self.bulge_at;
        if let Some(head) = self.head {
            let mut face = Head::facing(Direction::Up).face;
            if head.squash > 0 {
                face = Head::facing(turn(Direction::from_bits(head.face.bearing / 2))).face;
            }
            shape.head = Some(Head { face, ..head });
        }
        shape
    }

    /// Whether it is between two cells.
    pub fn is_gliding(&self) -> bool {
        self.tail % STEP != 0 || self.head.is_some_and(|head| head.at % STEP != 0)
    }

    pub fn digest(&self) -> u32 {
        let ways = self.seat << 4 | (self.entry as u8) << 2 | self.exit as u8;
        let head =
            self.head.map_or(0, |head| (head.at as u8).wrapping_add(64 + 16 * head.face.bearing));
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
