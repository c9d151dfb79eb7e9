//! A second snake that makes the opposite of each move.

mod joint_reach;
mod start;

use super::Twist;
use super::definition::{Definition, Rescue};
use super::tune::{Instrument, Tune};

pub(super) const TWIST: Definition = Definition {
    name: "mirror",
    title: "Mirror",
    summary: "A second snake makes the opposite of your every move.",
    icon: [
        "....#....",
        "....#....",
        "#...#...#",
        "##..#..##",
        "###.#.###",
        "##..#..##",
        "#...#...#",
        "....#....",
        "....#....",
    ],
    tune: Tune {
        instrument: Instrument::Marimba,
        semitones: &[0, 7, 12, 7, 0],
        beat_millis: 70,
        loudness: 45,
    },
    refuses: &[Twist::Portals, Twist::Order],
    is_solo_only: true,
    is_ranked: true,
    least_foods: 1,
    weight: 3,
    extra_moves: 0,
    keeps_plain_moves: false,
    rescue: Rescue::Never,
    at_start: Some(start::add_twin),
    before_move: None,
    at_meal: None,
    deal_food: None,
    after_dealing: None,
    when_due: Some(joint_reach::keep_items_in_reach),
};
