//! Numbers and cells as JSON. A trace is mostly these, and `write!` would double its cost.

use crate::game::{Board, Cell};

/// The digits of `u64::MAX`.
const MAX_DIGITS: usize = 20;

pub struct Values<'a> {
    pub out: &'a mut Vec<u8>,
    pub board: &'a Board,
}

impl Values<'_> {
    /// `text` is part of the format, and so needs no escaping.
    #[inline]
    pub fn text(&mut self, text: &str) {
        self.out.extend_from_slice(text.as_bytes());
    }

    #[inline]
    pub fn flag(&mut self, is_set: bool) {
        if is_set {
            self.text("true");
        } else {
            self.text("false");
        }
    }

    pub fn number(&mut self, number: u64) {
        let mut digits = [0; MAX_DIGITS];
        let count = number.checked_ilog10().unwrap_or(0) as usize + 1;
        let mut rest = number;
        for digit in digits[..count].iter_mut().rev() {
            *digit = b'0' + (rest % 10) as u8;
            rest /= 10;
        }
        // A copy of fixed size is a few instructions, where one of `count` bytes is a call.
        let end = self.out.len() + count;
        self.out.extend_from_slice(&digits);
        self.out.truncate(end);
    }

    pub fn cell(&mut self, cell: Cell) {
        let (x, y) = self.board.xy(cell);
        self.text("[");
        self.number(x as u64);
        self.text(",");
        self.number(y as u64);
        self.text("]");
    }

    pub fn cells(&mut self, cells: &[Cell]) {
        self.text("[");
        for &cell in cells {
            self.begin_element();
            self.cell(cell);
        }
        self.text("]");
    }

    /// Call before each element of a list.
    #[inline]
    pub fn begin_element(&mut self) {
        if self.out.last() != Some(&b'[') {
            self.text(",");
        }
    }
}
