//! Changing the size of a grid.

use crate::game::{LevelGrid, Mark};

/// Columns and rows come and go just inside the right and bottom edges, so a border stays one.
pub fn resized(old: &LevelGrid, width: usize, height: usize) -> LevelGrid {
    let mut new = LevelGrid::new(width, height);
    for y in 0..height {
        for x in 0..width {
            let column = source(x, width, old.width());
            let row = source(y, height, old.height());
            let mark = old.get(column.unwrap_or(old.width() - 2), row.unwrap_or(old.height() - 2));
            let is_on_edge = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            if (column.is_some() && row.is_some()) || (is_on_edge && mark == Mark::Wall) {
                new.set(x, y, mark);
            }
        }
    }
    new
}

/// The old column or row that a new one is, unless it has been added.
fn source(index: usize, new_count: usize, old_count: usize) -> Option<usize> {
    if index == new_count - 1 {
        Some(old_count - 1)
    } else if index < old_count - 1 {
        Some(index)
    } else {
        None
    }
}
