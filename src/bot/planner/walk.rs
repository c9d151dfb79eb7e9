//! The route that always exists: along a cycle through all cells, laid as the head goes.
//!
//! The walk pretends that the tail stays put. Each lawful move leaves a body that extends to a
//! full cycle, whose next move is lawful in turn. So whichever exits it takes, it cannot get stuck
//! before it has covered every free cell, and it is free to take the one that is nearer to food.

use super::distances::Distances;
use super::lanes::Lanes;
use super::timetable::{self, Timetable};
use crate::game::{Cell, GameState};

/// Fills the empty `route`, last cell first, and uses up `timetable`.
pub fn lay(
    lanes: &Lanes,
    timetable: &mut Timetable,
    distances: &mut Distances,
    state: &GameState,
    route: &mut Vec<Cell>,
) {
    distances.measure(lanes, |from, to, _| {
        lanes.exit_between(from, to).is_some_and(|exit| timetable.is_open(exit))
    });
    while let Some(cell) = next_cell(lanes, timetable, distances) {
        timetable.extend(lanes, cell);
        route.push(cell);
        if distances.is_food(cell) {
            route.reverse();
            return;
        }
    }
    // The cycle goes on where the body is now, which matters if it lies on the food's twin.
    for cell in timetable::body(lanes, state) {
        route.push(cell);
        if distances.is_food(cell) {
            break;
        }
    }
    route.reverse();
}

/// `None` once every free cell is covered.
fn next_cell(lanes: &Lanes, timetable: &Timetable, distances: &Distances) -> Option<Cell> {
    let open_exits = lanes.exits(timetable.head()).filter(|exit| timetable.is_open(exit));
    let nearest = open_exits.min_by_key(|exit| distances.of(exit.to))?;
    Some(nearest.to)
}
