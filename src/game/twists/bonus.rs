//! Every fifth meal brings a star. Be quick: its worth fades.

use super::{Definition, Instrument, Tune};

pub(super) const TWIST: Definition = Definition {
    name: "bonus",
    title: "Bonus",
    summary: "Every fifth meal brings a star. Be quick: its worth fades.",
    icon: [
        "....#....",
        "...#.#...",
        "###...###",
        "#.......#",
        ".#.....#.",
        "..#...#..",
        ".#..#..#.",
        "#..#.#..#",
        "###...###",
    ],
    tune: Tune { instrument: Instrument::Bell, semitones: &[12, 19], beat_millis: 70 },
};
