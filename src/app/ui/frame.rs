//! One description of a screen, and how it answers keys and the pointer.
//!
//! It knows actions only by their slots, so that this code exists once for all screens.

use super::controls::{Controls, Slot};
use super::layout;
use crate::app::context::Context;
use crate::app::input::{Button, Input, Key};
use crate::app::window_state::{Title, Wake};
use crate::draw::{Page, Rect};
use crate::game::Direction;
use crate::sound::Cue;

/// What a key or a click asks for.
#[derive(Clone, Copy, PartialEq)]
pub enum Request {
    Perform(Slot),
    /// Whatever the control with the focus does.
    Choose,
    Back,
}

/// A key and what it does, at the foot of the window.
#[derive(Clone, Copy)]
pub struct Hint {
    pub key: &'static str,
    pub label: &'static str,
    pub request: Option<Request>,
}

#[derive(Default)]
pub struct Frame {
    pub page: Page,
    pub title: Title,
    pub wake: Wake,
    /// Where a notice goes that is too long for the footer. It is the heading's place at first.
    pub notice_area: Rect,
    pub(super) controls: Controls,
    /// An index into `controls`.
    pub(super) focused: Option<usize>,
    pub(super) keys: Vec<(Key, Slot)>,
    pub(super) hints: Vec<Hint>,
    /// What the screen asks of the player. It is shown beside the hints.
    pub(super) prompt: String,
    /// Areas in pixels that answer a click and never take the focus. They lie before controls.
    pub(super) click_areas: Vec<(Rect, Request)>,
    pub(super) drag_area: Option<(Rect, Slot)>,
    is_dragging: bool,
    /// What a click on nothing in particular does.
    pub(super) background_click: Option<Slot>,
    /// The first row on the list's page. It outlasts the frame.
    pub(super) first_row: usize,
}

/// A control as a reader of the screen finds it.
pub struct ControlView<'a> {
    pub label: &'a str,
    pub value: &'a str,
    pub area: Rect,
    pub has_focus: bool,
}

impl Frame {
    /// Empties the frame and keeps its memory, so that a frame of play allocates nothing.
    pub(super) fn clear(&mut self, context: &Context) {
        self.page.clear(context.size, context.theme());
        self.title = Title::Menu;
        self.wake = Wake::Never;
        self.notice_area = layout::content(&self.page).cut_top(layout::HEADING_HEIGHT);
        self.controls.clear();
        self.focused = None;
        self.keys.clear();
        self.hints.clear();
        self.prompt.clear();
        self.click_areas.clear();
        self.drag_area = None;
        self.background_click = None;
    }

    pub fn controls(&self) -> impl Iterator<Item = ControlView<'_>> {
        self.controls.all.iter().enumerate().map(|(index, control)| ControlView {
            label: self.page.widgets.text(&control.label),
            value: self.page.widgets.text(&control.value),
            area: control.area,
            has_focus: self.focused == Some(index),
        })
    }

    pub(super) fn focused_action(&self) -> Option<Slot> {
        Some(self.controls.all[self.focused?].action)
    }

    /// Moves the focus, or returns what is asked for.
    pub(super) fn handle(&mut self, input: Input, context: &mut Context) -> Option<Request> {
        if let Some((area, action)) = self.drag_area {
            match input {
                Input::Press(Button::Left) => {
                    self.is_dragging = area.contains(context.input.pointer)
                }
                Input::Release(_) | Input::Focus(_) => self.is_dragging = false,
                _ => {}
            }
            if self.is_dragging && matches!(input, Input::Press(_) | Input::Pointer(..)) {
                return Some(Request::Perform(action));
            }
        }
        let focused_before = self.focused;
        let request = match input {
            Input::KeyDown(key) => self.press(key, context),
            Input::Press(Button::Left) => self.click(context.input.pointer),
            Input::Pointer(x, y) => {
                self.move_focus(self.controls.at((x, y)));
                None
            }
            Input::Scroll(rows) => {
                self.scroll(rows as isize);
                None
            }
            _ => None,
        };
        match request {
            Some(Request::Back) => context.play_sound(Cue::Back),
            Some(Request::Choose) if self.focused.is_some() => context.play_sound(Cue::Choose),
            // A game's own keys have their own sounds.
            Some(_) if self.focused.is_none() => {}
            Some(_) => context.play_sound(Cue::MenuMove),
            None if self.focused != focused_before => context.play_sound(Cue::MenuMove),
            None => {}
        }
        request
    }

    fn press(&mut self, key: Key, context: &Context) -> Option<Request> {
        // Holding a key is for running down a list or through a replay, and for nothing else.
        let is_repeat = context.input.is_repeat;
        if !is_repeat && let Some(request) = self.shortcut(key) {
            return Some(request);
        }
        if let Some(direction) = context.settings().keys.direction(key) {
            return self.shortcut(Key::Arrow(direction)).or_else(|| self.navigate(direction));
        }
        let page = self.controls.list.rows_a_page as isize;
        match key {
            Key::Enter | Key::Space if !is_repeat => return Some(Request::Choose),
            Key::Escape if !is_repeat => return Some(Request::Back),
            Key::Tab => self.move_focus(Some((self.focused? + 1) % self.controls.all.len())),
            Key::Home => self.scroll(isize::MIN),
            Key::End => self.scroll(isize::MAX),
            Key::PageUp => self.scroll(-page),
            Key::PageDown => self.scroll(page),
            _ => {}
        }
        None
    }

    fn shortcut(&self, key: Key) -> Option<Request> {
        let &(_, action) = self.keys.iter().find(|(bound, _)| *bound == key)?;
        Some(Request::Perform(action))
    }

    fn navigate(&mut self, direction: Direction) -> Option<Request> {
        let focused = self.focused?;
        let control = &self.controls.all[focused];
        match (direction, control.step_back) {
            (Direction::Left, Some(step_back)) => return Some(Request::Perform(step_back)),
            (Direction::Right, Some(_)) => return Some(Request::Perform(control.action)),
            _ => self.move_focus(self.controls.neighbour(focused, direction)),
        }
        None
    }

    fn scroll(&mut self, rows: isize) {
        if let Some(focused) = self.focused {
            self.focused = Some(self.controls.scrolled(focused, rows));
        }
    }

    fn move_focus(&mut self, control: Option<usize>) {
        if control.is_some() {
            self.focused = control;
        }
    }

    fn click(&mut self, point: (i32, i32)) -> Option<Request> {
        let control = self.controls.at(point);
        self.move_focus(control);
        if let Some(&(_, request)) = self.click_areas.iter().find(|(area, _)| area.contains(point))
        {
            return Some(request);
        }
        match control {
            Some(_) => Some(Request::Choose),
            None => self.background_click.map(Request::Perform),
        }
    }
}
