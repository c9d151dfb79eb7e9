//! A good mix of twists, picked by chance.

use super::{Twist, Twists};
use crate::game::seed::{RollPurpose, Seed};

const LEAST_TWISTS: usize = 2;
const MOST_TWISTS: usize = 3;
/// Enough to change how one plays, and not so much that a game is over in seconds.
const WEIGHTS: std::ops::RangeInclusive<u32> = 2..=4;

impl Twists {
    /// Two or three twists that go together, are ranked, and suit a game of this many snakes.
    pub fn shuffled(seed: u64, snakes: usize) -> Self {
        let mut rolls = Seed::new(seed).rolls(RollPurpose::Shuffle, 0);
        loop {
            let count = LEAST_TWISTS + rolls.below(MOST_TWISTS - LEAST_TWISTS + 1);
            let mut mix = Self::default();
            while mix.count() < count {
                mix.set(rolls.one_of(&Twist::ALL), true);
            }
            let weight: u32 = mix.iter().map(|twist| twist.definition().weight).sum();
            let suits_snakes = snakes == 1 || !mix.iter().any(Twist::is_solo_only);
            let is_allowed = suits_snakes && mix.refused_pair().is_none();
            if is_allowed && mix.is_ranked() && WEIGHTS.contains(&weight) {
                return mix;
            }
        }
    }
}
