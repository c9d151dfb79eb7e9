//! The daily: a name, rules and a seed that follow from the date alone.

use super::date::Date;
use super::goal::Goal;
use super::resolved::Rules;
use super::setup::Setup;
use crate::game::seed::{RollPurpose, Seed};

/// 2027-02-01, from when dailies have goals and all of the twists.
const SECOND_SEASON: Date = Date(20_850);

/// A part of a daily: its word in the name, and its words in the setup.
type Part = (&'static str, &'static str);

// Everyone must get the same daily from every release, so these lists never change. New ones
// start a new season, on a date that no release has reached.

const BOARDS: [Part; 9] = [
    ("Garden", "mode classic"),
    ("Loop", "mode classic edges wrap"),
    ("Orchard", "mode classic size 24x18 growth 2"),
    ("Yard", "mode classic size 14x12"),
    ("Pocket", "mode pocket size 16x16 tick 140"),
    ("Night", "mode midnight size 22x18 tick 120"),
    ("Meadow", "mode meadow tick 120"),
    ("Page", "mode paper size 26x20 tick 110 growth 2"),
    ("Arcade", "mode retro size 30x20"),
];
const FIRST_MIXES: [Part; 8] = [
    ("Rocky", "walls"),
    ("Starry", "bonus"),
    ("Meteor", "walls,bonus"),
    ("Cosmic", "portals,bonus"),
    ("Warped", "portals,walls"),
    ("Lucky", "powerups,bonus"),
    ("Rugged", "powerups,walls"),
    ("Carnival", "portals,powerups,bonus"),
];
/// They take turns, as the goals do. Their number has no factor in common with three or seven, so
/// each meets every goal and every day of the week.
const SECOND_MIXES: [Part; 20] = [
    ("Runaway", "runaway"),
    ("Shadow", "dark,bonus"),
    ("Flip", "swap"),
    ("Cargo", "crates"),
    ("Warped", "portals,walls"),
    ("Counting", "order"),
    ("Moulting", "shed"),
    ("Mirror", "mirror"),
    ("Rabbit", "runaway,portals"),
    ("Lantern", "dark,order"),
    ("Tumbling", "swap,powerups"),
    ("Dusty", "shed,bonus"),
    ("Freight", "crates,bonus"),
    ("Carnival", "portals,powerups,bonus"),
    ("Twin", "mirror,bonus"),
    ("Firefly", "dark,runaway"),
    ("Riddle", "order,portals"),
    ("Bouncing", "swap,walls"),
    ("Hunting", "runaway,walls"),
    ("Phantom", "shed,portals"),
];
const GOALS: [Goal; 3] = [Goal::Sprint(25), Goal::Blitz(60), Goal::Endless];
const FOODS: [u32; 4] = [1, 1, 2, 3];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Daily {
    pub date: Date,
    /// Such as "Runaway Garden".
    pub name: String,
    pub rules: Rules,
    pub seed: u64,
}

impl Daily {
    /// 2027-01-01, the day of No. 1.
    pub const FIRST_DAY: Date = Date(20_819);

    pub fn of(date: Date) -> Self {
        let mut rolls = Seed::new(date.0.into()).rolls(RollPurpose::Daily, 0);
        let (board_word, board) = rolls.one_of(&BOARDS);
        let mut mix = rolls.one_of(&FIRST_MIXES);
        let mut goal = Goal::Endless;
        if let Some(day) = date.0.checked_sub(SECOND_SEASON.0) {
            mix = SECOND_MIXES[day as usize % SECOND_MIXES.len()];
            goal = GOALS[day as usize % GOALS.len()];
        }
        let (mix_word, twists) = mix;
        let words = format!("{board} twist {twists}");
        let mut setup = Setup::from_words(&words).expect("the lists hold valid words");
        setup.foods = rolls.one_of(&FOODS);
        setup.goal = goal;
        setup.daily = Some(date);
        Self {
            date,
            name: format!("{mix_word} {board_word}"),
            rules: setup.resolve().expect("every daily combination is valid"),
            seed: rolls.below(1 << 31) as u64,
        }
    }

    /// The daily that a game is, if it has that day's own rules and seed.
    pub fn played_by(rules: &Rules, seed: u64) -> Option<Self> {
        let daily = Self::of(rules.daily?);
        if daily.seed == seed && daily.rules == *rules { Some(daily) } else { None }
    }

    /// A day before No. 1, which only a wrong clock shows, has none.
    pub fn number(&self) -> Option<u32> {
        Some(self.date.0.checked_sub(Self::FIRST_DAY.0)? + 1)
    }

    /// Such as "No. 32 · Runaway Garden".
    pub fn title(&self) -> String {
        match self.number() {
            Some(number) => format!("No. {number} · {}", self.name),
            None => self.name.clone(),
        }
    }
}
