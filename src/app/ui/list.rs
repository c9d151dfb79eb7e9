//! A list that may be too long for its area, and then turns like the pages of a book.

use super::builder::Ui;
use super::controls::{Control, ListRows};
use super::frame::Frame;
use crate::draw::{BODY, Focus, Ink, Rect};

const ROW_GAP: i32 = 6;
const SCROLLBAR_WIDTH: i32 = 6;

/// A row on the page that is showing. It has its ground already.
pub struct ListRow {
    pub index: usize,
    /// Inside its margins.
    pub area: Rect,
    pub focus: Focus,
}

impl<A: Copy + PartialEq> Ui<A> {
    /// A screen can have one list. The caller fills the rows that are returned.
    pub fn list(
        &mut self,
        area: Rect,
        row_height: i32,
        count: usize,
        action: &dyn Fn(usize) -> A,
    ) -> Vec<ListRow> {
        let first_control = self.frame.controls.all.len();
        for index in 0..count {
            let action = action(index);
            if *self.focus.get_or_insert(action) == action {
                self.frame.focused = Some(first_control + index);
            }
            let action = self.slot(action);
            self.frame.controls.all.push(Control { action, ..Control::default() });
        }
        self.frame.lay_out_list(area, row_height, first_control)
    }

    /// Fills a row with a label on the left and a value on the right.
    pub fn fill_row(&mut self, row: &ListRow, label: &str, value: &str) {
        let mut area = row.area;
        let ink = if row.focus == Focus::Here { Ink::Accent } else { Ink::Text };
        let value_width = self.label(area, BODY.quiet().right(), value);
        area.cut_right(value_width + 2 * ROW_GAP);
        self.label(area, BODY.bold().ink(ink), label);
        self.name_row(row, label);
    }

    /// `choose` says what Enter does.
    pub fn list_hints(&mut self, choose: &'static str) {
        self.note("↑↓", "move");
        self.enter_hint(choose);
        self.back_hint("back");
    }

    /// Says what a row is called, as `control` does for other controls.
    pub fn name_row(&mut self, row: &ListRow, label: &str) {
        let control = self.frame.controls.list.controls.start + row.index;
        self.frame.controls.all[control].label = self.frame.page.widgets.store(&label);
    }
}

impl Frame {
    fn lay_out_list(
        &mut self,
        mut area: Rect,
        row_height: i32,
        first_control: usize,
    ) -> Vec<ListRow> {
        let controls = first_control..self.controls.all.len();
        let count = controls.len();
        let rows_a_page = ((area.height + ROW_GAP) / (row_height + ROW_GAP)).max(1) as usize;
        if let Some(focused) = self.focused
            && controls.contains(&focused)
        {
            self.first_row = focused - first_control;
        }
        let first = self.first_row.min(count.saturating_sub(1)) / rows_a_page * rows_a_page;
        let end = count.min(first + rows_a_page);
        self.controls.list = ListRows { controls, rows_a_page };
        if count > rows_a_page {
            let track = area.cut_right(SCROLLBAR_WIDTH);
            area.cut_right(ROW_GAP);
            self.add_scrollbar(track, first, end, count);
        }
        let mut rows = Vec::new();
        for index in first..end {
            let row = area.cut_top(row_height);
            area.cut_top(ROW_GAP);
            let control = first_control + index;
            let focus = if self.focused == Some(control) { Focus::Here } else { Focus::Elsewhere };
            self.controls.all[control].area = self.page.to_pixels(row);
            self.page.plate(row, focus);
            rows.push(ListRow { index, area: row.inset(16, 0), focus });
        }
        rows
    }

    fn add_scrollbar(&mut self, track: Rect, first: usize, end: usize, count: usize) {
        let height = ((track.height as usize * (end - first) / count) as i32).max(16);
        let travel = (track.height - height) as usize * first / (count - (end - first));
        let thumb = Rect { height, ..track }.shifted(0, travel as i32);
        let theme = self.page.theme;
        self.page.rounded(track, SCROLLBAR_WIDTH / 2, theme.card);
        self.page.rounded(thumb, SCROLLBAR_WIDTH / 2, theme.accent);
    }
}
