//! Where a board and its cells lie on the canvas.

use crate::draw::raster::rect::Rect;
use crate::game::{Cell, GameState};

/// Below this many pixels to a cell, round shapes and faces are only a blur.
pub const DETAIL_PIXELS: i32 = 7;

/// The memory for painting a snake grows with the square of this.
pub const LARGEST_CELL: i32 = 200;

/// The frame is one of so many parts of the board's shorter side.
const FRAME_PARTS: i32 = 31;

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
    pub(super) columns: i32,
    pub(super) rows: i32,
}

impl BoardLayout {
    /// The largest board that fits in the middle of `area`.
    pub fn fit(area: Rect, state: &GameState) -> Self {
        Self::fit_size(area, state.board.width(), state.board.height())
    }

    pub fn fit_size(area: Rect, columns: usize, rows: usize) -> Self {
        let columns = columns.max(1) as i32;
        let rows = rows.max(1) as i32;
        let shorter_side = area.square().width;
        // A small board gets more than its share, or its material would not show.
        let least = (shorter_side / 23).min(12);
        let thickness = (shorter_side / FRAME_PARTS).max(least).max(3);
        let room = area.inset(thickness + 1, thickness + 1);
        let cell = (room.width / columns).min(room.height / rows).clamp(1, LARGEST_CELL);
        let board = area.centred(columns * cell, rows * cell);
        let frame = board.inset(-thickness, -thickness);
        Self { area, frame, board, cell, columns, rows }
    }

    pub fn cell_area(&self, cell: Cell) -> Rect {
        self.area_at(i32::from(cell) % self.columns, i32::from(cell) / self.columns)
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

    pub(super) fn area_at(&self, column: i32, row: i32) -> Rect {
        let first = Rect { width: self.cell, height: self.cell, ..self.board };
        first.shifted(column * self.cell, row * self.cell)
    }

    /// The cells that `area` touches.
    pub(super) fn cells_under(&self, area: Rect) -> impl Iterator<Item = Cell> + use<> {
        let area = area.overlap(self.board).shifted(-self.board.x, -self.board.y);
        let left = area.x / self.cell;
        let right = (area.right() - 1) / self.cell;
        let top = area.y / self.cell;
        let end = if area.is_empty() { top } else { (area.bottom() - 1) / self.cell + 1 };
        let columns = self.columns;
        (top..end).flat_map(move |row| (left..right + 1).map(move |x| (row * columns + x) as Cell))
    }

    pub(super) fn frame_thickness(&self) -> i32 {
        self.board.x - self.frame.x
    }

    pub(super) fn has_detail(&self) -> bool {
        self.cell >= DETAIL_PIXELS
    }
}
