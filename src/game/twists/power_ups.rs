//! Pickups that slow time, shorten the snake or double its points.

use super::definition::{Definition, Meal, Rescue};
use super::tune::{Instrument, Tune};
use crate::game::board::Item;
use crate::game::seed::RollPurpose;
use crate::game::world::World;

const POWER_UPS: [Item; 3] = [Item::Slow, Item::Shrink, Item::Double];
/// One meal in this many brings a power-up, unless one is waiting already.
const ODDS: usize = 4;

pub(super) const TWIST: Definition = Definition {
    name: "powerups",
    title: "Power-ups",
    summary: "Now and then: slow time, a shorter tail or double points.",
    icon: [
        "..#####..",
        "...#.#...",
        "...#.#...",
        "...#.#...",
        "..#...#..",
        ".#.....#.",
        "#########",
        "#########",
        ".#######.",
    ],
    tune: Tune {
        instrument: Instrument::Bell,
        semitones: &[12, 16, 21],
        beat_millis: 55,
        loudness: 28,
    },
    refuses: &[],
    is_solo_only: false,
    is_ranked: true,
    least_foods: 1,
    weight: 0,
    extra_moves: 0,
    keeps_plain_moves: true,
    rescue: Rescue::AfterEating,
    at_start: Some(World::make_room_for_pickups),
    before_move: None,
    at_meal: None,
    deal_food: None,
    after_dealing: Some(offer_power_up),
    when_due: None,
};

fn offer_power_up(world: &mut World, meal: Meal) {
    let mut rolls = world.seed.rolls(RollPurpose::PowerUp, meal.number.into());
    let is_one_waiting = world.state.pickups.iter().any(|pickup| POWER_UPS.contains(&pickup.item));
    if rolls.below(ODDS) == 0 && !is_one_waiting {
        let item = rolls.one_of(&POWER_UPS);
        world.place_pickup(item, rolls);
    }
}
