//! What the window tells the app.

use crate::game::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Comes again and again while a key is held.
    KeyDown(Key),
    KeyUp(Key),
    /// A character as the keyboard's layout makes it.
    Typed(char),
    /// The pointer has moved to here.
    Pointer(i32, i32),
    Press,
    Release,
    /// Rows to scroll down by.
    Scroll(i32),
    Focus(bool),
    Resize(usize, usize),
    Fullscreen(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    Enter,
    Space,
    Escape,
    Backspace,
    Tab,
    Home,
    End,
    PageUp,
    PageDown,
    Delete,
    /// A capital letter, with Ctrl or Cmd.
    Control(u8),
    /// A capital letter, a digit or a punctuation mark.
    Ascii(u8),
    /// A digit of the number pad.
    Pad(u8),
}

impl Key {
    /// The name of a key that can steer, on screen and in the settings file.
    pub fn steering_name(self) -> Option<String> {
        match self {
            Self::Arrow(way) => Some(["Up", "Right", "Down", "Left"][way as usize].into()),
            Self::Ascii(code) => Some(char::from(code).into()),
            Self::Pad(digit) => Some(format!("Pad{digit}")),
            _ => None,
        }
    }

    fn from_steering_name(name: &str) -> Option<Self> {
        let symbols = (b'!'..=b'`').map(Self::Ascii);
        let mut keys = symbols.chain(Direction::ALL.map(Self::Arrow)).chain((0..10).map(Self::Pad));
        keys.find(|key| key.steering_name().is_some_and(|it| it.eq_ignore_ascii_case(name)))
    }
}

/// Two sets of steering keys, each in the order of `Direction::ALL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bindings(pub [Key; 8]);

impl Default for Bindings {
    fn default() -> Self {
        let [up, right, down, left] = Direction::ALL.map(Key::Arrow);
        let [w, d, s, a] = b"WDSA".map(Key::Ascii);
        Self([up, right, down, left, w, d, s, a])
    }
}

impl Bindings {
    /// The player and the direction. An arrow that is bound to nothing still serves the first.
    pub fn steer(&self, key: Key) -> Option<(usize, Direction)> {
        match (self.0.iter().position(|&bound| bound == key), key) {
            (Some(slot), _) => Some((slot / 4, Direction::ALL[slot % 4])),
            (None, Key::Arrow(way)) => Some((0, way)),
            (None, _) => None,
        }
    }

    /// A key that is in use already changes places with the old one, so no direction goes without.
    pub fn bind(&mut self, slot: usize, key: Key) {
        match self.0.iter().position(|&bound| bound == key) {
            Some(other) => self.0.swap(slot, other),
            None => self.0[slot] = key,
        }
    }

    /// A player's keys for up, left, down and right, as people say them.
    pub fn describe(&self, player: usize) -> String {
        let keys = &self.0[4 * player..][..4];
        if keys == Direction::ALL.map(Key::Arrow) {
            return "arrows".into();
        }
        let names = [0, 3, 2, 1].map(|way| keys[way].steering_name().unwrap_or_default());
        names.join(if names.concat().len() == 4 { "" } else { " " })
    }

    pub fn to_text(self) -> String {
        self.0.map(|key| key.steering_name().unwrap_or_default()).join(" ")
    }

    /// Takes one player's keys or both players', named one by one or as `describe` gives them.
    pub fn parse(text: &str) -> Result<Self, String> {
        const EXPECTED: &str = "expected four or eight keys, as in 'Up Right Down Left W D S A'";
        let mut keys = Vec::new();
        // A ninth word is enough to refuse the line, however long it is.
        for word in text.split_whitespace().take(9) {
            keys.extend(keys_of_word(word).ok_or(EXPECTED)?);
        }
        if keys.len() != 4 && keys.len() != 8 {
            return Err(EXPECTED.into());
        }
        let mut bindings = Self::default();
        for (slot, key) in keys.into_iter().enumerate() {
            bindings.bind(slot, key);
        }
        Ok(bindings)
    }
}

/// The keys that one word of the settings file stands for, in the order of `Direction::ALL`.
fn keys_of_word(word: &str) -> Option<Vec<Key>> {
    // A comma alone is a key.
    let word = if word == "," { word } else { word.trim_end_matches(',') };
    if let Some(key) = Key::from_steering_name(word) {
        return Some(vec![key]);
    }
    if word.eq_ignore_ascii_case("arrows") {
        return Some(Direction::ALL.map(Key::Arrow).to_vec());
    }
    // Capitals tell WASD from a mistyped name.
    let &[up, left, down, right] = word.as_bytes() else { return None };
    let is_set = word.bytes().all(|code| code.is_ascii_uppercase()) || word == "wasd";
    let keys = [up, right, down, left].map(|code| Key::Ascii(code.to_ascii_uppercase()));
    if is_set { Some(keys.to_vec()) } else { None }
}
