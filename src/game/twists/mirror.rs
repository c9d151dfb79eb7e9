//! A second snake that makes the opposite of each move.
//!
//! The two can only go where both have floor, which on an uneven board is less than the field. So
//! whatever is dealt out of their joint reach is moved into it before anyone sees it.

use super::Twist;
use super::definition::Definition;
use super::tune::{Instrument, Tune};
use crate::game::board::{Cell, Content, Direction, DistanceMap, Item, OUTSIDE};
use crate::game::events::Event;
use crate::game::level::StartingPlace;
use crate::game::start::{RUNWAY, lay_snakes, runway, symmetric_places};
use crate::game::state::GameState;
use crate::game::world::World;

/// The search of the pair's reach stops after this many cells, which bounds a tick's cost.
const SEARCHED_CELLS: usize = 2500;
/// On a level, the twin's start is the best of this many cells near the opposite one.
const STARTS_TRIED: usize = 120;

pub(super) const TWIST: Definition = Definition {
    name: "mirror",
    title: "Mirror",
    summary: "A second snake makes the opposite of your every move.",
    icon: [
        "....#....",
        "....#....",
        "#...#...#",
        "##..#..##",
        "###.#.###",
        "##..#..##",
        "#...#...#",
        "....#....",
        "....#....",
    ],
    tune: Tune {
        instrument: Instrument::Marimba,
        semitones: &[0, 7, 12, 7, 0],
        beat_millis: 70,
        loudness: 45,
    },
    refuses: &[Twist::Portals],
    is_solo_only: true,
    is_ranked: true,
    least_foods: 1,
    weight: 3,
    extra_moves: 0,
    keeps_plain_moves: false,
    at_start: Some(add_twin),
    before_move: None,
    at_meal: None,
    deal_food: None,
    after_dealing: None,
    when_due: Some(keep_items_in_reach),
};

fn add_twin(world: &mut World) {
    let World { state, distances, .. } = world;
    let first = &mut state.seats[0];
    let own = StartingPlace { head: first.head, heading: first.heading };
    first.shorten_to(&mut state.board, 0);
    state.has_twin = true;
    let places = if state.rules.level.is_some() {
        [own, place_on_level(state, distances, own)]
    } else {
        places_on_open_board(state, own)
    };
    lay_snakes(state, &places);
    // With equal bodies, a turn that is open to one is never straight back for the other.
    let length = state.seats[0].length.min(state.seats[1].length);
    for snake in &mut state.seats[..2] {
        snake.owed += snake.length - length;
        snake.shorten_to(&mut state.board, length);
    }
    world.set_timer(Twist::Mirror, 0);
}

fn opposite_place(state: &GameState, own: StartingPlace) -> StartingPlace {
    let last_cell = state.board.area() as Cell - 1;
    StartingPlace { head: last_cell - own.head, heading: own.heading.opposite() }
}

/// Two snakes in the middle row face each other, so they move apart unless they are far apart.
fn places_on_open_board(state: &GameState, own: StartingPlace) -> [StartingPlace; 2] {
    let twin = opposite_place(state, own);
    let (own_x, own_y) = state.board.xy(own.head);
    let (twin_x, twin_y) = state.board.xy(twin.head);
    if own_y == twin_y && own_x + 2 * RUNWAY > twin_x {
        let [first, second, ..] = symmetric_places(&state.board);
        return [first, second];
    }
    [own, twin]
}

/// The start with room ahead from which the pair can reach the most. Of equals, it is the one
/// nearest to the opposite cell, so on a level that is the same upside down it is that very cell.
fn place_on_level(
    state: &mut GameState,
    distances: &mut DistanceMap,
    own: StartingPlace,
) -> StartingPlace {
    let opposite = opposite_place(state, own);
    let mut nearest = Vec::new();
    for cell in state.field.cells(&state.board).filter(|&cell| cell != own.head) {
        nearest.push(state.board.distance(cell, opposite.head) << Cell::BITS | usize::from(cell));
    }
    nearest.sort_unstable();
    let mut best = opposite;
    let mut best_merit = None;
    for &distance_and_cell in nearest.iter().take(STARTS_TRIED) {
        let place = StartingPlace { head: distance_and_cell as Cell, ..opposite };
        state.seats[1].head = place.head;
        measure_joint_reach(state, distances);
        let mut room_ahead = runway(&state.board, &state.field, place);
        if state.board.distance(own.head, place.head) <= 2 {
            room_ahead = 0;
        }
        let reach = distances.cells().len().min(SEARCHED_CELLS / 2);
        let merit = Some((reach > 0, room_ahead.min(joint_runway(state, own)), reach));
        if merit > best_merit {
            best_merit = merit;
            best = place;
        }
    }
    best
}

fn joint_runway(state: &GameState, own: StartingPlace) -> usize {
    let mut cell = own.head;
    for moves in 0..RUNWAY {
        cell = joint_moves(state, cell)[own.heading as usize];
        if cell == OUTSIDE {
            return moves;
        }
    }
    RUNWAY
}

/// Where each move takes the first head from `cell`, or `OUTSIDE` if it would be the end of either
/// snake or part them.
fn joint_moves(state: &GameState, cell: Cell) -> [Cell; 4] {
    let board = &state.board;
    let twin = state.twin_cell(cell);
    Direction::ALL.map(|way| {
        let next = board.neighbour(cell, way);
        let twin_next = board.neighbour(twin, way.opposite());
        let is_clear = board.is_passable(next) && board.is_passable(twin_next);
        let meets = next == twin_next || next == twin;
        if is_clear && !meets && state.twin_cell(next) == twin_next { next } else { OUTSIDE }
    })
}

/// Finds the cells that the first head can get to and away from.
fn measure_joint_reach(state: &GameState, distances: &mut DistanceMap) {
    distances.start_from(&[state.seats[0].head]);
    distances.spread(SEARCHED_CELLS, |cell| joint_moves(state, cell), |_, _, _| true);
    distances.forget_dead_ends(&|cell| joint_moves(state, cell));
}

fn keep_items_in_reach(world: &mut World) {
    world.set_timer(Twist::Mirror, world.state.ticks + 1);
    let state = &world.state;
    let has_news = !state.events().is_empty() || has_used_portal(state);
    if !has_news || state.living_heads().len() < 2 {
        return;
    }
    // A large board without a level is open enough to judge each cell by its own neighbours.
    let is_searched = state.rules.level.is_some() || state.board.area() <= SEARCHED_CELLS;
    if is_searched {
        measure_joint_reach(state, &mut world.distances);
    }
    for index in (0..world.state.pickups.len()).rev() {
        let pickup = world.state.pickups[index];
        if !is_in_reach(world, is_searched, pickup.cell) {
            world.state.pickups.remove(index);
            world.state.withdraw_item(pickup.item, pickup.cell);
        }
    }
    for index in (0..world.state.foods.len()).rev() {
        let food = world.state.foods[index];
        let is_in_reach = |cell| is_in_reach(world, is_searched, cell);
        if !world.state.board.is_open(food) || is_in_reach(food) {
            continue;
        }
        let GameState { board, field, .. } = &world.state;
        let mut rolls = world.food_rolls();
        let mut place = field.guess(board, &mut rolls, &is_in_reach);
        if place.is_none() && is_searched {
            let reached = world.distances.cells().iter().copied();
            place = reached.rev().find(|&cell| board.is_empty(cell));
        } else if place.is_none() {
            place = field.scan(board, &mut rolls, &mut |cell| is_in_reach(cell));
        }
        move_food(&mut world.state, index, place);
    }
}

fn has_used_portal(state: &GameState) -> bool {
    state.snakes().iter().any(|snake| {
        let behind = state.board.beside(snake.head, snake.moved.opposite().delta());
        state.board.content(behind) == Content::Portal
    })
}

/// Whether either head can get to `cell` and away again.
fn is_in_reach(world: &World, is_searched: bool, cell: Cell) -> bool {
    let twin = world.state.twin_cell(cell);
    if is_searched {
        return world.distances.has_reached(cell) || world.distances.has_reached(twin);
    }
    if twin == cell || !world.state.board.is_passable(twin) {
        return false;
    }
    joint_moves(&world.state, cell).into_iter().filter(|&next| next != OUTSIDE).count() > 1
}

/// With no `place` to go, a food stays, unless it is on the one cell where the heads would meet.
/// That cell need not be filled to win.
fn move_food(state: &mut GameState, index: usize, place: Option<Cell>) {
    let food = state.foods[index];
    if let Some(cell) = place {
        state.withdraw_item(Item::Food, food);
        state.board.put(cell, Content::Item(Item::Food));
        state.foods[index] = cell;
        state.foods_dealt += 1;
        state.report(Event::Appeared { item: Item::Food, cell });
    } else if state.twin_cell(food) == food && state.edible_foods().count() == state.foods.len() {
        state.withdraw_item(Item::Food, food);
        state.foods.remove(index);
    }
}
