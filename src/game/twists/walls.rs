//! Blocks that appear as the game goes on, where they make no trap.

use super::Twist;
use super::definition::{Definition, Meal, Rescue};
use super::tune::{Instrument, Tune};
use crate::game::board::{Cell, Content, can_spare, is_in_the_open, keeps_ways_open, ring};
use crate::game::events::Event;
use crate::game::seed::{RollPurpose, Rolls};
use crate::game::state::GameState;
use crate::game::world::World;

const MEALS_PER_BLOCK: u32 = 2;

pub(super) const TWIST: Definition = Definition {
    name: "walls",
    title: "Walls",
    summary: "A block appears after every second meal.",
    icon: [
        ".........",
        "####.####",
        "####.####",
        ".........",
        "##.###.##",
        "##.###.##",
        ".........",
        "####.####",
        "####.####",
    ],
    tune: Tune {
        instrument: Instrument::Drum,
        semitones: &[-12, -17],
        beat_millis: 70,
        loudness: 50,
    },
    refuses: &[],
    is_solo_only: false,
    is_ranked: true,
    least_foods: 1,
    weight: 1,
    extra_moves: 0,
    keeps_plain_moves: true,
    rescue: Rescue::Never,
    at_start: Some(make_room),
    before_move: None,
    at_meal: None,
    deal_food: None,
    after_dealing: Some(drop_block),
    when_due: None,
};

fn make_room(world: &mut World) {
    let area = world.state.board.area();
    world.state.blocks.reserve_exact(area);
}

fn drop_block(world: &mut World, meal: Meal) {
    if !meal.number.is_multiple_of(MEALS_PER_BLOCK) {
        return;
    }
    let mut rolls = world.seed.rolls(RollPurpose::Block, meal.number.into());
    let Some(cell) = pick_place(world, &mut rolls) else {
        return;
    };
    let World { state, distances, .. } = world;
    // Locked foods and crates already close some ways, which the choice above takes as open.
    let has_other_solids =
        !state.crates.is_empty() || state.edible_foods().count() < state.foods.len();
    if has_other_solids && !keeps_ways_open(&state.board, distances, &state.living_heads(), cell) {
        return;
    }
    state.board.put(cell, Content::Wall);
    state.blocks.push(cell);
    state.board_revision += 1;
    state.report(Event::Twist { twist: Twist::Walls, cell });
}

/// A cell in the open is preferred, since it closes no gap between two walls.
fn pick_place(world: &mut World, rolls: &mut Rolls) -> Option<Cell> {
    let World { state, distances, .. } = world;
    let GameState { board, field, .. } = &*state;
    let is_fair = |cell| {
        !state.is_just_ahead(cell) && !crowds_a_crate(state, cell) && !traps_a_twin(state, cell)
    };
    let is_ideal = |cell| is_in_the_open(board, field, cell) && is_fair(cell);
    if let Some(cell) = field.guess(board, rolls, &is_ideal) {
        return Some(cell);
    }
    field.scan(board, rolls, &mut |cell| is_fair(cell) && can_spare(board, distances, cell))
}

fn crowds_a_crate(state: &GameState, cell: Cell) -> bool {
    if state.crates.is_empty() {
        return false;
    }
    let is_needed = |near| state.is_plate(near) || state.board.content(near) == Content::Crate;
    is_needed(cell) || ring(&state.board, cell).into_iter().any(is_needed)
}

/// A block also bars the opposite cell, and the cell where the heads would meet bars both. So the
/// ring round it must be clear for the two snakes at once.
fn traps_a_twin(state: &GameState, cell: Cell) -> bool {
    if !state.has_twin() {
        return false;
    }
    let board = &state.board;
    let (columns, rows) = board.gap(cell, state.twin_cell(cell));
    let is_clear = |near| board.is_floor(near) && board.is_floor(state.twin_cell(near));
    let is_apart = columns > 2 || rows > 2;
    !(is_apart
        && board.is_empty(state.twin_cell(cell))
        && ring(board, cell).into_iter().all(is_clear))
}
