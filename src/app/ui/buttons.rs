//! The controls that screens share: buttons, tiles and rows.

use super::builder::Ui;
use super::controls::Slot;
use super::frame::{Frame, Request};
use crate::draw::{BODY, Focus, Icon, Ink, Rect};

const ARROW_WIDTH: i32 = 30;

impl<A: Copy + PartialEq> Ui<A> {
    pub fn button(&mut self, area: Rect, label: &str, action: A) {
        let focus = self.control(area, label, action);
        self.button_face(area, label, focus);
    }

    /// `key` is shown on it, unless it is empty.
    pub fn main_button(&mut self, area: Rect, label: &str, key: &str, action: A) {
        let focus = self.control(area, label, action);
        self.main_button_face(area, label, key, focus);
    }

    /// Buttons of equal width, side by side.
    pub fn button_row(&mut self, area: Rect, buttons: &[(&str, A)]) {
        for (index, &(label, action)) in buttons.iter().enumerate() {
            self.button(area.column(index, buttons.len(), 6), label, action);
        }
    }

    pub fn icon_button(&mut self, area: Rect, label: &str, icon: Icon, action: A) {
        let focus = self.control(area, label, action);
        self.icon_button_face(area, icon, focus);
    }

    /// A card that can be chosen. The caller fills it.
    pub fn tile(&mut self, area: Rect, label: &str, action: A) {
        let focus = self.control(area, label, action);
        self.card(area, focus);
    }

    /// A row with a value that is changed somewhere else.
    pub fn row(&mut self, area: Rect, label: &str, value: &str, action: A) {
        let focus = self.control(area, label, action);
        self.frame.add_row(area, label, value, focus, None);
    }

    /// A row whose value the left and right arrows change.
    pub fn stepper(&mut self, area: Rect, label: &str, value: &str, back: A, on: A) {
        let focus = self.control(area, label, on);
        let step_back = self.slot(back);
        self.frame.add_row(area, label, value, focus, Some(step_back));
    }
}

impl Frame {
    /// Gives the latest control its look.
    fn add_row(&mut self, area: Rect, label: &str, value: &str, focus: Focus, back: Option<Slot>) {
        let page = &mut self.page;
        let ink = if focus == Focus::Here { Ink::Accent } else { Ink::Text };
        page.plate(area, focus);
        let mut inside = area.inset(16, 0);
        let label_width = page.label(inside, BODY.quiet(), label);
        inside.cut_left(label_width + 8);
        if let Some(step_back) = back {
            let mut field = inside.shifted(8, 0).cut_right(area.width * 11 / 20);
            let left = field.cut_left(ARROW_WIDTH);
            let arrow = BODY.ink(if focus == Focus::Here { Ink::Accent } else { Ink::Quiet });
            page.label(left, arrow.centred(), "◀");
            page.label(field.cut_right(ARROW_WIDTH), arrow.centred(), "▶");
            page.label(field, BODY.bold().ink(ink).centred(), value);
            self.click_areas.push((page.to_pixels(left.inset(-8, 0)), Request::Perform(step_back)));
        } else {
            page.label(inside, BODY.bold().ink(ink).right(), value);
        }
        let control = self.controls.all.last_mut().expect("a row is a control");
        control.value = page.widgets.store(&value);
        control.step_back = back;
    }
}
