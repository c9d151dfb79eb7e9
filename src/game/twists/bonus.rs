//! A star that is worth less with every tick.

use super::definition::{Definition, Meal, Rescue};
use super::tune::{Instrument, Tune};
use crate::game::board::Item;
use crate::game::seed::RollPurpose;
use crate::game::world::World;

const MEALS_PER_BONUS: u32 = 5;

pub(super) const TWIST: Definition = Definition {
    name: "bonus",
    title: "Bonus",
    summary: "Every fifth meal brings a star. Be quick: its worth fades.",
    icon: [
        "....#....",
        "....#....",
        "...###...",
        "#########",
        ".#######.",
        "..#####..",
        "..#####..",
        ".###.###.",
        ".#.....#.",
    ],
    tune: Tune {
        instrument: Instrument::Bell,
        semitones: &[19, 24],
        beat_millis: 80,
        loudness: 30,
    },
    refuses: &[],
    is_solo_only: false,
    is_ranked: true,
    least_foods: 1,
    weight: 0,
    extra_moves: 0,
    keeps_plain_moves: true,
    rescue: Rescue::Never,
    at_start: Some(World::make_room_for_pickups),
    before_move: None,
    at_meal: None,
    deal_food: None,
    after_dealing: Some(offer_bonus),
    when_due: None,
};

fn offer_bonus(world: &mut World, meal: Meal) {
    if meal.number.is_multiple_of(MEALS_PER_BONUS) {
        world.place_pickup(Item::Bonus, world.seed.rolls(RollPurpose::Bonus, meal.number.into()));
    }
}
