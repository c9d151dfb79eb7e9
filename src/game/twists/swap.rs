//! Head and tail trade places at every meal.

use super::Twist;
use super::definition::{Definition, Meal, Rescue};
use super::tune::{Instrument, Tune};
use crate::game::events::Event;
use crate::game::world::World;

pub(super) const TWIST: Definition = Definition {
    name: "swap",
    title: "Swap",
    summary: "After each meal, your tail becomes your head.",
    icon: [
        "......#..",
        ".......#.",
        "#########",
        ".......#.",
        "..#...#..",
        ".#.......",
        "#########",
        ".#.......",
        "..#......",
    ],
    tune: Tune {
        instrument: Instrument::Flute,
        semitones: &[12, 7, 0, 7],
        beat_millis: 48,
        loudness: 50,
    },
    refuses: &[],
    is_solo_only: false,
    is_ranked: true,
    least_foods: 1,
    weight: 2,
    extra_moves: 0,
    keeps_plain_moves: false,
    rescue: Rescue::AfterEating,
    at_start: None,
    before_move: None,
    at_meal: Some(swap_ends),
    deal_food: None,
    after_dealing: None,
    when_due: None,
};

fn swap_ends(world: &mut World, meal: Meal) {
    let state = &mut world.state;
    for seat in state.team(meal.seat) {
        // A snake and its mirror image can both eat on one tick, and still swap only once.
        if state.has_swapped(seat) || !state.seats[seat].is_alive() {
            continue;
        }
        let snake = &mut state.seats[seat];
        snake.reverse(&mut state.board);
        snake.swapped_at = Some(state.ticks);
        snake.reshaped_at = Some(state.ticks);
        let cell = snake.head;
        state.board_revision += 1;
        state.report(Event::Twist { twist: Twist::Swap, cell });
    }
}
