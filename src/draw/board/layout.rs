//! Where a board and its cells lie on the canvas.

use crate::draw::raster::canvas::Rect;
use crate::game::{Cell, GameState};

/// The frame's thickness and the margin around it, in units.
const FRAME: i32 = 3;
const MARGIN: i32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardLayout {
    /// All of the room that was given. The painter fills it.
    pub area: Rect,
    /// The board with the frame around it.
    pub frame: Rect,
    /// The cells alone.
    pub board: Rect,
    /// The side of a cell, in pixels.
    pub cell: i32,
    columns: i32,
}

impl BoardLayout {
    /// The largest board that fits in the middle of `area`.
    pub fn fit(area: Rect, state: &GameState) -> Self {
        let unit = area.width.min(area.height) / 250;
        Self::fit_in_units(area, state, unit.max(1))
    }

    /// As `fit`, with a frame that is measured in `unit`s of pixels.
    pub fn fit_in_units(area: Rect, state: &GameState, unit: i32) -> Self {
        let columns = state.board.width() as i32;
        let rows = state.board.height() as i32;
        let border = (FRAME + MARGIN) * unit;
        let room = area.inset(border, border);
        let cell = (room.width / columns).min(room.height / rows).max(1);
        let board = area.centred(columns * cell, rows * cell);
        let frame = board.inset(-FRAME * unit, -FRAME * unit);
        Self { area, frame, board, cell, columns }
    }

    pub fn cell_area(&self, cell: Cell) -> Rect {
        let x = self.board.x + i32::from(cell) % self.columns * self.cell;
        let y = self.board.y + i32::from(cell) / self.columns * self.cell;
        Rect::new(x, y, self.cell, self.cell)
    }

    /// The cell under a point of the canvas.
    pub fn cell_at(&self, point: (i32, i32)) -> Option<Cell> {
        if !self.board.contains(point) {
            return None;
        }
        let column = (point.0 - self.board.x) / self.cell;
        let row = (point.1 - self.board.y) / self.cell;
        Some((row * self.columns + column) as Cell)
    }

    pub(super) fn unit(&self) -> i32 {
        (self.board.x - self.frame.x) / FRAME
    }
}
