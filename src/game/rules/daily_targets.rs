//! What a daily's medals take. It is whole-number arithmetic on the rules, with figures of its
//! own, so that no machine and no later bot can move a target. `docs/daily.md` gives the method.

use super::daily::Daily;
use super::goal::Goal;
use super::resolved::Rules;
use crate::game::twists::Twist;

// Bronze, silver and gold, in percent.
const SPRINT_TIME: [u64; 3] = [210, 150, 118];
const BLITZ_SCORE: [u64; 3] = [80, 190, 330];
const ENDLESS_SCORE: [u64; 3] = [25, 55, 100];

/// The gold of an Endless daily fills this percentage of the board.
const ENDLESS_SHARE: u64 = 24;
const MOST_ENDLESS_MEALS: u64 = 70;

/// What one twist does to the targets.
struct Allowance {
    /// Added to the way to each meal.
    moves: u64,
    /// The percentage of the usual meals that an Endless gold takes.
    meals: u64,
}

fn allowance(twist: Twist) -> Allowance {
    match twist {
        Twist::Walls => Allowance { moves: 1, meals: 75 },
        Twist::Swap => Allowance { moves: 0, meals: 70 },
        Twist::Runaway => Allowance { moves: 4, meals: 80 },
        Twist::Crates => Allowance { moves: 13, meals: 50 },
        Twist::Shed => Allowance { moves: 1, meals: 60 },
        Twist::Order => Allowance { moves: 1, meals: 80 },
        Twist::Mirror => Allowance { moves: 0, meals: 40 },
        Twist::Dark => Allowance { moves: 1, meals: 70 },
        // The rest cost a player nothing, or are never in a daily.
        _ => Allowance { moves: 0, meals: 100 },
    }
}

impl Daily {
    /// For bronze, silver and gold: milliseconds in a Sprint, and otherwise points.
    pub(crate) fn targets(&self) -> [u64; 3] {
        let rules = &self.rules;
        let points = u64::from(rules.points);
        match rules.goal {
            Goal::Sprint(meals) => {
                let par: u64 = (0..meals).map(|eaten| millis_to_meal(rules, eaten)).sum();
                scaled(par, SPRINT_TIME, 1000)
            }
            Goal::Blitz(seconds) => {
                scaled(meals_within(rules, seconds) * points, BLITZ_SCORE, 5 * points)
            }
            Goal::Endless => scaled(endless_meals(rules) * points, ENDLESS_SCORE, points),
        }
    }
}

/// Percentages of `par`, each rounded up to a multiple of `step`.
fn scaled(par: u64, percentages: [u64; 3], step: u64) -> [u64; 3] {
    percentages.map(|percentage| (par * percentage).div_ceil(100 * step) * step)
}

/// The usual time to the next meal, after `eaten` of them.
fn millis_to_meal(rules: &Rules, eaten: u32) -> u64 {
    // Two cells are on average a third of each side apart, or a quarter if the edges wrap.
    let sides = (rules.width + rules.height) as u64;
    let mut hundredths_of_moves = sides * 100 / if rules.wrap { 4 } else { 3 };
    // The nearest of several foods is nearer, if the player may choose.
    if !rules.twists.has(Twist::Order) {
        let percentage = match rules.foods {
            1 => 100,
            2 => 85,
            _ => 75,
        };
        hundredths_of_moves = hundredths_of_moves * percentage / 100;
    }
    for twist in rules.twists.iter() {
        hundredths_of_moves += allowance(twist).moves * 100;
    }
    // A longer body is more often in the way: one more move for every twenty cells.
    hundredths_of_moves += u64::from(rules.length + eaten * rules.growth) * 5;
    hundredths_of_moves * rules.delay(eaten, false).as_millis() as u64 / 100
}

fn meals_within(rules: &Rules, seconds: u32) -> u64 {
    let mut eaten = 0;
    let mut millis = millis_to_meal(rules, 0);
    while millis <= u64::from(seconds) * 1000 {
        eaten += 1;
        millis += millis_to_meal(rules, eaten);
    }
    eaten.into()
}

/// The meals' worth of points that an Endless gold takes.
fn endless_meals(rules: &Rules) -> u64 {
    let cells = (rules.width * rules.height) as u64 * ENDLESS_SHARE / 100;
    let mut meals = (cells / u64::from(rules.growth)).min(MOST_ENDLESS_MEALS);
    for twist in rules.twists.iter() {
        meals = meals * allowance(twist).meals / 100;
    }
    // Stars add to the score without making the snake any longer.
    if rules.twists.has(Twist::Bonus) {
        meals = meals * 130 / 100;
    }
    meals
}
