//! Keys as minifb reports them, in order, and repeated where the system does not repeat them.
//!
//! They come only through the callback. Asking minifb which keys are down loses quick taps, and
//! the order of the rest.

use crate::platform::{self, KeyRepeat};
use minifb::{InputCallback, Key as KeyCode, Window};
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

/// A key's text comes just after the key, but on Wayland just before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyEvent {
    Down(KeyCode),
    Up(KeyCode),
    Text(char),
}

pub struct KeyListener {
    heard: Rc<RefCell<Vec<KeyEvent>>>,
    taken: Vec<KeyEvent>,
    held: Option<HeldKey>,
}

struct HeldKey {
    code: KeyCode,
    text: Option<char>,
    next_repeat: Instant,
}

impl KeyListener {
    pub fn attach(window: &mut Window, capacity: usize) -> Self {
        let listener = Self::new(capacity);
        window.set_input_callback(Box::new(Callback { heard: listener.heard.clone() }));
        listener
    }

    fn new(capacity: usize) -> Self {
        let heard = Rc::new(RefCell::new(Vec::with_capacity(capacity)));
        Self { heard, taken: Vec::with_capacity(capacity), held: None }
    }

    /// The events since the last call.
    pub fn take(&mut self, repeat: Option<KeyRepeat>, now: Instant) -> &[KeyEvent] {
        self.taken.clear();
        self.taken.append(&mut self.heard.borrow_mut());
        match repeat {
            Some(repeat) => {
                self.find_held_key(now + repeat.delay);
                self.repeat_held_key(now, repeat);
            }
            None => self.stop_repeating(),
        }
        &self.taken
    }

    pub fn next_repeat(&self) -> Option<Instant> {
        self.held.as_ref().map(|held| held.next_repeat)
    }

    pub fn stop_repeating(&mut self) {
        self.held = None;
    }

    fn find_held_key(&mut self, next_repeat: Instant) {
        let mut text = None;
        for &event in &self.taken {
            match event {
                KeyEvent::Text(character) => text = Some(character),
                KeyEvent::Down(code) => {
                    self.held = Some(HeldKey { code, text: text.take(), next_repeat });
                }
                KeyEvent::Up(code) => _ = self.held.take_if(|held| held.code == code),
            }
        }
    }

    fn repeat_held_key(&mut self, now: Instant, repeat: KeyRepeat) {
        if let Some(held) = &mut self.held
            && now >= held.next_repeat
        {
            held.next_repeat = now + repeat.interval;
            if let Some(character) = held.text {
                self.taken.push(KeyEvent::Text(character));
            }
            self.taken.push(KeyEvent::Down(held.code));
        }
    }
}

struct Callback {
    heard: Rc<RefCell<Vec<KeyEvent>>>,
}

impl InputCallback for Callback {
    fn add_char(&mut self, code_point: u32) {
        if let Some(character) = char::from_u32(code_point) {
            self.heard.borrow_mut().push(KeyEvent::Text(character));
        }
    }

    fn set_key_state(&mut self, code: KeyCode, is_down: bool) {
        let mut heard = self.heard.borrow_mut();
        if let Some(is_alt_held) = platform::is_alt_held() {
            heard.push(key_event(KeyCode::LeftAlt, is_alt_held));
        }
        heard.push(key_event(code, is_down));
    }
}

fn key_event(code: KeyCode, is_down: bool) -> KeyEvent {
    if is_down { KeyEvent::Down(code) } else { KeyEvent::Up(code) }
}

#[cfg(test)]
mod tests {
    use super::KeyEvent::{Down, Text, Up};
    use super::*;
    use std::time::Duration;

    #[test]
    fn the_latest_key_repeats_with_its_text_until_it_is_let_go() {
        let millis = Duration::from_millis;
        let repeat = Some(KeyRepeat { delay: millis(400), interval: millis(30) });
        let start = Instant::now();
        let mut listener = KeyListener::new(0);
        listener.heard.borrow_mut().extend([Down(KeyCode::Up), Text('a'), Down(KeyCode::A)]);
        assert_eq!(listener.take(repeat, start).len(), 3);
        assert_eq!(listener.take(repeat, start + millis(399)), []);
        assert_eq!(listener.take(repeat, start + millis(400)), [Text('a'), Down(KeyCode::A)]);

        listener.heard.borrow_mut().push(Up(KeyCode::Up));
        listener.take(repeat, start + millis(410));
        assert_eq!(listener.next_repeat(), Some(start + millis(430)));
        listener.heard.borrow_mut().push(Up(KeyCode::A));
        assert_eq!(listener.take(repeat, start + millis(500)), [Up(KeyCode::A)]);
        assert_eq!(listener.next_repeat(), None);
    }
}
