//! The cells that one frame has to repaint.

use super::figure::BoardFigure;
use super::layout::BoardLayout;
use crate::game::Cell;

#[derive(Default)]
pub struct Damage {
    pub cells: Vec<Cell>,
    is_damaged: Vec<bool>,
}

impl Damage {
    pub fn make_room(&mut self, cells: usize) {
        self.clear();
        self.cells.reserve(cells);
        self.is_damaged.resize(cells, false);
    }

    pub fn clear(&mut self) {
        for cell in self.cells.drain(..) {
            self.is_damaged[usize::from(cell)] = false;
        }
    }

    pub fn add(&mut self, cell: Cell) {
        if !self.is_damaged[usize::from(cell)] {
            self.is_damaged[usize::from(cell)] = true;
            self.cells.push(cell);
        }
    }

    /// Adds the cells under each of `figures` that `others` has not in the same place of its list.
    pub fn add_changed(
        &mut self,
        figures: &[BoardFigure],
        others: &[BoardFigure],
        layout: &BoardLayout,
    ) {
        for (index, figure) in figures.iter().enumerate() {
            if others.get(index) != Some(figure) {
                self.add_under(figure, layout);
            }
        }
    }

    /// A figure is repainted whole or not at all, so damage spreads to all that it lies on.
    pub fn spread_under(&mut self, figures: &[BoardFigure], layout: &BoardLayout) {
        let mut known = 0;
        while known < self.cells.len() {
            known = self.cells.len();
            for figure in figures {
                if self.touches(figure, layout) {
                    self.add_under(figure, layout);
                }
            }
        }
    }

    pub fn touches(&self, figure: &BoardFigure, layout: &BoardLayout) -> bool {
        layout.cells_under(figure.area).any(|cell| self.is_damaged[usize::from(cell)])
    }

    fn add_under(&mut self, figure: &BoardFigure, layout: &BoardLayout) {
        for cell in layout.cells_under(figure.area) {
            self.add(cell);
        }
    }
}
