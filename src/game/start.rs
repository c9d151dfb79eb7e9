//! The opening position: the board, and where each snake starts on it.

use super::board::{DistanceMap, Field};
use super::seed::{Purpose, Seed};
use super::{Board, Cell, Direction, GameState, OUTSIDE, Rules, Snake, Start};

/// A head and its heading.
pub type Seat = (Cell, Direction);

/// The free run that is wanted ahead of a start that a level does not mark.
const RUNWAY: usize = 4;

pub fn opening_state(rules: &Rules, dice: Seed) -> GameState {
    let board = match &rules.level {
        Some(level) => level.board(),
        None => Board::new(rules.width, rules.height, rules.wrap),
    };
    let starts = match &rules.level {
        Some(level) => level_seats(&board, level.starts(), rules.snakes()),
        None if rules.snakes() > 1 => mirrored_seats(&board)[..rules.snakes()].to_vec(),
        None => vec![(solo_head(&board, rules.start, dice), Direction::Right)],
    };
    let rotation =
        if rules.starts_are_symmetric() { 0 } else { rules.round as usize % starts.len() };
    let seat_at = |place: usize| (place + starts.len() - rotation) % starts.len();
    let mut state = GameState::empty(board, rules.growth);
    for (place, &(head, heading)) in starts.iter().enumerate() {
        state.board.put_head(head, seat_at(place), heading);
    }
    // Bodies are laid by place, so a cell that two could use does not go to the lower seat.
    for (place, &start) in starts.iter().enumerate() {
        let seat = seat_at(place);
        state.seats[seat] = lay_body(&mut state.board, seat, start, rules.length);
    }
    state.seats_taken = starts.len();
    state
}

fn solo_head(board: &Board, start: Start, dice: Seed) -> Cell {
    match start {
        Start::At(x, y) => board.cell_at(x, y),
        Start::Random => dice.rolls(Purpose::Start, 0).below(board.area()) as Cell,
    }
}

/// The first two are a half turn apart, and the other two are their mirror images.
fn mirrored_seats(board: &Board) -> [Seat; 4] {
    let (left, top) = ((board.width() - 1) / 4, (board.height() - 1) / 4);
    let (right, bottom) = (board.width() - 1 - left, board.height() - 1 - top);
    [
        (board.cell_at(left, top), Direction::Right),
        (board.cell_at(right, bottom), Direction::Left),
        (board.cell_at(right, top), Direction::Left),
        (board.cell_at(left, bottom), Direction::Right),
    ]
}

/// The level's own starts, then as many more as are needed, each far from the others and with
/// room ahead.
fn level_seats(board: &Board, marked: &[Seat], count: usize) -> Vec<Seat> {
    let mut seats = marked[..count.min(marked.len())].to_vec();
    if seats.len() == count {
        return seats;
    }
    let mut heads: Vec<Cell> = seats.iter().map(|&(head, _)| head).collect();
    let (field, mut distances) = (Field::around(board, &heads), DistanceMap::default());
    while seats.len() < count {
        distances.measure(board, &heads, |cell| board.is_floor(cell));
        let runway = |(head, way): Seat| {
            let onward = |&cell: &Cell| {
                Some(board.neighbour(cell, way)).filter(|&next| field.contains(next))
            };
            std::iter::successors(Some(head), onward).skip(1).take(RUNWAY).count()
        };
        let vacant = field.cells().iter().filter(|cell| !heads.contains(cell));
        let candidates = vacant.flat_map(|&cell| Direction::ALL.map(|way| (cell, way)));
        let best = candidates.max_by_key(|&seat| (runway(seat), distances.distance(seat.0)));
        let (head, heading) = best.expect("a level's field has a cell for every snake");
        seats.push((head, heading));
        heads.push(head);
    }
    seats
}

/// Lays a row behind the head as far as it fits; the rest is owed, and unrolls.
fn lay_body(board: &mut Board, seat: usize, (head, heading): Seat, wanted: u32) -> Snake {
    let (mut tail, mut length) = (head, 1);
    while length < wanted {
        let behind = board.beside(tail, heading.opposite().delta());
        if behind == OUTSIDE || board.distance(tail, behind) != 1 || !board.is_empty(behind) {
            break;
        }
        board.put_head(behind, seat, heading);
        board.mark_exit(behind, heading, tail);
        (tail, length) = (behind, length + 1);
    }
    Snake { head, tail, heading, moved: heading, length, owed: wanted - length, ..Snake::default() }
}
