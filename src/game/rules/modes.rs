//! The modes and difficulties: rows of data that a `Setup` resolves into `Rules`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    At(usize, usize),
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tick {
    Millis(u32),
    /// A sixth of a second at first, and a sixtieth less after every third meal, six times.
    Ramp,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Mode {
    /// Also the name of its theme.
    pub name: &'static str,
    pub size: (usize, usize),
    pub wrap: bool,
    pub start: Start,
    pub length: u32,
    pub growth: u32,
    pub points: u32,
    pub tick: Tick,
}

/// The first is the default.
#[rustfmt::skip]
pub static MODES: [Mode; 6] = {
    use {Start::*, Tick::*};
    [
        Mode { name: "classic",  size: (20, 16), wrap: false, start: At(5, 8),   length: 3,  growth: 1, points: 10, tick: Millis(125) },
        Mode { name: "retro",    size: (43, 27), wrap: false, start: At(19, 10), length: 10, growth: 3, points: 1,  tick: Ramp },
        Mode { name: "pocket",   size: (20, 20), wrap: true,  start: Random,     length: 1,  growth: 1, points: 10, tick: Millis(200) },
        Mode { name: "paper",    size: (40, 40), wrap: false, start: At(20, 20), length: 3,  growth: 1, points: 10, tick: Millis(100) },
        Mode { name: "midnight", size: (30, 30), wrap: false, start: At(12, 9),  length: 1,  growth: 1, points: 10, tick: Millis(150) },
        Mode { name: "meadow",   size: (17, 17), wrap: false, start: At(5, 5),   length: 1,  growth: 1, points: 10, tick: Millis(100) },
    ]
};

/// How hard the game is, or how well a rival plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }

    /// The tick's delay, as a percentage of the mode's.
    pub(crate) fn pace(self) -> u32 {
        [140, 100, 65][self as usize]
    }

    pub(crate) fn extra_growth(self) -> u32 {
        [0, 0, 2][self as usize]
    }

    pub(crate) fn has_grace(self) -> bool {
        self != Self::Hard
    }
}
