//! Where something solid can stand without spoiling the field.

use super::cell::Cell;
use super::content::Content;
use super::distance_map::DistanceMap;
use super::field::Field;
use super::grid::Board;
use super::items::Item;

/// The eight cells around a cell, clockwise.
const RING: [(i32, i32); 8] =
    [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];
/// The places of the four neighbours in the ring.
const RING_SIDES: [usize; 4] = [0, 2, 4, 6];

// These two bound the cost of a meal on any board. Replays depend on them.

/// How far from a block the loop round it may stray.
const LOOP_REACH: usize = 8;
/// The cells that are searched for a way round something that will not stay.
const DETOUR_CELLS: usize = 200;

pub(crate) fn ring(board: &Board, cell: Cell) -> [Cell; 8] {
    RING.map(|step| board.beside(cell, step))
}

/// Whether the ring round `cell` is all field.
pub(crate) fn is_in_the_open(board: &Board, field: &Field, cell: Cell) -> bool {
    RING.iter().all(|&step| field.contains(board, board.beside(cell, step)))
}

/// Whether `cell` can be closed for good: its neighbours all lie on one loop that avoids it.
/// Whatever went through the cell then has two ways round, so closing it makes no dead end, no cut,
/// and no room with a single door.
pub(crate) fn can_spare(board: &Board, distances: &mut DistanceMap, cell: Cell) -> bool {
    if is_beside_portal(board, cell) {
        return false;
    }
    // The neighbours must lie on one arc of floor in the ring, whose ends meet some other way.
    let ring = ring(board, cell);
    let is_floor = |place: usize| board.is_floor(ring[place % RING.len()]);
    let mut arc_start = None;
    let mut arc_end = None;
    for side in RING_SIDES {
        if !is_floor(side) {
            continue;
        }
        if !(is_floor(side + 7) && is_floor(side + 6)) {
            if arc_start.is_some() {
                return false;
            }
            arc_start = Some(ring[side]);
        }
        if !(is_floor(side + 1) && is_floor(side + 2)) {
            arc_end = Some(ring[side]);
        }
    }
    let (Some(start), Some(end)) = (arc_start, arc_end) else {
        return true;
    };
    let is_outside_ring =
        |next| !ring.contains(&next) && (1..=LOOP_REACH).contains(&board.distance(cell, next));
    distances.measure(board, &[start], |next| {
        board.is_floor(next) && (next == end || is_outside_ring(next))
    });
    distances.has_reached(end)
}

/// Whoever entered the portal's other end would run into this cell unwarned.
fn is_beside_portal(board: &Board, cell: Cell) -> bool {
    RING_SIDES.iter().any(|&side| board.content(board.beside(cell, RING[side])) == Content::Portal)
}

/// Whether `cell` can be closed for a while, given the crates and locked foods that are out now:
/// there is a way round it, and it leaves no food and none of `heads` in a dead end.
pub(crate) fn keeps_ways_open(
    board: &Board,
    distances: &mut DistanceMap,
    heads: &[Cell],
    cell: Cell,
) -> bool {
    if is_beside_portal(board, cell) {
        return false;
    }
    let is_way = |next| next != cell && board.is_passable(next);
    let neighbours = board.neighbours(cell);
    for next in neighbours {
        if board.is_floor(next) && dead_end_matters(board, heads, cell, next) {
            return false;
        }
    }
    let ways = neighbours.into_iter().filter(|&next| is_way(next));
    if ways.clone().count() < 2 {
        return false;
    }
    if ring(board, cell).into_iter().all(is_way) {
        return true;
    }
    distances.start_from(&[]);
    if let Some(first) = ways.clone().next() {
        distances.add_start(first);
    }
    distances.spread(DETOUR_CELLS, |from| board.neighbours(from), |_, to, _| is_way(to));
    ways.into_iter().all(|next| distances.has_reached(next))
}

/// Whether closing `closed` makes a dead end, starting at `first`, that holds a food or a head or
/// is too long to see out of.
fn dead_end_matters(board: &Board, heads: &[Cell], closed: Cell, first: Cell) -> bool {
    let mut previous = closed;
    let mut cell = first;
    for _ in 0..LOOP_REACH {
        let is_exit = |&next: &Cell| next != previous && next != closed && board.is_passable(next);
        let mut exits = board.neighbours(cell).into_iter().filter(is_exit);
        let first_exit = exits.next();
        if exits.next().is_some() {
            return false;
        }
        let holds_food = matches!(
            board.content(cell),
            Content::Item(Item::Food) | Content::LockedFood | Content::Crate
        );
        match first_exit {
            Some(next) if !holds_food && !heads.contains(&cell) => {
                previous = cell;
                cell = next;
            }
            _ => return true,
        }
    }
    true
}
