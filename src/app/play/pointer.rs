//! Steering by clicks.

use crate::game::Direction;

/// The turn that a click asks for. `offset` is from the middle of the head to the pointer.
///
/// A click that is nearly straight ahead means going on. Any other turns to its side, since a
/// snake cannot turn back.
pub fn turn_towards(offset: (i32, i32), heading: Direction, cell_side: i32) -> Direction {
    let along = |direction: Direction| {
        let (dx, dy) = direction.delta();
        offset.0 * dx + offset.1 * dy
    };
    let right = heading.clockwise();
    let aside = along(right);
    if along(heading) > 0 && aside.abs() <= cell_side / 2 {
        heading
    } else if aside >= 0 {
        right
    } else {
        right.opposite()
    }
}
