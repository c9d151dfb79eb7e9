//! The opening position: the board, and where each snake starts on it.

use super::board::{Board, Cell, Direction, DistanceMap, Field, MAX_SNAKES, OUTSIDE};
use super::level::StartingPlace;
use super::rules::{Rules, Start};
use super::seed::{RollPurpose, Seed};
use super::snake::Snake;
use super::state::GameState;

/// The free run that is wanted ahead of a start that a level does not mark.
pub(super) const RUNWAY: usize = 4;

#[inline]
pub(super) fn opening_state(rules: &Rules, seed: Seed) -> GameState {
    let Some(level) = &rules.level else {
        let board = Board::new(rules.width, rules.height, rules.wrap);
        let mut state = GameState::empty(rules, board);
        if rules.snakes() == 1 {
            let head = solo_head(&state.board, rules.start, seed);
            lay_snakes(&mut state, &[StartingPlace { head, heading: Direction::Right }]);
        } else {
            let places = symmetric_places(&state.board);
            lay_snakes(&mut state, &places[..rules.snakes()]);
        }
        return state;
    };
    let mut state = GameState::empty(rules, level.grid().board());
    let places = level_places(&state.board, level.starts(), rules.snakes());
    lay_snakes(&mut state, &places);
    state.field = Field::around(&state.board, &state.living_heads());
    state
}

fn solo_head(board: &Board, start: Start, seed: Seed) -> Cell {
    match start {
        Start::At(x, y) => board.cell_at(x, y),
        Start::Random => seed.rolls(RollPurpose::Start, 0).below(board.area()) as Cell,
    }
}

/// The first two are a half turn apart, and the other two are their mirror images.
pub(super) fn symmetric_places(board: &Board) -> [StartingPlace; MAX_SNAKES] {
    let left = (board.width() - 1) / 4;
    let top = (board.height() - 1) / 4;
    let right = board.width() - 1 - left;
    let bottom = board.height() - 1 - top;
    [
        StartingPlace { head: board.cell_at(left, top), heading: Direction::Right },
        StartingPlace { head: board.cell_at(right, bottom), heading: Direction::Left },
        StartingPlace { head: board.cell_at(right, top), heading: Direction::Left },
        StartingPlace { head: board.cell_at(left, bottom), heading: Direction::Right },
    ]
}

/// The level's own starts, then as many more as are needed, each far from the others and with
/// room ahead.
fn level_places(board: &Board, marked: &[StartingPlace], count: usize) -> Vec<StartingPlace> {
    let mut places = marked[..count.min(marked.len())].to_vec();
    if places.len() == count {
        return places;
    }
    let mut heads: Vec<Cell> = places.iter().map(|place| place.head).collect();
    let field = Field::around(board, &heads);
    let mut distances = DistanceMap::new(board.area());
    while places.len() < count {
        distances.measure(board, &heads, |cell| board.is_floor(cell));
        let vacant = field.cells(board).filter(|cell| !heads.contains(cell));
        let candidates =
            vacant.flat_map(|head| Direction::ALL.map(|heading| StartingPlace { head, heading }));
        let merit =
            |&place: &StartingPlace| (runway(board, &field, place), distances.moves_to(place.head));
        let best = candidates.max_by_key(merit).expect("a field has a cell for every snake");
        places.push(best);
        heads.push(best.head);
    }
    places
}

/// The cells of field straight ahead, up to [`RUNWAY`].
pub(super) fn runway(board: &Board, field: &Field, place: StartingPlace) -> usize {
    let mut cell = place.head;
    for moves in 0..RUNWAY {
        cell = board.neighbour(cell, place.heading);
        if !field.contains(board, cell) {
            return moves;
        }
    }
    RUNWAY
}

/// Puts a snake on each of `places`. Where they are unequal, the seats move round them from one
/// round of a match to the next.
pub(super) fn lay_snakes(state: &mut GameState, places: &[StartingPlace]) {
    let count = places.len();
    let rotation = if state.rules.starts_are_equal() { 0 } else { state.rules.round as usize };
    let seat_at = |index: usize| (index + count - rotation % count) % count;
    for (index, &StartingPlace { head, heading }) in places.iter().enumerate() {
        let seat = seat_at(index);
        let mut snake =
            Snake { head, heading, moved: heading, seat: seat as u8, ..Snake::default() };
        state.board.add_trail(snake.seat);
        snake.extend_tail(&mut state.board, head);
        state.seats[seat] = snake;
    }
    // Bodies are laid by place, so a cell that two could use does not go to the lower seat.
    for index in 0..count {
        lay_body(&mut state.board, &mut state.seats[seat_at(index)], state.rules.length);
    }
    state.seats_taken = count;
}

/// Lays a row behind the head as far as it fits. The rest is owed, and unrolls.
fn lay_body(board: &mut Board, snake: &mut Snake, length: u32) {
    while snake.length < length {
        let behind = board.beside(snake.tail, snake.heading.opposite().delta());
        if behind == OUTSIDE || board.distance(snake.tail, behind) != 1 || !board.is_empty(behind) {
            break;
        }
        snake.extend_tail(board, behind);
    }
    snake.owed = length - snake.length;
}
