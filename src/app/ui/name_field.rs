//! A name that is being typed.

use crate::app::input::{Input, Key};

const LONGEST_PLAYER_NAME: usize = 16;

pub struct NameField {
    text: String,
    /// In characters.
    limit: usize,
}

impl Default for NameField {
    fn default() -> Self {
        Self::with_limit(LONGEST_PLAYER_NAME)
    }
}

/// What an input did to the field.
pub enum Edit {
    Continues,
    Accepted,
    Cancelled,
}

impl NameField {
    pub fn with_limit(limit: usize) -> Self {
        Self { text: String::new(), limit }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn handle(&mut self, input: Input, is_repeat: bool) -> Edit {
        match input {
            Input::Typed(character) => self.type_character(character),
            Input::KeyDown(Key::Backspace) => _ = self.text.pop(),
            Input::KeyDown(Key::Escape) => return Edit::Cancelled,
            Input::KeyDown(Key::Enter | Key::Arrow(_)) if !is_repeat => return Edit::Accepted,
            Input::Press(_) => return Edit::Accepted,
            _ => {}
        }
        Edit::Continues
    }

    fn type_character(&mut self, character: char) {
        // The space that opened the field arrives here too.
        let is_leading_space = character == ' ' && self.text.is_empty();
        let has_room = self.text.chars().count() < self.limit;
        if has_room && !is_leading_space && !character.is_control() {
            self.text.push(character);
        }
    }
}
