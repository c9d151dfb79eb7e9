//! Numbers and cells as JSON. A trace is mostly these, and `write!` would double its cost.

use crate::game::{Board, Cell};

/// Numbers are written three digits at a time.
const GROUP: u64 = 1000;

/// The three digits of each number below [`GROUP`], with the first in the lowest byte.
static GROUPS: [u32; GROUP as usize] = {
    let mut groups = [0; GROUP as usize];
    let mut number = 0;
    while number < groups.len() {
        let digits = [(number / 100) as u8, (number / 10 % 10) as u8, (number % 10) as u8];
        groups[number] =
            u32::from_le_bytes([b'0' + digits[0], b'0' + digits[1], b'0' + digits[2], 0]);
        number += 1;
    }
    groups
};

/// Holds the vector itself, and not a reference to it, so that its length can stay in a register.
pub struct Values<'a> {
    pub out: Vec<u8>,
    pub board: &'a Board,
}

impl Values<'_> {
    /// `text` is part of the format, and so needs no escaping.
    #[inline(always)]
    pub fn text(&mut self, text: &str) {
        self.out.extend_from_slice(text.as_bytes());
    }

    #[inline(always)]
    pub fn flag(&mut self, is_set: bool) {
        if is_set {
            self.text("true");
        } else {
            self.text("false");
        }
    }

    #[inline(always)]
    pub fn number(&mut self, number: u64) {
        if number < GROUP {
            self.first_group(number);
        } else {
            self.long_number(number);
        }
    }

    fn long_number(&mut self, number: u64) {
        self.number(number / GROUP);
        let [hundreds, tens, ones, _] = GROUPS[(number % GROUP) as usize].to_le_bytes();
        self.out.extend_from_slice(&[hundreds, tens, ones]);
    }

    /// A copy of fixed size is one instruction, so this copies too much and takes some back.
    #[inline(always)]
    fn first_group(&mut self, number: u64) {
        let zeros = usize::from(number < 10) + usize::from(number < 100);
        let digits = GROUPS[number as usize] >> (8 * zeros);
        let end = self.out.len() + 3 - zeros;
        self.out.extend_from_slice(&digits.to_le_bytes());
        self.out.truncate(end);
    }

    pub fn cell(&mut self, cell: Cell) {
        let (x, y) = self.board.xy(cell);
        self.text("[");
        self.first_group(x as u64);
        self.text(",");
        self.first_group(y as u64);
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
    #[inline(always)]
    pub fn begin_element(&mut self) {
        if self.out.last() != Some(&b'[') {
            self.text(",");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Values;
    use crate::game::{Game, Setup};

    #[test]
    fn a_number_has_the_digits_that_the_standard_library_gives_it() {
        let game = Game::new(&Setup::default().resolve().unwrap(), 0);
        let round_numbers = (1..20).map(|power| 10_u64.pow(power));
        for number in (0..11_000).chain(round_numbers).chain([u64::MAX]) {
            let mut values = Values { out: Vec::new(), board: &game.state().board };
            values.number(number);
            assert_eq!(values.out, number.to_string().into_bytes());
        }
    }
}
