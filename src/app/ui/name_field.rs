//! A name that is being typed.

use crate::app::input::{Input, Key};
use crate::app::input_state::InputState;

const LONGEST_PLAYER_NAME: usize = 16;

pub struct NameField {
    text: String,
    /// In characters.
    limit: usize,
    /// Whether a key has been pressed since the one that opened the field.
    has_had_a_key: bool,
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
        Self { text: String::new(), limit, has_had_a_key: false }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn handle(&mut self, input: Input, hands: &InputState) -> Edit {
        let is_repeat = hands.is_repeat;
        self.has_had_a_key |= matches!(input, Input::KeyDown(_)) && !is_repeat;
        match input {
            Input::Typed(character) if self.is_from_opening_key(character, hands) => {}
            Input::Typed(character) => self.type_character(character),
            Input::KeyDown(Key::Backspace) => _ = self.text.pop(),
            Input::KeyDown(Key::Escape) => return Edit::Cancelled,
            Input::KeyDown(Key::Enter | Key::Arrow(_)) if !is_repeat => return Edit::Accepted,
            Input::Press(_) => return Edit::Accepted,
            _ => {}
        }
        Edit::Continues
    }

    fn is_from_opening_key(&self, character: char, hands: &InputState) -> bool {
        let key = u8::try_from(character.to_ascii_uppercase()).map(Key::Ascii);
        !self.has_had_a_key && key.is_ok_and(|key| hands.is_held(key))
    }

    fn type_character(&mut self, character: char) {
        let is_leading_space = character == ' ' && self.text.is_empty();
        let has_room = self.text.chars().count() < self.limit;
        if has_room && !is_leading_space && !character.is_control() {
            self.text.push(character);
        }
    }
}
