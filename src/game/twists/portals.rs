//! Go into one, and come out of the other.

use super::{Definition, Instrument, Tune};

pub(super) const TWIST: Definition = Definition {
    name: "portals",
    title: "Portals",
    summary: "Go into one, and come out of the other.",
    icon: [
        "..#####..",
        ".#.....#.",
        "#...#...#",
        "#..#.#..#",
        "#.#...#.#",
        "#..#.#..#",
        "#...#...#",
        ".#.....#.",
        "..#####..",
    ],
    tune: Tune { instrument: Instrument::Bubble, semitones: &[0, 12], beat_millis: 50 },
};
