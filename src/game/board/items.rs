//! The things that come and go on the board.

use super::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Food,
    Bonus,
    Slow,
    Shrink,
    Double,
}

/// A fresh bonus is worth this many meals.
const BONUS_MEALS: u64 = 5;

impl Item {
    pub const ALL: [Self; 5] = [Self::Food, Self::Bonus, Self::Slow, Self::Shrink, Self::Double];

    pub fn name(self) -> &'static str {
        match self {
            Self::Food => "food",
            Self::Bonus => "bonus",
            Self::Slow => "slow",
            Self::Shrink => "shrink",
            Self::Double => "double",
        }
    }

    /// The ticks that its effect lasts, if it has a lasting one.
    pub fn effect_ticks(self) -> u64 {
        match self {
            Self::Slow => 40,
            Self::Double => 80,
            Self::Food | Self::Bonus | Self::Shrink => 0,
        }
    }
}

/// An item that is on the board for a limited time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pickup {
    pub item: Item,
    pub cell: Cell,
    pub appeared: u64,
    /// The last tick on which it can be eaten.
    pub expires: u64,
}

impl Pickup {
    pub fn lifetime(&self) -> u64 {
        self.expires - self.appeared
    }

    /// How many meals' points it scores if eaten on `tick`.
    pub fn worth(&self, tick: u64) -> u64 {
        match self.item {
            Item::Bonus => (BONUS_MEALS * (self.expires + 1 - tick)).div_ceil(self.lifetime()),
            _ => 0,
        }
    }
}

/// A crate of food, and the plate on which it opens. A plate is ordinary floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crate {
    pub cell: Cell,
    pub plate: Cell,
}

/// One solid cell of a skin that has been shed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SkinCell {
    pub cell: Cell,
    /// The tick at the end of which it is gone.
    pub crumbles: u64,
}

impl SkinCell {
    /// The ticks for which it is solid.
    pub const LIFETIME: u64 = 60;
    /// The last ticks of those, in which it shows that it is about to go.
    pub const WARNING: u64 = 10;

    pub fn is_crumbling(&self, tick: u64) -> bool {
        tick + Self::WARNING >= self.crumbles
    }
}
