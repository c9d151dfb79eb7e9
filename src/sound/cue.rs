//! What there is to hear.

use crate::game::{Item, Twist};

/// Something that has just happened, and has a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Turn,
    /// `streak` counts the quick meals just before this one. Each raises the pitch.
    Meal {
        streak: u8,
    },
    Bonus,
    Slow,
    Shrink,
    Double,
    Countdown,
    Go,
    Crash,
    /// The score has gone past the best, and the game goes on.
    PassedBest,
    NewBest,
    Win,
    Medal,
    MenuMove,
    Choose,
    Back,
    Refused,
    SplitAhead,
    SplitBehind,
    /// One of the last seconds of a timed game.
    TimeLow,
    TimeUp,
    /// A twist has acted.
    Twist(Twist),
}

impl Cue {
    /// The sound of eating `item`.
    pub(crate) fn of_item(item: Item, streak: u8) -> Self {
        match item {
            Item::Food => Self::Meal { streak },
            Item::Bonus => Self::Bonus,
            Item::Slow => Self::Slow,
            Item::Shrink => Self::Shrink,
            Item::Double => Self::Double,
        }
    }
}
