//! The worlds and their levels, as rows of data.
//!
//! A replay belongs to a level by its rules and its seed, so those never change once released.

use crate::game::{Rules, Twist};

pub const LEVELS_IN_A_WORLD: usize = 8;

pub struct AdventureWorld {
    pub name: &'static str,
    /// The twists that it brings in, in order.
    pub twists: [Twist; 2],
    /// The name of the rival in its last level.
    pub rival: &'static str,
    pub(super) levels: [LevelRow; LEVELS_IN_A_WORLD],
}

pub(super) struct LevelRow {
    /// The title of the built-in level that it is played on.
    pub name: &'static str,
    pub seed: u64,
    /// How its rules differ from the classic ones, as `Setup::from_words` reads them.
    pub rules: &'static str,
    pub hint: &'static str,
}

/// The rival whose arena a game of one against one is played in.
pub fn resident_rival(rules: &Rules) -> Option<&'static str> {
    if rules.players != 1 || rules.rivals != 1 {
        return None;
    }
    let arena = rules.level.as_ref()?.name();
    let home = WORLDS.iter().find(|world| world.levels[LEVELS_IN_A_WORLD - 1].name == arena)?;
    Some(home.rival)
}

const fn row(name: &'static str, seed: u64, rules: &'static str, hint: &'static str) -> LevelRow {
    LevelRow { name, seed, rules, hint }
}

#[rustfmt::skip]
pub static WORLDS: [AdventureWorld; 4] = [
    AdventureWorld {
        name: "Orchard",
        twists: [Twist::Order, Twist::Runaway],
        rival: "Pip",
        levels: [
            row("Garden", 101, "foods 3",
                "Three foods at a time. Find the shortest way round."),
            row("Windfall", 102, "twist order tick 140",
                "Eat number 1. The others are solid until their turn."),
            row("Pillars", 103, "twist order foods 4",
                "Look one number ahead, and arrive facing it."),
            row("Smile", 104, "twist order foods 8",
                "Eight at once, and seven of them are in your way."),
            row("Paddock", 105, "twist runaway tick 140",
                "The food runs from you. Herd it into a corner."),
            row("Courtyard", 106, "twist runaway foods 2",
                "Two on the run. Chase the one that has a hedge behind it."),
            row("Gates", 107, "twist runaway,order",
                "Only number 1 runs. The gaps lead to the far side."),
            row("Cider Press", 108, "rivals 1 rival-skill easy foods 3 growth 2",
                "Pip daydreams. Cut across its nose."),
        ],
    },
    AdventureWorld {
        name: "Dunes",
        twists: [Twist::Shed, Twist::Walls],
        rival: "Rattler",
        levels: [
            row("Oasis", 201, "twist shed length 5 tick 140",
                "Every third meal leaves a solid skin. Go round the other way."),
            row("Islands", 202, "twist shed growth 2",
                "You grow twice as fast, and so do your skins."),
            row("Pinwheel", 203, "twist shed,runaway",
                "An old skin makes a fine fence to chase food against."),
            row("Ruins", 204, "twist walls",
                "A stone falls after every second meal, and stays."),
            row("Heart", 205, "twist walls foods 2 tick 105",
                "Faster now, with stones falling. Clear the inside in one visit."),
            row("Four Rooms", 206, "twist walls,order foods 5",
                "Stones and numbers crowd the rooms. Each has four doors."),
            row("Butterfly", 207, "twist walls,shed growth 2",
                "Shed in the open, or you will seal a wing."),
            row("Pyramid", 208, "rivals 1 rival-skill normal twist shed foods 3 growth 2",
                "Rattler sheds too. Leave a skin across its way out."),
        ],
    },
    AdventureWorld {
        name: "Glacier",
        twists: [Twist::Crates, Twist::Mirror],
        rival: "Frost",
        levels: [
            row("Igloo", 301, "twist crates tick 150",
                "Push the crate onto its plate, then eat what was inside."),
            row("Wormhole", 302, "twist crates foods 3",
                "Crates on both sides. Only the portals join the halves."),
            row("Hourglass", 303, "twist crates foods 2",
                "Little room to get behind a crate. Plan the push first."),
            row("Still Lake", 304, "twist mirror tick 150",
                "Your reflection eats for you. Send whichever is nearer."),
            row("Snowflake", 305, "twist mirror",
                "Watch one snake, but mind the middle, where the two meet."),
            row("Switchback", 306, "twist mirror,runaway tick 140",
                "Two snakes share one road, and the food runs from both."),
            row("Castle", 307, "twist crates,shed foods 3",
                "A skin can bury your next push. Count your meals."),
            row("Ice Rink", 308, "rivals 1 rival-skill normal twist crates foods 4 growth 3 length 6",
                "Let Frost do the pushing, then steal the meal."),
        ],
    },
    AdventureWorld {
        name: "Volcano",
        twists: [Twist::Dark, Twist::Swap],
        rival: "Cinder",
        levels: [
            row("Embers", 401, "twist dark tick 140",
                "You see only what is near. The posts stand in rows."),
            row("Bullseye", 402, "twist dark foods 2",
                "Learn where the rings open. The portals shine ahead."),
            row("Circuit", 403, "twist dark,order foods 6",
                "The waiting numbers are your only lamps."),
            row("Echo", 414, "twist swap length 4 tick 160",
                "After each meal your tail leads. Look at it before you bite."),
            row("Galaxy", 405, "twist swap foods 4 tick 140",
                "Leave your tail pointing along the arm, not at its wall."),
            row("Vaults", 406, "twist swap foods 4",
                "Raid a vault head first, and leave it tail first."),
            row("Labyrinth", 407, "twist swap,dark foods 3 tick 150",
                "Your tail is in the dark. Remember where you left it."),
            row("Caldera", 408, "rivals 1 rival-skill normal twist dark foods 4 growth 3 length 10",
                "Cinder hunts you in the dark. Shut it in the crater."),
        ],
    },
];
