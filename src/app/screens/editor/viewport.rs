//! Which part of a large grid is in view.

use crate::app::editor::Point;
use crate::draw::{BoardLayout, Rect};
use crate::game::LevelGrid;

/// Zooming in stops once a cell has this many pixels.
const LARGE_CELL: i32 = 28;
const FRAME_ROOM: i32 = 22;

#[derive(Clone, Copy)]
pub struct Viewport {
    /// Each step doubles the size.
    steps: i32,
    /// The cell in the middle, as far as the grid's edges allow.
    pub centre: Point,
}

impl Viewport {
    pub fn whole(centre: Point) -> Self {
        Self { steps: 0, centre }
    }

    /// `cell_side` is the present one, in pixels.
    pub fn zoom(&mut self, steps: i32, cell_side: i32, centre: Point) {
        if steps < 0 || cell_side < LARGE_CELL {
            self.steps = (self.steps + steps).max(0);
            self.centre = centre;
        }
    }

    /// Where the grid lies. It may reach beyond `window`, which is in pixels.
    pub fn layout(&self, window: Rect, grid: &LevelGrid) -> BoardLayout {
        let fit = |area| BoardLayout::fit_size(area, grid.width(), grid.height());
        let mut large = window.centred(window.width << self.steps, window.height << self.steps);
        if fit(large).cell == 1 {
            // The frame may be cut off, if that gives each cell a second pixel.
            large = large.inset(-FRAME_ROOM, -FRAME_ROOM);
        }
        let centred = fit(large);
        let cell = centred.cell_area((self.centre.1 * grid.width() + self.centre.0) as u16);
        let middle = window.centred(cell.width, cell.height);
        let slack_x = (centred.frame.width - window.width).max(0) / 2;
        let slack_y = (centred.frame.height - window.height).max(0) / 2;
        let dx = (middle.x - cell.x).clamp(-slack_x, slack_x);
        let dy = (middle.y - cell.y).clamp(-slack_y, slack_y);
        fit(large.shifted(dx, dy))
    }
}
