//! The daily challenge: rules and a seed that follow from the date alone.

use super::date::Date;
use super::resolved::Rules;
use super::setup::Setup;
use crate::game::seed::{Purpose, Seed};

// Everyone must get the same challenge from every release, so these lists never change.

const BOARDS: [&str; 9] = [
    "mode classic",
    "mode classic edges wrap",
    "mode classic size 24x18 growth 2",
    "mode classic size 14x12",
    "mode pocket size 16x16 tick 140",
    "mode midnight size 22x18 tick 120",
    "mode meadow tick 120",
    "mode paper size 26x20 tick 110 growth 2",
    "mode retro size 30x20",
];
const TWISTS: [&str; 8] = [
    "walls",
    "bonus",
    "walls,bonus",
    "portals,bonus",
    "portals,walls",
    "powerups,bonus",
    "powerups,walls",
    "portals,powerups,bonus",
];
const FOODS: [u32; 4] = [1, 1, 2, 3];

impl Rules {
    /// The day's rules and seed.
    pub fn daily(date: Date) -> (Self, u64) {
        let mut rolls = Seed::new(date.0.into()).rolls(Purpose::Daily, 0);
        let words = format!("{} twist {}", rolls.one_of(&BOARDS), rolls.one_of(&TWISTS));
        let mut setup = Setup::from_words(&words).expect("the lists hold valid words");
        setup.foods = rolls.one_of(&FOODS);
        setup.daily = Some(date);
        let rules = setup.resolve().expect("every daily combination is valid");
        (rules, rolls.below(1 << 31) as u64)
    }
}
