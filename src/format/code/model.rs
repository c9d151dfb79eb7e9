//! Guesses a text's next bit from what followed the same bytes before.
//!
//! Every number here, and every byte of `primer.txt`, is part of the format. It is all whole
//! numbers, so that every machine makes the same guess.

/// Chances are counted out of this.
pub const CERTAINTY: u32 = 1 << 16;

/// No bit is thought less likely than this, so a short code cannot unpack to a vast text.
const LEAST_CHANCE: u32 = CERTAINTY / 512;

/// How many of the latest bytes each guess looks at.
const CONTEXT_BYTES: [u32; 5] = [0, 1, 2, 3, 6];

/// A shorter context's guess counts for as much as this many sightings in the next longer one.
const SHORTER_WEIGHT: u32 = 2;

const TABLE_BITS: u32 = 21;
const HASH_FACTOR: u64 = 0x9e37_79b9_7f4a_7c15;

/// Typical text. A model learns it first, so that the usual keys and turns cost almost nothing.
const PRIMER: &[u8] = include_bytes!("primer.txt");

pub struct Model {
    /// How often a 0 and a 1 followed each context, by its hash. A collision costs only length.
    counts: Vec<[u8; 2]>,
    /// The latest bytes, with the last of them lowest.
    history: u64,
    /// A 1, and then the bits of the current byte so far.
    partial_byte: u64,
    /// Where in `counts` each context is, for the coming bit.
    places: [usize; CONTEXT_BYTES.len()],
}

/// The bits of a byte, highest first.
pub fn bits_of(byte: u8) -> [bool; 8] {
    std::array::from_fn(|place| byte & (0x80 >> place) != 0)
}

impl Model {
    pub fn primed() -> Self {
        let counts = vec![[0; 2]; 1 << TABLE_BITS];
        let mut model = Self { counts, history: 0, partial_byte: 1, places: Default::default() };
        model.find_places();
        // A checkout on Windows may have added the CRs.
        for &byte in PRIMER.iter().filter(|&&byte| byte != b'\r') {
            for bit in bits_of(byte) {
                model.learn(bit);
            }
        }
        model
    }

    pub fn chance_of_one(&self) -> u32 {
        let mut chance = CERTAINTY / 2;
        for place in self.places {
            let [zeros, ones] = self.counts[place].map(u32::from);
            chance = (ones * CERTAINTY + SHORTER_WEIGHT * chance) / (zeros + ones + SHORTER_WEIGHT);
        }
        chance.clamp(LEAST_CHANCE, CERTAINTY - LEAST_CHANCE)
    }

    pub fn learn(&mut self, bit: bool) {
        for place in self.places {
            let counts = &mut self.counts[place];
            if counts[usize::from(bit)] == u8::MAX {
                *counts = counts.map(|count| count / 2);
            }
            counts[usize::from(bit)] += 1;
        }
        self.partial_byte = self.partial_byte << 1 | u64::from(bit);
        if self.partial_byte > 0xff {
            self.history = self.history << 8 | (self.partial_byte & 0xff);
            self.partial_byte = 1;
        }
        self.find_places();
    }

    fn find_places(&mut self) {
        for (place, bytes) in self.places.iter_mut().zip(CONTEXT_BYTES) {
            let latest = self.history & ((1 << (8 * bytes)) - 1);
            let context = latest << 16 | self.partial_byte << 8 | u64::from(bytes);
            *place = (context.wrapping_mul(HASH_FACTOR) >> (64 - TABLE_BITS)) as usize;
        }
    }
}
