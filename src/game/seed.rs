//! All of the game's randomness.
//!
//! Every decision has a generator of its own, made from the seed, a purpose and a serial number,
//! so no draw depends on an earlier one. Replays rely on these exact sequences: draw only `u32`
//! and `u64`, since fastrand's `usize` draws differ between platforms.

/// Never renumber these.
#[derive(Clone, Copy)]
pub(crate) enum RollPurpose {
    Start = 1,
    Food = 2,
    Portal = 3,
    Block = 4,
    Bonus = 5,
    PowerUp = 6,
    Daily = 7,
    Shuffle = 8,
}

#[derive(Clone, Copy)]
pub(crate) struct Seed(u64);

pub(crate) struct Rolls(fastrand::Rng);

impl Seed {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn number(self) -> u64 {
        self.0
    }

    #[inline]
    pub fn rolls(self, purpose: RollPurpose, serial: u64) -> Rolls {
        // Neighbouring seeds and serial numbers must give unrelated sequences.
        let scramble = |bits: u64| fastrand::Rng::with_seed(bits).u64(..);
        let stream = scramble(scramble(self.0) ^ (serial << 8 | purpose as u64));
        Rolls(fastrand::Rng::with_seed(stream))
    }
}

impl Rolls {
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.0.u32(..bound as u32) as usize
    }

    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sequence_that_replays_rely_on_is_unchanged() {
        let mut rolls = Seed::new(7).rolls(RollPurpose::Food, 3);
        assert_eq!([0; 4].map(|_| rolls.below(62_500)), [43548, 7701, 14820, 40698]);
    }
}
