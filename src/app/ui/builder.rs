//! What a screen describes itself with: a page, plus what its controls and keys do.

use super::controls::{Control, Slot};
use super::frame::{Frame, Hint, Request};
use crate::app::context::Context;
use crate::app::input::{Input, Key};
use crate::draw::{Focus, Page, Rect};
use crate::game::Direction;
use std::ops::{Deref, DerefMut};

#[derive(Clone, Copy, PartialEq)]
pub enum Command<A> {
    Perform(A),
    Back,
}

/// `A` is the screen's type of action. The focus is an action too, so it stays with its object
/// when other controls come and go.
pub struct Ui<A> {
    pub frame: Frame,
    pub(super) actions: Vec<A>,
    pub(super) focus: Option<A>,
}

impl<A> Default for Ui<A> {
    fn default() -> Self {
        Self { frame: Frame::default(), actions: Vec::new(), focus: None }
    }
}

impl<A> Deref for Ui<A> {
    type Target = Page;

    fn deref(&self) -> &Page {
        &self.frame.page
    }
}

impl<A> DerefMut for Ui<A> {
    fn deref_mut(&mut self) -> &mut Page {
        &mut self.frame.page
    }
}

impl<A: Copy + PartialEq> Ui<A> {
    /// Has `view` describe the screen afresh.
    pub fn describe(&mut self, context: &Context, view: &dyn Fn(&mut Self)) {
        loop {
            self.frame.clear(context);
            self.actions.clear();
            let had_focus = self.focus.is_some();
            view(self);
            if self.frame.focused.is_some() || !had_focus {
                break;
            }
            // The control that had the focus has gone.
            self.focus = None;
        }
        self.frame.add_footer(context);
    }

    pub fn handle(&mut self, input: Input, context: &mut Context) -> Option<Command<A>> {
        let request = self.frame.handle(input, context);
        self.focus = self.frame.focused_action().map(|slot| self.actions[slot]);
        match request? {
            Request::Perform(slot) => Some(Command::Perform(self.actions[slot])),
            Request::Choose => self.focus.map(Command::Perform),
            Request::Back => Some(Command::Back),
        }
    }

    pub fn focus(&self) -> Option<A> {
        self.focus
    }

    pub fn forget_focus(&mut self) {
        self.focus = None;
    }

    /// Gives `action` the focus, unless the player has put it somewhere. Otherwise the first
    /// control gets it.
    pub fn prefer(&mut self, action: A) {
        self.focus.get_or_insert(action);
    }

    /// Makes `area` a control, and leaves its look to the caller.
    pub fn control(&mut self, area: Rect, label: &str, action: A) -> Focus {
        let slot = self.slot(action);
        let has_focus = *self.focus.get_or_insert(action) == action;
        self.frame.add_control(area, label, slot, has_focus)
    }

    pub fn key(&mut self, key: Key, action: A) {
        let slot = self.slot(action);
        self.frame.keys.push((key, slot));
    }

    pub fn letter(&mut self, letter: u8, action: A) {
        self.key(Key::Ascii(letter), action);
    }

    /// An area that answers a click and does not take the focus.
    pub fn clickable(&mut self, area: Rect, action: A) {
        let request = Request::Perform(self.slot(action));
        self.frame.click_areas.push((self.frame.page.to_pixels(area), request));
    }

    /// An area that answers a click, and every move of the pointer until the button is let go.
    pub fn draggable(&mut self, area: Rect, action: A) {
        self.frame.drag_area = Some((self.frame.page.to_pixels(area), self.slot(action)));
    }

    pub fn on_background_click(&mut self, action: A) {
        self.frame.background_click = Some(self.slot(action));
    }

    /// A hint that can be clicked. If `key` names a key, that key does `action` too.
    pub fn hint(&mut self, key: &'static str, label: &'static str, action: A) {
        let slot = self.slot(action);
        if let Some(key) = key_of_hint(key) {
            self.frame.keys.push((key, slot));
        }
        self.frame.hints.push(Hint { key, label, request: Some(Request::Perform(slot)) });
    }

    /// A hint that only informs.
    pub fn note(&mut self, key: &'static str, label: &'static str) {
        self.frame.hints.push(Hint { key, label, request: None });
    }

    pub fn prompt(&mut self, text: &str) {
        self.frame.prompt.push_str(text);
    }

    pub fn enter_hint(&mut self, label: &'static str) {
        self.frame.hints.push(Hint { key: "Enter", label, request: Some(Request::Choose) });
    }

    pub fn back_hint(&mut self, label: &'static str) {
        self.frame.hints.push(Hint { key: "Esc", label, request: Some(Request::Back) });
    }

    /// The hints of an ordinary menu.
    pub fn menu_hints(&mut self) {
        self.note("←↑↓→", "move");
        self.enter_hint("choose");
        self.back_hint("back");
    }

    pub(super) fn slot(&mut self, action: A) -> Slot {
        self.actions.push(action);
        self.actions.len() - 1
    }
}

impl Frame {
    fn add_control(&mut self, area: Rect, label: &str, action: Slot, has_focus: bool) -> Focus {
        let area = self.page.to_pixels(area);
        let label = self.page.widgets.store(&label);
        self.controls.all.push(Control { area, label, action, ..Control::default() });
        if !has_focus {
            return Focus::Elsewhere;
        }
        self.focused = Some(self.controls.all.len() - 1);
        Focus::Here
    }
}

fn key_of_hint(text: &str) -> Option<Key> {
    match text {
        "Space" => Some(Key::Space),
        "Enter" => Some(Key::Enter),
        "Esc" => Some(Key::Escape),
        "↑" => Some(Key::Arrow(Direction::Up)),
        "→" => Some(Key::Arrow(Direction::Right)),
        "↓" => Some(Key::Arrow(Direction::Down)),
        "←" => Some(Key::Arrow(Direction::Left)),
        _ if text.len() == 1 => Some(Key::Ascii(text.as_bytes()[0])),
        _ => Some(Key::Control(*text.strip_prefix("Ctrl+")?.as_bytes().first()?)),
    }
}
