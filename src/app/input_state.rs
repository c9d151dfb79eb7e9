//! What the player's hands are in the middle of.

use super::input::{Input, Key};
use std::time::Duration;

/// More keys than two players can hold, so that a key press allocates nothing.
const MOST_HELD_KEYS: usize = 32;

pub struct InputState {
    held: Vec<Key>,
    /// Whether the latest key came from being held down rather than from a press.
    pub is_repeat: bool,
    pub pointer: (i32, i32),
    /// The time since the player was last seen.
    pub idle: Duration,
}

impl Default for InputState {
    fn default() -> Self {
        Self {
            held: Vec::with_capacity(MOST_HELD_KEYS),
            is_repeat: false,
            pointer: (-1, -1),
            idle: Duration::ZERO,
        }
    }
}

impl InputState {
    pub fn is_held(&self, key: Key) -> bool {
        self.held.contains(&key)
    }

    pub fn note(&mut self, input: Input) {
        self.idle = Duration::ZERO;
        match input {
            Input::KeyDown(key) => {
                self.is_repeat = self.is_held(key);
                if !self.is_repeat {
                    self.held.push(key);
                }
            }
            Input::KeyUp(key) => self.held.retain(|&held| held != key),
            Input::Pointer(x, y) => self.pointer = (x, y),
            Input::Focus(has_focus) => {
                // Releases are lost while another window has the keyboard.
                self.held.clear();
                if !has_focus {
                    self.idle = Duration::MAX;
                }
            }
            _ => {}
        }
    }
}
