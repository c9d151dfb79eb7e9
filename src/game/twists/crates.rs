//! Food in crates, which open when they are pushed onto their plates.
//!
//! A crate is dealt by pulling it away from its plate, along one straight leg or two, so there is
//! always a short way to push it back with room to turn off beside it.

use super::Twist;
use super::definition::{Definition, Meal, Rescue};
use super::tune::{Instrument, Tune};
use crate::game::board::{
    Board, Cell, Content, Crate, Direction, Item, keeps_ways_open, measure_pushes, ring,
};
use crate::game::collisions::{JudgedMove, JudgedMoves};
use crate::game::events::Event;
use crate::game::seed::Rolls;
use crate::game::state::GameState;
use crate::game::world::World;

/// The plates that are tried before a food is dealt without a crate.
const TRIES: usize = 24;
const LONGEST_LEG: usize = 4;
/// Crates that are dealt again on one tick. Any more wait for the next, which bounds a tick's cost.
const MOST_REDEALT: usize = 2;

pub(super) const TWIST: Definition = Definition {
    name: "crates",
    title: "Crates",
    summary: "Push the crate onto its plate to get at the food.",
    icon: [
        "#########",
        "##.....##",
        "#.#...#.#",
        "#..#.#..#",
        "#...#...#",
        "#..#.#..#",
        "#.#...#.#",
        "##.....##",
        "#########",
    ],
    tune: Tune { instrument: Instrument::Drum, semitones: &[-8], beat_millis: 0, loudness: 30 },
    refuses: &[Twist::Order, Twist::Mirror],
    is_solo_only: false,
    is_ranked: true,
    least_foods: 1,
    weight: 2,
    extra_moves: 8,
    keeps_plain_moves: false,
    rescue: Rescue::Never,
    at_start: Some(make_room),
    before_move: Some(push_crates),
    at_meal: None,
    deal_food: Some(deal_crate),
    after_dealing: Some(check_after_meal),
    when_due: Some(redeal_stuck_crates),
};

fn make_room(world: &mut World) {
    let foods = world.state.rules.foods as usize;
    world.state.crates.reserve_exact(foods);
}

fn push_crates(world: &mut World, moves: &mut JudgedMoves) {
    for (seat, &made) in moves.iter().enumerate() {
        let JudgedMove::Enter(from) = made else { continue };
        let state = &mut world.state;
        let Some(index) = state.crates.iter().position(|waiting| waiting.cell == from) else {
            continue;
        };
        let to = state.board.neighbour(from, state.seats[seat].heading);
        state.board.put(from, Content::Empty);
        state.report(Event::Slid { from, to });
        state.report(Event::Twist { twist: Twist::Crates, cell: to });
        if to == state.crates[index].plate {
            state.crates.remove(index);
            state.board.put(to, Content::Item(Item::Food));
            state.foods.push(to);
            state.report(Event::Appeared { item: Item::Food, cell: to });
        } else {
            state.crates[index].cell = to;
            state.board.put(to, Content::Crate);
        }
        world.set_timer(Twist::Crates, world.state.ticks);
    }
}

/// A new crate or a new block may stand in an older crate's way.
fn check_after_meal(world: &mut World, _: Meal) {
    world.set_timer(Twist::Crates, world.state.ticks);
}

fn redeal_stuck_crates(world: &mut World) {
    let World { state, distances, .. } = world;
    let mut redealt = 0;
    let mut index = 0;
    while index < state.crates.len() && redealt < MOST_REDEALT {
        let waiting = state.crates[index];
        let is_searched_out = measure_pushes(&state.board, distances, waiting);
        let is_lost = is_searched_out || is_jammed(&state.board, waiting.cell);
        if is_lost && !distances.has_reached(waiting.cell) {
            state.crates.remove(index);
            state.withdraw_item(Item::Food, waiting.cell);
            redealt += 1;
        } else {
            index += 1;
        }
    }
    if redealt > 0 {
        world.deal_foods();
        world.set_timer(Twist::Crates, world.state.ticks + 1);
    }
}

/// Whether a crate stands against something. Far from its plate, that is as good as lost.
fn is_jammed(board: &Board, cell: Cell) -> bool {
    board.neighbours(cell).into_iter().any(|next| !board.is_passable(next))
}

fn deal_crate(world: &mut World) -> bool {
    if is_crowded(&world.state) {
        return world.deal_plain_food();
    }
    let mut rolls = world.food_rolls();
    let World { state, distances, .. } = world;
    for _ in 0..TRIES {
        let Some(dealt) = pull_from_a_plate(state, &mut rolls) else { continue };
        if keeps_ways_open(&state.board, distances, &state.living_heads(), dealt.cell) {
            state.board.put(dealt.cell, Content::Crate);
            state.crates.push(dealt);
            state.foods_dealt += 1;
            state.report(Event::Appeared { item: Item::Food, cell: dealt.cell });
            return true;
        }
    }
    world.deal_plain_food()
}

/// With half of the field taken, a body is always in the way of a crate.
fn is_crowded(state: &GameState) -> bool {
    let bodies: u32 = state.snakes().iter().map(|snake| snake.length).sum();
    let taken = bodies as usize + state.blocks.len() + state.skin.len();
    2 * taken >= state.field.size(&state.board)
}

fn pull_from_a_plate(state: &GameState, rolls: &mut Rolls) -> Option<Crate> {
    let board = &state.board;
    let plate = state.field.guess(board, rolls, &|cell| !state.is_plate(cell))?;
    let way = rolls.one_of(&Direction::ALL);
    let mut cell = pull(board, plate, way, 1 + rolls.below(LONGEST_LEG))?;
    // The snake needs room to get round the crate at a corner.
    if ring(board, cell).into_iter().all(|near| board.is_passable(near)) {
        let side = rolls.one_of(&[way.clockwise(), way.clockwise().opposite()]);
        cell = pull(board, cell, side, rolls.below(LONGEST_LEG)).unwrap_or(cell);
    }
    let is_free = cell != plate && board.is_empty(cell) && !state.is_plate(cell);
    if !is_free || !state.is_in_field(cell) || state.is_just_ahead(cell) {
        return None;
    }
    Some(Crate { cell, plate })
}

/// Where a crate ends up after `moves` pulls, if its leg and the cell to push from are clear, with
/// a clear lane all along one side.
fn pull(board: &Board, start: Cell, way: Direction, moves: usize) -> Option<Cell> {
    let mut has_right_lane = true;
    let mut has_left_lane = true;
    let mut end = start;
    let mut cell = start;
    for pulled in 0..=moves + 1 {
        if !board.is_passable(cell) {
            return None;
        }
        has_right_lane &= board.is_passable(board.neighbour(cell, way.clockwise()));
        has_left_lane &= board.is_passable(board.neighbour(cell, way.clockwise().opposite()));
        if pulled == moves {
            end = cell;
        }
        cell = board.neighbour(cell, way);
    }
    if has_right_lane || has_left_lane { Some(end) } else { None }
}
