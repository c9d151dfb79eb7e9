//! Where a screen's controls are, and which of them a key or the pointer leads to.

use crate::draw::Rect;
use crate::game::Direction;
use std::ops::Range;

/// The place of an action in a screen's list of them.
pub type Slot = usize;

/// Something that can take the focus.
#[derive(Clone, Default)]
pub struct Control {
    /// In pixels. It is empty for a row on another page of a list.
    pub area: Rect,
    /// What it is called, and what it is set to, as spans of the page's text.
    pub label: Range<usize>,
    pub value: Range<usize>,
    pub action: Slot,
    /// What the left arrow does, if the arrows change its value. The right one does `action`.
    pub step_back: Option<Slot>,
}

/// The controls that are the rows of a list, in which up and down go by order and not by place.
#[derive(Clone, Default)]
pub struct ListRows {
    pub controls: Range<usize>,
    pub rows_a_page: usize,
}

#[derive(Default)]
pub struct Controls {
    pub all: Vec<Control>,
    pub list: ListRows,
}

impl Controls {
    pub fn clear(&mut self) {
        self.all.clear();
        self.list = ListRows::default();
    }

    /// A control that was added later lies in front.
    pub fn at(&self, point: (i32, i32)) -> Option<usize> {
        self.all.iter().rposition(|control| control.area.contains(point))
    }

    /// The nearest control in `direction`. Past the last one it comes round to the farthest.
    pub fn neighbour(&self, from: usize, direction: Direction) -> Option<usize> {
        let next_row = from.wrapping_add_signed(direction.delta().1 as isize);
        let rows = &self.list.controls;
        if next_row != from && rows.contains(&from) && rows.contains(&next_row) {
            return Some(next_row);
        }
        if next_row != from && *rows == (0..self.all.len()) {
            return Some(if from == 0 { rows.end - 1 } else { 0 });
        }
        let origin = self.all[from].area;
        let mut nearest: Option<(i32, usize)> = None;
        for (index, control) in self.all.iter().enumerate() {
            if index == from || control.area.is_empty() {
                continue;
            }
            if let Some(cost) = cost_of_move(origin, control.area, direction)
                && nearest.is_none_or(|(least, _)| cost < least)
            {
                nearest = Some((cost, index));
            }
        }
        nearest.map(|(_, index)| index)
    }

    /// Moves along the list, or along all the controls if there is no list, and stops at its ends.
    pub fn scrolled(&self, from: usize, rows: isize) -> usize {
        let mut range = self.list.controls.clone();
        if range.is_empty() {
            range = 0..self.all.len();
        }
        from.saturating_add_signed(rows).clamp(range.start, range.end - 1)
    }
}

/// Lower is nearer. `None` if `to` is neither ahead nor straight behind.
fn cost_of_move(from: Rect, to: Rect, direction: Direction) -> Option<i32> {
    const WRAPPING: i32 = 1 << 24;
    let (from, to) = (facing_right(from, direction), facing_right(to, direction));
    let is_vertical = direction.delta().0 == 0;
    let sideways = (to.y - from.bottom()).max(from.y - to.bottom()) + 1;
    let misalignment = (to.y - from.y).abs();
    if !from.overlap(to).is_empty() {
        // Down leads from a tile to the small buttons on it, and up leads back.
        let is_further = to.x + to.width / 2 > from.x + from.width / 2;
        return if is_further && is_vertical { Some(to.y - from.y - WRAPPING) } else { None };
    }
    let is_ahead = to.x >= from.right();
    if is_ahead && (sideways <= 0 || is_vertical) {
        return Some(16 * (to.x - from.right()).max(0) + 48 * sideways.max(0) + misalignment);
    }
    let is_behind = to.right() <= from.x;
    if is_behind && sideways <= 0 {
        return Some(WRAPPING + 16 * to.x + misalignment);
    }
    None
}

/// Turns the world so that `direction` points right.
fn facing_right(area: Rect, direction: Direction) -> Rect {
    match direction {
        Direction::Right => area,
        Direction::Left => Rect { x: -area.right(), ..area },
        Direction::Down => Rect::new(area.y, area.x, area.height, area.width),
        Direction::Up => Rect::new(-area.bottom(), area.x, area.height, area.width),
    }
}
