//! Food that runs from a head at half its speed, so it can always be caught.

use super::Twist;
use super::definition::{Definition, Meal, Rescue};
use super::tune::{Instrument, Tune};
use crate::game::board::{Cell, Content, Item};
use crate::game::events::Event;
use crate::game::state::GameState;
use crate::game::world::World;

/// Food takes fright at a head that is this many moves away.
const NEAR: usize = 3;
const TICKS_PER_STEP: u64 = 2;

pub(super) const TWIST: Definition = Definition {
    name: "runaway",
    title: "Runaway",
    summary: "Food runs from you, at half your speed.",
    icon: [
        "......##.",
        ".....#...",
        "....####.",
        "##.######",
        "...######",
        "##.######",
        "....####.",
        "...#...#.",
        ".##.....#",
    ],
    tune: Tune {
        instrument: Instrument::Bubble,
        semitones: &[14, 16],
        beat_millis: 45,
        loudness: 14,
    },
    refuses: &[],
    is_solo_only: false,
    is_ranked: true,
    least_foods: 1,
    weight: 1,
    extra_moves: 4,
    keeps_plain_moves: false,
    rescue: Rescue::Never,
    at_start: Some(watch_from_start),
    before_move: None,
    at_meal: None,
    deal_food: None,
    after_dealing: Some(watch_new_food),
    when_due: Some(run_from_heads),
};

fn watch_from_start(world: &mut World) {
    world.set_timer(Twist::Runaway, TICKS_PER_STEP);
}

/// New food may have fallen near a head.
fn watch_new_food(world: &mut World, _: Meal) {
    world.set_timer(Twist::Runaway, world.state.ticks.next_multiple_of(TICKS_PER_STEP));
}

fn run_from_heads(world: &mut World) {
    let state = &mut world.state;
    let heads = state.living_heads();
    let mut nearest = usize::MAX;
    for index in 0..state.foods.len() {
        let from = state.foods[index];
        let distance = distance_to_nearest(state, &heads, from);
        nearest = nearest.min(distance);
        if distance > NEAR || !state.board.is_open(from) {
            continue;
        }
        if let Some(to) = way_out(state, &heads, from) {
            state.board.put(from, Content::Empty);
            state.board.put(to, Content::Item(Item::Food));
            state.foods[index] = to;
            state.report(Event::Slid { from, to });
            state.report(Event::Twist { twist: Twist::Runaway, cell: to });
        }
    }
    // Nothing can happen until a head is near, unless heads or food can come from elsewhere.
    let can_jump =
        !state.board.portals().is_empty() || !state.crates.is_empty() || state.has_twin();
    let is_watchful = can_jump || state.foods.is_empty() || heads.is_empty();
    let quiet_ticks = if is_watchful { 0 } else { nearest.saturating_sub(NEAR) as u64 };
    let next = (state.ticks + quiet_ticks.max(1)).next_multiple_of(TICKS_PER_STEP);
    world.set_timer(Twist::Runaway, next);
}

fn distance_to_nearest(state: &GameState, heads: &[Cell], cell: Cell) -> usize {
    let mut nearest = usize::MAX;
    for &head in heads {
        let (columns, rows) = state.board.gap(head, cell);
        nearest = nearest.min(columns + rows);
    }
    nearest
}

/// The step away that leaves the most room, so that food lures no one into a corner by choice and
/// never into a dead end.
fn way_out(state: &GameState, heads: &[Cell], from: Cell) -> Option<Cell> {
    let board = &state.board;
    let distance = distance_to_nearest(state, heads, from);
    let mut best = None;
    let mut most_exits = 1;
    for to in board.neighbours(from) {
        if !board.is_empty(to) || !state.is_in_field(to) || state.is_plate(to) {
            continue;
        }
        let exits = board.neighbours(to).into_iter().filter(|&next| board.is_open(next)).count();
        if exits > most_exits && distance_to_nearest(state, heads, to) > distance {
            most_exits = exits;
            best = Some(to);
        }
    }
    best
}
