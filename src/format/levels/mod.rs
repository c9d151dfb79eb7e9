//! The built-in levels.

use super::level;
use crate::game::Level;

struct BuiltIn {
    /// Its name on the command line, and of its file.
    id: &'static str,
    text: &'static str,
}

macro_rules! levels {
    ($($id:literal),* $(,)?) => {
        &[$(BuiltIn { id: $id, text: include_str!(concat!($id, ".txt")) }),*]
    };
}

#[rustfmt::skip]
const LEVELS: &[BuiltIn] = levels![
    // Walled in.
    "garden", "pillars", "smile", "courtyard",
    // Gaps that wrap.
    "gates", "islands", "pinwheel", "heart", "four-rooms", "butterfly",
    // Portals.
    "wormhole", "hourglass", "snowflake", "switchback", "castle",
    "bullseye", "circuit", "galaxy", "vaults", "labyrinth",
    // For each world of the adventure: two that bring in a twist, and the arena of its duel.
    "windfall", "paddock", "cider-press",
    "oasis", "ruins", "pyramid",
    "igloo", "still-lake", "ice-rink",
    "embers", "echo", "caldera",
];

pub const COUNT: usize = LEVELS.len();

/// The first this many are mazes that grow harder. Version 0.1 played them in order as its campaign.
pub const MAZES: usize = 20;

pub fn id(index: usize) -> &'static str {
    LEVELS[index].id
}

pub fn load(index: usize) -> Level {
    let built_in = &LEVELS[index];
    level::parse(built_in.text, built_in.id).expect("a test parses every built-in level")
}

/// Finds a level by its id or its title, whatever the letter case.
pub fn find(name: &str) -> Option<usize> {
    let id = name.replace(' ', "-");
    LEVELS.iter().position(|built_in| built_in.id.eq_ignore_ascii_case(&id))
}
