//! A skin that stays where the body lay. The tail leaves it behind a cell at a time.

use super::Twist;
use super::definition::{Definition, Meal, Rescue};
use super::tune::{Instrument, Tune};
use crate::game::board::SkinCell;
use crate::game::events::Event;
use crate::game::snake::LooseSkin;
use crate::game::world::World;

const MEALS_PER_SKIN: u32 = 3;

pub(super) const TWIST: Definition = Definition {
    name: "shed",
    title: "Shed",
    summary: "Every third meal, you leave a solid skin that slowly crumbles.",
    icon: [
        "......##.",
        "...######",
        "..#...##.",
        "..#......",
        "...###...",
        "......#..",
        ".........",
        "......#..",
        "#.#.#....",
    ],
    tune: Tune {
        instrument: Instrument::Marimba,
        semitones: &[16, 14, 12, 9, 7, 4],
        beat_millis: 42,
        loudness: 35,
    },
    refuses: &[],
    is_solo_only: false,
    is_ranked: true,
    least_foods: 1,
    weight: 2,
    extra_moves: 0,
    keeps_plain_moves: false,
    rescue: Rescue::Never,
    at_start: Some(make_room),
    before_move: None,
    at_meal: Some(loosen_skin),
    deal_food: None,
    after_dealing: None,
    when_due: Some(crumble),
};

/// A tail leaves one cell a tick at most. There is room for a mirror image's too.
fn make_room(world: &mut World) {
    let tails = world.state.rules.snakes().max(2);
    world.state.skin.reserve_exact(tails * (SkinCell::LIFETIME as usize + 1));
}

fn loosen_skin(world: &mut World, meal: Meal) {
    let state = &mut world.state;
    let meals = if state.is_versus() { state.seats[meal.seat].meals } else { meal.number };
    if !meals.is_multiple_of(MEALS_PER_SKIN) {
        return;
    }
    for seat in state.team(meal.seat) {
        let snake = &mut state.seats[seat];
        snake.loose_skin = LooseSkin { start: 0, end: snake.length };
        let cell = snake.tail;
        state.board_revision += 1;
        state.report(Event::Twist { twist: Twist::Shed, cell });
    }
    world.set_timer(Twist::Shed, world.state.ticks);
}

fn crumble(world: &mut World) {
    let state = &mut world.state;
    state.remove_skin(state.ticks);
    // A plain move leaves no skin, so every tick counts for as long as any is loose.
    if state.snakes().iter().any(|snake| snake.loose_skin.end > 0) {
        world.set_timer(Twist::Shed, world.state.ticks + 1);
    } else if let Some(&oldest) = state.skin.first() {
        world.set_timer(Twist::Shed, oldest.crumbles);
    }
}
