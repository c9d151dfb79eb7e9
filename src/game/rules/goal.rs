//! What a solo game is played for.

use std::fmt;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// As many points as possible, or a level's own number of meals.
    #[default]
    Endless,
    /// This many meals, as soon as possible.
    Sprint(u32),
    /// As many points as possible in this many seconds.
    Blitz(u32),
}

impl Goal {
    pub const SPRINT_MEALS: RangeInclusive<u32> = 1..=62_500;
    pub const BLITZ_SECONDS: RangeInclusive<u32> = 10..=600;

    /// The goals that a menu offers.
    pub const USUAL: [Self; 6] = [
        Self::Endless,
        Self::Sprint(25),
        Self::Sprint(50),
        Self::Sprint(100),
        Self::Blitz(60),
        Self::Blitz(120),
    ];

    #[inline]
    pub fn has_multiplier(self) -> bool {
        matches!(self, Self::Blitz(_))
    }
}

/// What players call it.
impl fmt::Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Endless => out.write_str("Endless"),
            Self::Sprint(meals) => write!(out, "Sprint {meals}"),
            Self::Blitz(seconds) => write!(out, "Blitz {seconds} s"),
        }
    }
}
