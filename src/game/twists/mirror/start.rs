//! Where the mirror image starts.

use super::joint_reach::{JointReach, SEARCHED_CELLS, joint_moves, measure_joint_reach};
use crate::game::board::{Cell, DistanceMap, OUTSIDE};
use crate::game::level::StartingPlace;
use crate::game::start::{RUNWAY, lay_snakes, runway, symmetric_places};
use crate::game::state::GameState;
use crate::game::twists::Twist;
use crate::game::world::World;

/// On a level, the twin's start is the best of this many cells near the opposite one.
const STARTS_TRIED: usize = 120;

pub(super) fn add_twin(world: &mut World) {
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

/// The start nearest to the opposite cell that has room ahead and lets the pair reach most of the
/// level, or else the best of those tried.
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
    let enough = state.field.size(&state.board).min(SEARCHED_CELLS) * 2 / 3;
    let mut best = opposite;
    let mut best_merit = None;
    for &distance_and_cell in nearest.iter().take(STARTS_TRIED) {
        let place = StartingPlace { head: distance_and_cell as Cell, ..opposite };
        state.seats[1].head = place.head;
        let kind = measure_joint_reach(state, distances).min(JointReach::Loops);
        let mut room_ahead = runway(&state.board, &state.field, place);
        if state.board.distance(own.head, place.head) <= 2 {
            room_ahead = 0;
        }
        let reach = distances.cells().len().min(enough);
        let merit = Some((kind, room_ahead.min(joint_runway(state, own)), reach));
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
