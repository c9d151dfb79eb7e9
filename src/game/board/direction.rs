//! The four ways a snake can go.

/// In clockwise order, so that turning is arithmetic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    Up,
    #[default]
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction in the two lowest bits.
    #[inline(always)]
    pub const fn from_bits(bits: u8) -> Self {
        match bits & 3 {
            0 => Self::Up,
            1 => Self::Right,
            2 => Self::Down,
            _ => Self::Left,
        }
    }

    #[inline(always)]
    pub const fn opposite(self) -> Self {
        Self::from_bits(self as u8 ^ 2)
    }

    #[inline(always)]
    pub(crate) const fn is_opposite(self, other: Self) -> bool {
        self as u8 ^ other as u8 == 2
    }

    pub const fn clockwise(self) -> Self {
        Self::from_bits(self as u8 + 1)
    }

    /// The step in `x` and `y`, with `y` growing downwards.
    pub const fn delta(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
        }
    }

    pub const fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Right => 'R',
            Self::Down => 'D',
            Self::Left => 'L',
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.letter() == letter)
    }
}
