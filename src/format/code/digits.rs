//! Numbers and bytes in base 62. A chat may take `_` or `--` for formatting, but leaves these alone.

use super::CodeError;

const DIGITS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE: u64 = DIGITS.len() as u64;

/// Bytes are written a block at a time, as one number.
pub const BLOCK_BYTES: usize = 8;
pub const BLOCK_DIGITS: usize = 11;

/// Writes the lowest `count` digits of `number`, the highest of them first.
pub fn write_number(out: &mut String, number: u64, count: usize) {
    for place in (0..count as u32).rev() {
        let digit = number / BASE.pow(place) % BASE;
        out.push(char::from(DIGITS[digit as usize]));
    }
}

pub fn read_number(text: &str) -> Result<u64, CodeError> {
    let mut number = 0_u128;
    for byte in text.bytes() {
        let digit = DIGITS.binary_search(&byte).map_err(|_| CodeError::Damaged)?;
        number = number * u128::from(BASE) + digit as u128;
    }
    u64::try_from(number).map_err(|_| CodeError::Damaged)
}

pub fn write_blocks(out: &mut String, bytes: &[u8]) {
    let (blocks, _) = bytes.as_chunks::<BLOCK_BYTES>();
    for &block in blocks {
        write_number(out, u64::from_be_bytes(block), BLOCK_DIGITS);
    }
}

/// `text` must be ASCII, and a whole number of blocks.
pub fn read_blocks(text: &str) -> Result<Vec<u8>, CodeError> {
    let mut bytes = Vec::new();
    for start in (0..text.len()).step_by(BLOCK_DIGITS) {
        let block = read_number(&text[start..start + BLOCK_DIGITS])?;
        bytes.extend_from_slice(&block.to_be_bytes());
    }
    Ok(bytes)
}
