//! Numbered foods, all but the lowest of which are solid.

use super::Twist;
use super::definition::{Definition, Meal, Rescue};
use super::tune::{Instrument, Tune};
use crate::game::board::{Content, Item, keeps_ways_open};
use crate::game::events::Event;
use crate::game::state::GameState;
use crate::game::world::World;

/// One replaces the meal, and one makes up for any that found no room. This bounds a tick's cost.
const MOST_DEALT_AT_A_MEAL: usize = 2;
/// The cells that may be examined closely for one food, for the same reason.
const MOST_EXAMINED: usize = 48;

pub(super) const TWIST: Definition = Definition {
    name: "order",
    title: "Order",
    summary: "Eat the foods in order. The rest are solid until their turn.",
    icon: [
        ".........",
        ".#...###.",
        "##..#...#",
        ".#......#",
        ".#.....#.",
        ".#....#..",
        ".#...#...",
        "###.#####",
        ".........",
    ],
    tune: Tune {
        instrument: Instrument::Bell,
        semitones: &[4, 7, 9],
        beat_millis: 70,
        loudness: 28,
    },
    refuses: &[],
    is_solo_only: false,
    is_ranked: true,
    least_foods: 3,
    weight: 1,
    extra_moves: 0,
    keeps_plain_moves: false,
    rescue: Rescue::Never,
    at_start: None,
    before_move: None,
    at_meal: Some(unlock_next),
    deal_food: Some(deal_next),
    after_dealing: None,
    when_due: None,
};

fn unlock_next(world: &mut World, _: Meal) {
    let state = &mut world.state;
    if let Some(&cell) = state.foods.first() {
        state.board.put(cell, Content::Item(Item::Food));
        state.report(Event::Twist { twist: Twist::Order, cell });
    }
}

/// A locked food is as solid as a block, so it keeps clear of heads and shuts nothing in.
fn deal_next(world: &mut World) -> bool {
    if world.state.foods.is_empty() {
        return world.deal_plain_food();
    }
    let is_new = |event: &&Event| matches!(event, Event::Appeared { .. });
    let dealt = world.state.events().iter().filter(is_new).count();
    if world.state.ticks > 0 && dealt >= MOST_DEALT_AT_A_MEAL {
        return false;
    }
    let mut rolls = world.food_rolls();
    let World { state, distances, .. } = world;
    let GameState { board, field, .. } = &*state;
    let heads = state.living_heads();
    for _ in 0..MOST_EXAMINED {
        let Some(cell) = field.guess(board, &mut rolls, &|cell| !state.is_just_ahead(cell)) else {
            break;
        };
        if keeps_ways_open(board, distances, &heads, cell) {
            world.put_food(cell, Content::LockedFood);
            return true;
        }
    }
    false
}
