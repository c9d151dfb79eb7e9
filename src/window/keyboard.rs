//! What keys mean, on each system and in each layout.
//!
//! On Linux minifb names a key by what it types, and leaves out those that it has no name for.
//! Elsewhere it names a key by its place on an American keyboard.

use super::key_listener::KeyEvent;
use crate::app::{Input, Key};
use crate::game::Direction;
use minifb::Key as KeyCode;
use std::ops::RangeInclusive;

const KEYS_ARE_NAMED_BY_PLACE: bool = cfg!(any(windows, target_os = "macos"));
/// What the keys from A to Z type, small and then capital.
const RUSSIAN_LETTERS: &str = "фисвуапршолдьтщзйкыегмцчняФИСВУАПРШОЛДЬТЩЗЙКЫЕГМЦЧНЯ";
/// macOS reports the arrows, Home, End and the F keys as text in this range.
const FUNCTION_KEY_TEXT: RangeInclusive<char> = '\u{f700}'..='\u{f7ff}';
/// In the order of minifb's keys.
const PUNCTUATION: &[u8; 11] = b"'`\\,=[-.];/";

/// A key that is for the window, and not for the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowKey {
    ToggleFullscreen,
    Close,
}

pub struct Keyboard {
    is_down: [bool; KeyCode::Count as usize + 1],
}

impl Default for Keyboard {
    fn default() -> Self {
        Self { is_down: [false; _] }
    }
}

impl Keyboard {
    /// Adds to `inputs` what `events` mean to the app. `digit_above` is the layout's.
    pub fn translate(
        &mut self,
        events: &[KeyEvent],
        digit_above: &dyn Fn(char) -> Option<u8>,
        inputs: &mut Vec<Input>,
    ) -> Option<WindowKey> {
        let mut window_key = None;
        for (index, &event) in events.iter().enumerate() {
            match event {
                KeyEvent::Down(code) => window_key = self.press(code, inputs).or(window_key),
                KeyEvent::Up(code) => {
                    self.is_down[code as usize] = false;
                    if let Some(key) = key_of(code) {
                        inputs.push(Input::KeyUp(key));
                    }
                }
                KeyEvent::Text(character) => {
                    let before = index.checked_sub(1).and_then(|before| pressed(events, before));
                    if self.is_shortcut() {
                        self.type_shortcut(character, before, inputs);
                    } else {
                        let beside = [before, pressed(events, index + 1)];
                        type_text(character, beside, digit_above, inputs);
                    }
                }
            }
        }
        window_key
    }

    fn press(&mut self, code: KeyCode, inputs: &mut Vec<Input>) -> Option<WindowKey> {
        let is_repeat = self.is_down[code as usize];
        self.is_down[code as usize] = true;
        // On Windows, minifb swallows Alt+F4.
        if code == KeyCode::F4 && self.has_alt() {
            return Some(WindowKey::Close);
        }
        if code == KeyCode::F11 || key_of(code) == Some(Key::Enter) && self.has_alt() {
            return if is_repeat { None } else { Some(WindowKey::ToggleFullscreen) };
        }
        match key_of(code)? {
            Key::Ascii(letter @ b'A'..=b'Z') if self.is_shortcut() => {
                if !self.reads_shortcuts_from_text() {
                    tap(Key::Control(letter), inputs);
                }
            }
            key => inputs.push(Input::KeyDown(key)),
        }
        None
    }

    fn type_shortcut(&self, character: char, key_before: Option<Key>, inputs: &mut Vec<Input>) {
        let is_read = self.reads_shortcuts_from_text();
        let letter = match character {
            // Ctrl with a letter types the letter's number.
            '\u{1}'..='\u{1a}' if is_read || key_before.is_none() => Some(b'@' + character as u8),
            'a'..='z' | 'A'..='Z' if is_read => Some(character.to_ascii_uppercase() as u8),
            _ => russian_key(character),
        };
        if let Some(letter) = letter {
            tap(Key::Control(letter), inputs);
        }
    }

    fn has_alt(&self) -> bool {
        self.has_either(KeyCode::LeftAlt, KeyCode::RightAlt)
    }

    fn has_command(&self) -> bool {
        cfg!(target_os = "macos") && self.has_either(KeyCode::LeftSuper, KeyCode::RightSuper)
    }

    /// On Windows AltGr is Ctrl with Alt, and types text.
    fn is_shortcut(&self) -> bool {
        let has_control = self.has_either(KeyCode::LeftCtrl, KeyCode::RightCtrl);
        has_control && !self.has_alt() || self.has_command()
    }

    /// Ctrl+Z is the key that types Z, wherever that is. With Ctrl, macOS reports no text.
    fn reads_shortcuts_from_text(&self) -> bool {
        cfg!(windows) || self.has_command()
    }

    fn has_either(&self, left: KeyCode, right: KeyCode) -> bool {
        self.is_down[left as usize] || self.is_down[right as usize]
    }
}

/// `beside` are the keys that were pressed just before and after, one of which may have typed it.
fn type_text(
    character: char,
    beside: [Option<Key>; 2],
    digit_above: &dyn Fn(char) -> Option<u8>,
    inputs: &mut Vec<Input>,
) {
    if character.is_control() || FUNCTION_KEY_TEXT.contains(&character) {
        return;
    }
    let digit = match character {
        '0'..='9' => Some(character as u8),
        _ => digit_above(character),
    };
    let mut unnamed_key = russian_key(character);
    if let Some(digit) = digit
        && !KEYS_ARE_NAMED_BY_PLACE
        && !beside.contains(&Some(Key::Ascii(digit)))
        && !beside.contains(&Some(Key::Pad(digit - b'0')))
    {
        // On AZERTY, minifb has taken 4 and 6 for the marks on them.
        inputs.pop_if(|last| matches!(last, Input::KeyDown(Key::Ascii(b'\'' | b'-'))));
        unnamed_key = Some(digit);
    }
    if let Some(symbol) = unnamed_key {
        tap(Key::Ascii(symbol), inputs);
    }
    inputs.push(Input::Typed(character));
}

/// The Latin letter on the same key, where minifb has not named that key already.
fn russian_key(character: char) -> Option<u8> {
    if KEYS_ARE_NAMED_BY_PLACE {
        return None;
    }
    let place = RUSSIAN_LETTERS.chars().position(|letter| letter == character)?;
    Some(b'A' + place as u8 % 26)
}

fn tap(key: Key, inputs: &mut Vec<Input>) {
    inputs.push(Input::KeyDown(key));
    inputs.push(Input::KeyUp(key));
}

fn pressed(events: &[KeyEvent], index: usize) -> Option<Key> {
    match events.get(index) {
        Some(&KeyEvent::Down(code)) => key_of(code),
        _ => None,
    }
}

fn key_of(code: KeyCode) -> Option<Key> {
    let is_among = |first: KeyCode, last: KeyCode| (first..=last).contains(&code);
    let after = |first: KeyCode| code as u8 - first as u8;
    let key = match code {
        KeyCode::Up => Key::Arrow(Direction::Up),
        KeyCode::Right => Key::Arrow(Direction::Right),
        KeyCode::Down => Key::Arrow(Direction::Down),
        KeyCode::Left => Key::Arrow(Direction::Left),
        KeyCode::Enter | KeyCode::NumPadEnter => Key::Enter,
        KeyCode::Space => Key::Space,
        KeyCode::Escape => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Tab => Key::Tab,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ if is_among(KeyCode::Key0, KeyCode::Key9) => Key::Ascii(b'0' + after(KeyCode::Key0)),
        _ if is_among(KeyCode::A, KeyCode::Z) => Key::Ascii(b'A' + after(KeyCode::A)),
        _ if is_among(KeyCode::NumPad0, KeyCode::NumPad9) => Key::Pad(after(KeyCode::NumPad0)),
        _ if is_among(KeyCode::Apostrophe, KeyCode::Slash) => {
            Key::Ascii(PUNCTUATION[usize::from(after(KeyCode::Apostrophe))])
        }
        _ => return None,
    };
    Some(key)
}

#[cfg(test)]
mod tests {
    use super::KeyEvent::{Down, Text, Up};
    use super::*;

    fn azerty(character: char) -> Option<u8> {
        let place = "à&é\"'(-è_ç".chars().position(|mark| mark == character)?;
        Some(b'0' + place as u8)
    }

    fn inputs_of(events: &[KeyEvent]) -> Vec<Input> {
        let mut inputs = Vec::new();
        Keyboard::default().translate(events, &azerty, &mut inputs);
        inputs
    }

    fn keys_of(events: &[KeyEvent]) -> Vec<Key> {
        let key = |input| if let Input::KeyDown(key) = input { Some(key) } else { None };
        inputs_of(events).into_iter().filter_map(key).collect()
    }

    #[test]
    fn fullscreen_and_close_are_the_window_s_and_do_not_repeat() {
        let mut keyboard = Keyboard::default();
        let mut inputs = Vec::new();
        let mut feed = |events: &[KeyEvent]| keyboard.translate(events, &azerty, &mut inputs);
        assert_eq!(feed(&[Down(KeyCode::F11)]), Some(WindowKey::ToggleFullscreen));
        assert_eq!(feed(&[Down(KeyCode::F11), Up(KeyCode::F11), Down(KeyCode::F4)]), None);
        let alt_enter = [Down(KeyCode::LeftAlt), Down(KeyCode::Enter), Text('\r')];
        assert_eq!(feed(&alt_enter), Some(WindowKey::ToggleFullscreen));
        assert_eq!(feed(&[Down(KeyCode::F4)]), Some(WindowKey::Close));
        assert_eq!(inputs, []);
    }

    #[test]
    fn ctrl_with_a_letter_is_one_key_and_types_nothing() {
        let paste = [Input::KeyDown(Key::Control(b'V')), Input::KeyUp(Key::Control(b'V'))];
        assert_eq!(inputs_of(&[Down(KeyCode::LeftCtrl), Down(KeyCode::V), Text('\u{16}')]), paste);
        let alt_gr = [Down(KeyCode::LeftCtrl), Down(KeyCode::LeftAlt), Down(KeyCode::Z), Text('ż')];
        assert_eq!(inputs_of(&alt_gr), [Input::KeyDown(Key::Ascii(b'Z')), Input::Typed('ż')]);
    }

    #[test]
    fn function_keys_type_nothing() {
        assert_eq!(
            inputs_of(&[Down(KeyCode::Home), Text('\u{f729}')]),
            [Input::KeyDown(Key::Home)]
        );
    }

    #[test]
    fn a_digit_key_counts_once_whichever_side_its_text_is_on() {
        assert_eq!(keys_of(&[Down(KeyCode::Key4), Text('4')]), [Key::Ascii(b'4')]);
        assert_eq!(keys_of(&[Text('4'), Down(KeyCode::Key4)]), [Key::Ascii(b'4')]);
        assert_eq!(keys_of(&[Down(KeyCode::NumPad4), Text('4')]), [Key::Pad(4)]);
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn keys_that_minifb_cannot_name_are_known_by_their_text() {
        assert_eq!(keys_of(&[Text('é'), Text('3')]), [Key::Ascii(b'2'), Key::Ascii(b'3')]);
        assert_eq!(keys_of(&[Down(KeyCode::Minus), Text('-')]), [Key::Ascii(b'6')]);
        assert_eq!(keys_of(&[Text('ц')]), [Key::Ascii(b'W')]);
        assert_eq!(keys_of(&[Down(KeyCode::LeftCtrl), Text('м')]), [Key::Control(b'V')]);
    }
}
