//! The characters of a grid.

use crate::game::{Direction, Mark};

pub fn mark_of(character: char) -> Option<Mark> {
    match character {
        ' ' | '.' => Some(Mark::Floor),
        '#' => Some(Mark::Wall),
        '^' => Some(Mark::Start(Direction::Up)),
        '>' | '@' => Some(Mark::Start(Direction::Right)),
        'v' | 'V' => Some(Mark::Start(Direction::Down)),
        '<' => Some(Mark::Start(Direction::Left)),
        '1'..='9' => Some(Mark::Portal(character as u8 - b'0')),
        _ => None,
    }
}

/// Score tables are named by a hash of these, so each mark keeps its spelling for ever.
pub fn character_of(mark: Mark) -> char {
    match mark {
        Mark::Floor => '.',
        Mark::Wall => '#',
        Mark::Start(Direction::Up) => '^',
        Mark::Start(Direction::Right) => '>',
        Mark::Start(Direction::Down) => 'v',
        Mark::Start(Direction::Left) => '<',
        Mark::Portal(number) => char::from(b'0' + number),
    }
}

/// Whether `text` could be part of a row.
pub fn is_all_marks(text: &str) -> bool {
    text.chars().all(|character| character == '\t' || mark_of(character).is_some())
}
