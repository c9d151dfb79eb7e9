//! From what minifb and the system report to an ordered list of inputs.

use super::key_listener::KeyListener;
use super::keyboard::{Keyboard, WindowKey};
use crate::app::{Button, Input};
use crate::platform::{self, MouseButton, NativeEvent, NativeWindow};
use std::time::Instant;

/// More than come in one frame, so that listening does not allocate.
const USUAL_EVENTS: usize = 64;

pub struct Events {
    inputs: Vec<Input>,
    needs_presenting: bool,
    key_listener: KeyListener,
    keyboard: Keyboard,
    native_events: Vec<NativeEvent>,
    size: (usize, usize),
    has_focus: bool,
    is_fullscreen: bool,
    /// What a touchpad has scrolled, short of a whole notch.
    wheel: f32,
}

impl Events {
    pub fn listen(native: &mut dyn NativeWindow, size: (usize, usize)) -> Self {
        let mut inputs = Vec::with_capacity(USUAL_EVENTS);
        inputs.push(Input::Resize(size.0, size.1));
        Self {
            inputs,
            needs_presenting: true,
            key_listener: KeyListener::attach(native.minifb(), USUAL_EVENTS),
            keyboard: Keyboard::default(),
            native_events: Vec::with_capacity(USUAL_EVENTS),
            size,
            has_focus: false,
            is_fullscreen: false,
            wheel: 0.0,
        }
    }

    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// Whether the window needs its picture, even if that has not changed.
    pub fn needs_presenting(&self) -> bool {
        self.needs_presenting
    }

    pub fn is_empty(&self) -> bool {
        self.inputs.is_empty() && !self.needs_presenting
    }

    pub fn clear(&mut self) {
        self.inputs.clear();
        self.needs_presenting = false;
    }

    pub fn size(&self) -> (usize, usize) {
        self.size
    }

    pub fn is_fullscreen(&self) -> bool {
        self.is_fullscreen
    }

    /// When `collect` must be called, even if nothing happens.
    pub fn deadline(&self) -> Option<Instant> {
        self.key_listener.next_repeat()
    }

    /// The app is told at once, so that it does not take the monitor's size for the player's.
    pub fn set_fullscreen(&mut self, native: &mut dyn NativeWindow, is_fullscreen: bool) {
        native.set_fullscreen(is_fullscreen);
        self.is_fullscreen = is_fullscreen;
        self.inputs.push(Input::Fullscreen(is_fullscreen));
    }

    /// Adds whatever has been reported since the last call.
    pub fn collect(&mut self, native: &mut dyn NativeWindow) {
        // Only changes count: with no window manager, a window never has the focus.
        let had_focus = self.has_focus;
        self.has_focus = native.has_focus();
        if self.has_focus && !had_focus {
            self.change_focus();
        }
        self.collect_keys(native);
        native.take_events(&mut self.native_events);
        for index in 0..self.native_events.len() {
            self.add_native(self.native_events[index]);
        }
        self.native_events.clear();
        if had_focus && !self.has_focus {
            self.change_focus();
        }

        let (width, height) = native.minifb().get_size();
        let is_minimized = width == 0 || height == 0;
        if (width, height) != self.size && !is_minimized {
            self.size = (width, height);
            self.inputs.push(Input::Resize(width, height));
            self.needs_presenting = true;
        }
    }

    fn change_focus(&mut self) {
        self.inputs.push(Input::Focus(self.has_focus));
        // Keys that are let go in another window are never reported.
        self.keyboard = Keyboard::default();
        self.key_listener.stop_repeating();
        // Wayland waits for a frame after each change to the window.
        self.needs_presenting = true;
    }

    fn collect_keys(&mut self, native: &mut dyn NativeWindow) {
        let key_events = self.key_listener.take(native.key_repeat(), Instant::now());
        let digit_above = |character| native.digit_above(character);
        match self.keyboard.translate(key_events, &digit_above, &mut self.inputs) {
            Some(WindowKey::Close) => platform::ask_to_quit(),
            Some(WindowKey::ToggleFullscreen) => self.set_fullscreen(native, !self.is_fullscreen),
            None => {}
        }
    }

    fn add_native(&mut self, event: NativeEvent) {
        match event {
            NativeEvent::Pointer(x, y) => self.inputs.push(Input::Pointer(x, y)),
            NativeEvent::Press(button) => self.inputs.push(Input::Press(app_button(button))),
            NativeEvent::Release(button) => self.inputs.push(Input::Release(app_button(button))),
            NativeEvent::Wheel(notches) => self.turn_wheel(notches),
            NativeEvent::Fullscreen(is_fullscreen) if is_fullscreen != self.is_fullscreen => {
                self.is_fullscreen = is_fullscreen;
                self.inputs.push(Input::Fullscreen(is_fullscreen));
            }
            NativeEvent::Fullscreen(_) => {}
            NativeEvent::Exposed => self.needs_presenting = true,
        }
    }

    fn turn_wheel(&mut self, notches: f32) {
        // What is left from the other direction must not swallow part of a notch.
        if notches * self.wheel < 0.0 {
            self.wheel = 0.0;
        }
        self.wheel += notches;
        let whole = self.wheel as i32;
        self.wheel -= whole as f32;
        for _ in 0..whole.abs() {
            self.inputs.push(Input::Scroll(whole.signum()));
        }
    }
}

fn app_button(button: MouseButton) -> Button {
    match button {
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
    }
}
