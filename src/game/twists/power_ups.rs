//! Now and then: slow time, a shorter tail or double points.

use super::{Definition, Instrument, Tune};

pub(super) const TWIST: Definition = Definition {
    name: "powerups",
    title: "Power-ups",
    summary: "Now and then: slow time, a shorter tail or double points.",
    icon: [
        "......#..",
        ".....#...",
        "....#....",
        "...#.....",
        "..#####..",
        ".....#...",
        "....#....",
        "...#.....",
        "..#......",
    ],
    tune: Tune { instrument: Instrument::Bell, semitones: &[7, 11, 14], beat_millis: 50 },
};
