//! The two can only go where both have floor, which on an uneven board is less than the field. So
//! whatever is dealt out of their joint reach is moved into it before anyone sees it.

use crate::game::board::{Cell, Content, Direction, DistanceMap, Item, OUTSIDE, Pickup};
use crate::game::events::Event;
use crate::game::state::{GameState, NEVER};
use crate::game::twists::Twist;
use crate::game::world::World;

/// The search of the pair's reach stops after this many cells, which bounds a tick's cost.
pub(super) const SEARCHED_CELLS: usize = 1700;

/// Where each move takes the first head from `cell`, or `OUTSIDE` if it would be the end of either
/// snake or part them.
pub(super) fn joint_moves(state: &GameState, cell: Cell) -> [Cell; 4] {
    let board = &state.board;
    let twin = state.twin_cell(cell);
    let mut moves = [OUTSIDE; 4];
    for way in Direction::ALL {
        let next = board.neighbour(cell, way);
        let twin_next = board.neighbour(twin, way.opposite());
        let meets = next == twin_next || next == twin;
        if meets || !board.is_floor(next) || !board.is_floor(twin_next) {
            continue;
        }
        if board.portals().is_empty() || state.twin_cell(next) == twin_next {
            moves[way as usize] = next;
        }
    }
    moves
}

/// Finds the cells that the first head can get to and away from. If all that it can get to is dead
/// ends, those have to do.
pub(super) fn measure_joint_reach(state: &GameState, distances: &mut DistanceMap) -> JointReach {
    let onward = |cell| joint_moves(state, cell);
    distances.start_from(&[state.seats[0].head]);
    let is_whole = distances.spread(SEARCHED_CELLS, onward, |_, _, _| true);
    distances.forget_dead_ends(&onward);
    if !distances.cells().is_empty() {
        return if is_whole { JointReach::Loops } else { JointReach::BeyondTheSearch };
    }
    distances.start_from(&[state.seats[0].head]);
    distances.spread(SEARCHED_CELLS, onward, |_, _, _| true);
    JointReach::DeadEnds
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum JointReach {
    DeadEnds,
    Loops,
    BeyondTheSearch,
}

pub(super) fn keep_items_in_reach(world: &mut World) {
    world.set_timer(Twist::Mirror, world.state.ticks + 1);
    let World { state, distances, .. } = world;
    let has_news = !state.events().is_empty() || has_used_portal(state);
    if !has_news || state.living_heads().len() < 2 {
        return;
    }
    // Far from the heads on a huge level, one food that is certainly in reach is enough.
    let is_huge =
        needs_search(state) && measure_joint_reach(state, distances) == JointReach::BeyondTheSearch;
    let mut has_certain_food = state.foods.iter().any(|&food| is_in_reach(state, distances, food));
    for index in (0..state.pickups.len()).rev() {
        let Pickup { item, cell, .. } = state.pickups[index];
        let may_stay = is_huge && has_floor_opposite(state, cell);
        if !may_stay && !is_in_reach(state, distances, cell) {
            state.pickups.remove(index);
            state.withdraw_item(item, cell);
        }
    }
    let mut has_room = true;
    for index in (0..state.foods.len()).rev() {
        let food = world.state.foods[index];
        let may_stay = is_huge && has_certain_food && has_floor_opposite(&world.state, food);
        if may_stay || is_in_reach(&world.state, &world.distances, food) {
            continue;
        }
        let mut place = if has_room { place_in_reach(world) } else { None };
        if place.is_none() && !world.state.skin.is_empty() {
            world.state.remove_skin(NEVER);
            place = place_in_reach(world);
        }
        has_room = place.is_some();
        has_certain_food |= has_room;
        move_food(&mut world.state, index, place);
    }
}

/// A large board without a level is open enough to judge each cell and its opposite alone.
fn needs_search(state: &GameState) -> bool {
    state.rules.level.is_some() || state.board.area() <= SEARCHED_CELLS
}

fn place_in_reach(world: &World) -> Option<Cell> {
    let World { state, distances, .. } = world;
    let GameState { board, field, .. } = state;
    let mut rolls = world.food_rolls();
    let mut suits = |cell| is_in_reach(state, distances, cell);
    if let Some(cell) = field.guess(board, &mut rolls, &suits) {
        return Some(cell);
    }
    if !needs_search(state) {
        return field.scan(board, &mut rolls, &mut suits);
    }
    let (nearer, farther) = distances.cells().split_at(rolls.below(distances.cells().len()));
    let mut reached = farther.iter().chain(nearer).copied();
    reached.find(|&cell| board.is_empty(cell) && state.is_in_field(cell))
}

fn has_used_portal(state: &GameState) -> bool {
    state.snakes().iter().any(|snake| {
        let behind = state.board.beside(snake.head, snake.moved.opposite().delta());
        state.board.content(behind) == Content::Portal
    })
}

/// Whether either head can get to `cell` and away again.
fn is_in_reach(state: &GameState, distances: &DistanceMap, cell: Cell) -> bool {
    if !needs_search(state) {
        return has_floor_opposite(state, cell);
    }
    distances.has_reached(cell) || distances.has_reached(state.twin_cell(cell))
}

fn has_floor_opposite(state: &GameState, cell: Cell) -> bool {
    let twin = state.twin_cell(cell);
    twin != cell && state.board.is_floor(twin)
}

/// With no `place` to go, a food is taken away: the pair need fill only what it can reach. On a
/// level the food stays, since a portal may yet bring it within reach.
fn move_food(state: &mut GameState, index: usize, place: Option<Cell>) {
    let food = state.foods[index];
    if let Some(cell) = place {
        state.withdraw_item(Item::Food, food);
        state.board.put(cell, Content::Item(Item::Food));
        state.foods[index] = cell;
        state.foods_dealt += 1;
        state.report(Event::Appeared { item: Item::Food, cell });
    } else if state.rules.level.is_none() {
        state.withdraw_item(Item::Food, food);
        state.foods.remove(index);
    }
}
