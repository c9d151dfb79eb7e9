//! A block appears after every second meal.

use super::{Definition, Instrument, Tune};

pub(super) const TWIST: Definition = Definition {
    name: "walls",
    title: "Walls",
    summary: "A block appears after every second meal.",
    icon: [
        "#########",
        "#...#...#",
        "#...#...#",
        "#...#...#",
        "#########",
        "#.#...#.#",
        "#.#...#.#",
        "#.#...#.#",
        "#########",
    ],
    tune: Tune { instrument: Instrument::Drum, semitones: &[-12, -17], beat_millis: 60 },
};
