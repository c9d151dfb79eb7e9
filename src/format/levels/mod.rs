//! The built-in levels, in the campaign's order.

use super::level;
use crate::game::Level;

macro_rules! levels {
    ($($id:literal),* $(,)?) => {
        &[$(($id, include_str!(concat!($id, ".txt")))),*]
    };
}

/// Each level's name on the command line, and its text.
#[rustfmt::skip]
const LEVELS: &[(&str, &str)] = levels![
    // Walled in.
    "garden", "pillars", "smile", "courtyard",
    // Gaps that wrap.
    "gates", "islands", "pinwheel", "heart", "four-rooms", "butterfly",
    // Portals.
    "wormhole", "hourglass", "snowflake", "switchback", "castle",
    "bullseye", "circuit", "galaxy", "vaults", "labyrinth",
];

pub const COUNT: usize = LEVELS.len();

pub fn id(index: usize) -> &'static str {
    LEVELS[index].0
}

pub fn load(index: usize) -> Level {
    let (id, text) = LEVELS[index];
    level::parse(text, id).expect("a test parses every built-in level")
}

/// Finds a level by its id or its title, whatever the letter case.
pub fn find(name: &str) -> Option<usize> {
    let id = name.replace(' ', "-");
    LEVELS.iter().position(|entry| entry.0.eq_ignore_ascii_case(&id))
}
