//! The multiplier of a Blitz, which quick meals raise and a slow one resets.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Multiplier {
    /// What the last meal was multiplied by.
    pub reached: u32,
    /// The tick of the last meal, when the bar was full.
    pub opened: u64,
    /// The last tick on which the next meal counts as quick.
    pub closes: u64,
}

impl Multiplier {
    const MOST: u32 = 5;

    /// A quick meal may take this many moves more than the fewest, and a quarter as many again.
    const SPARE_MOVES: u64 = 4;

    /// Starts the bar on `tick`, for a meal that is `moves` away.
    pub(super) fn open(reached: u32, tick: u64, moves: u64) -> Self {
        Self { reached, opened: tick, closes: tick + moves + moves / 4 + Self::SPARE_MOVES }
    }

    /// What to show after `tick`: 1 as soon as no quick meal is possible.
    pub fn value(&self, tick: u64) -> u32 {
        if tick < self.closes { self.reached } else { 1 }
    }

    /// How much of the bar is left after `tick`, from 1 down to 0.
    pub fn share_left(&self, tick: u64) -> f32 {
        self.closes.saturating_sub(tick) as f32 / (self.closes - self.opened) as f32
    }

    /// What a meal on `tick` is multiplied by.
    pub(super) fn for_meal(&self, tick: u64) -> u32 {
        if tick <= self.closes { (self.reached + 1).min(Self::MOST) } else { 1 }
    }
}
