//! Arithmetic coding: the better the model guesses a text, the fewer bytes it packs into.
//!
//! The packed bytes are one long number. Each bit of the text narrows the interval that the number
//! lies in, and a likely bit narrows it little. When both ends of the interval begin with the same
//! byte, that byte is settled.

use super::model::{CERTAINTY, Model, bits_of};

pub fn pack(text: &[u8]) -> Vec<u8> {
    let mut model = Model::primed();
    let mut interval = Interval::WHOLE;
    let mut packed = Vec::new();
    for &byte in text {
        for bit in bits_of(byte) {
            let boundary = interval.boundary(model.chance_of_one());
            interval.narrow(boundary, bit);
            model.learn(bit);
            while let Some(settled) = interval.take_settled_byte() {
                packed.push(settled);
            }
        }
    }
    packed.extend_from_slice(&interval.low.to_be_bytes());
    packed
}

/// Fails as soon as `packed` runs out, so a false `length` costs nothing.
pub fn unpack(packed: &[u8], length: u64) -> Option<Vec<u8>> {
    let (first_bytes, rest) = packed.split_first_chunk()?;
    let mut number = u32::from_be_bytes(*first_bytes);
    let mut rest = rest.iter();
    let mut model = Model::primed();
    let mut interval = Interval::WHOLE;
    let mut text = Vec::new();
    for _ in 0..length {
        let mut byte = 0;
        for _ in 0..u8::BITS {
            let boundary = interval.boundary(model.chance_of_one());
            let bit = number <= boundary;
            interval.narrow(boundary, bit);
            model.learn(bit);
            byte = byte << 1 | u8::from(bit);
            while interval.take_settled_byte().is_some() {
                number = number << 8 | u32::from(*rest.next()?);
            }
        }
        text.push(byte);
    }
    Some(text)
}

/// The four bytes of each end that follow the settled ones. Both ends are inside it.
struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The last number that stands for a 1.
    fn boundary(&self, chance_of_one: u32) -> u32 {
        let width = u64::from(self.high - self.low);
        self.low + (width * u64::from(chance_of_one) / u64::from(CERTAINTY)) as u32
    }

    fn narrow(&mut self, boundary: u32, bit: bool) {
        if bit {
            self.high = boundary;
        } else {
            self.low = boundary + 1;
        }
    }

    fn take_settled_byte(&mut self) -> Option<u8> {
        let byte = self.low.to_be_bytes()[0];
        if byte != self.high.to_be_bytes()[0] {
            return None;
        }
        self.low <<= 8;
        self.high = self.high << 8 | 0xff;
        Some(byte)
    }
}
