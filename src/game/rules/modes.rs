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
    /// A line about it, for players.
    pub summary: &'static str,
    pub size: (usize, usize),
    pub wrap: bool,
    pub start: Start,
    pub length: u32,
    pub growth: u32,
    pub points: u32,
    pub tick: Tick,
}

/// The first is the default.
pub static MODES: [Mode; 6] = [
    Mode {
        name: "classic",
        summary: "The garden game: room to grow, at a steady pace.",
        size: (20, 16),
        wrap: false,
        start: Start::At(5, 8),
        length: 3,
        growth: 1,
        points: 10,
        tick: Tick::Millis(125),
    },
    Mode {
        name: "retro",
        summary: "An old phone's screen. You grow fast, and it keeps speeding up.",
        size: (43, 27),
        wrap: false,
        start: Start::At(19, 10),
        length: 10,
        growth: 3,
        points: 1,
        tick: Tick::Ramp,
    },
    Mode {
        name: "pocket",
        summary: "Slow and gentle, with no walls: each edge leads to the other side.",
        size: (20, 20),
        wrap: true,
        start: Start::Random,
        length: 1,
        growth: 1,
        points: 10,
        tick: Tick::Millis(200),
    },
    Mode {
        name: "paper",
        summary: "A big sheet of graph paper, and a quick snake to cross it.",
        size: (40, 40),
        wrap: false,
        start: Start::At(20, 20),
        length: 3,
        growth: 1,
        points: 10,
        tick: Tick::Millis(100),
    },
    Mode {
        name: "midnight",
        summary: "A wide, dark board, and a snake that starts from nothing.",
        size: (30, 30),
        wrap: false,
        start: Start::At(12, 9),
        length: 1,
        growth: 1,
        points: 10,
        tick: Tick::Millis(150),
    },
    Mode {
        name: "meadow",
        summary: "Small and fast. It gets crowded soon.",
        size: (17, 17),
        wrap: false,
        start: Start::At(5, 5),
        length: 1,
        growth: 1,
        points: 10,
        tick: Tick::Millis(100),
    },
];

/// How hard the game is.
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
