//! Things to eat.

use super::Cell;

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
    pub(crate) const POWER_UPS: [Self; 3] = [Self::Slow, Self::Shrink, Self::Double];

    pub fn name(self) -> &'static str {
        ["food", "bonus", "slow", "shrink", "double"][self as usize]
    }

    /// The ticks that its effect lasts, if it has a lasting one.
    pub fn effect_ticks(self) -> u64 {
        [0, 0, 40, 0, 80][self as usize]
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
