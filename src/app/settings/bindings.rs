//! The two sets of steering keys.

use crate::app::input::Key;
use crate::game::{Direction, ValueError};

const ARROWS: [Key; 4] = [
    Key::Arrow(Direction::Up),
    Key::Arrow(Direction::Right),
    Key::Arrow(Direction::Down),
    Key::Arrow(Direction::Left),
];
/// The order in which people say keys, as in "WASD".
const SPOKEN_ORDER: [Direction; 4] =
    [Direction::Up, Direction::Left, Direction::Down, Direction::Right];

/// Named for where the keys lie at first: the arrows on the right, and WASD on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeySet {
    Right,
    Left,
}

/// What a steering key does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding {
    pub set: KeySet,
    pub direction: Direction,
}

/// By set, and then in the order of `Direction::ALL`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bindings([[Key; 4]; 2]);

impl KeySet {
    /// In the order of the settings file.
    const ALL: [Self; 2] = [Self::Right, Self::Left];

    /// The keys of a seat, when two people play. The first seat starts on the left.
    pub fn of_seat(seat: usize) -> Self {
        if seat == 0 { Self::Left } else { Self::Right }
    }

    /// The seat that it steers, when two people play.
    pub fn seat(self) -> usize {
        usize::from(self != Self::of_seat(0))
    }
}

impl Binding {
    fn all() -> impl Iterator<Item = Self> {
        let of_set = |set| Direction::ALL.map(|direction| Self { set, direction });
        KeySet::ALL.into_iter().flat_map(of_set)
    }
}

impl Default for Bindings {
    fn default() -> Self {
        Self([ARROWS, b"WDSA".map(Key::Ascii)])
    }
}

impl Bindings {
    /// The arrows and the number pad steer, unless they are bound to something else.
    pub fn binding(&self, key: Key) -> Option<Binding> {
        if let Some(binding) = self.bound(key) {
            return Some(binding);
        }
        let direction = match key {
            Key::Arrow(direction) => direction,
            Key::Pad(8) => Direction::Up,
            Key::Pad(6) => Direction::Right,
            Key::Pad(2 | 5) => Direction::Down,
            Key::Pad(4) => Direction::Left,
            _ => return None,
        };
        Some(Binding { set: KeySet::Right, direction })
    }

    /// Where a key leads in a menu. There, an arrow always means what it shows.
    pub fn direction(&self, key: Key) -> Option<Direction> {
        match key {
            Key::Arrow(direction) => Some(direction),
            _ => self.binding(key).map(|binding| binding.direction),
        }
    }

    /// A key that is in use already changes places with the old one, so no direction goes without.
    /// A key that cannot steer changes nothing.
    pub fn bind(&mut self, binding: Binding, key: Key) {
        if key_name(key).is_none() {
            return;
        }
        if let Some(other) = self.bound(key) {
            self.put(other, self.key(binding));
        }
        self.put(binding, key);
    }

    pub fn name_of(&self, binding: Binding) -> String {
        key_name(self.key(binding)).unwrap_or_default()
    }

    /// Such as "arrows" or "WASD".
    pub fn describe(&self, set: KeySet) -> String {
        if self.0[set as usize] == ARROWS {
            return "arrows".into();
        }
        let names = SPOKEN_ORDER.map(|direction| self.name_of(Binding { set, direction }));
        let are_letters = names.iter().all(|name| name.len() == 1);
        names.join(if are_letters { "" } else { " " })
    }

    pub fn describe_both(&self) -> String {
        format!("{} or {}", self.describe(KeySet::Right), self.describe(KeySet::Left))
    }

    pub fn to_text(self) -> String {
        Binding::all().map(|binding| self.name_of(binding)).collect::<Vec<_>>().join(" ")
    }

    /// Takes one set of keys or both, named one by one or as `describe` gives them.
    pub fn parse(text: &str) -> Result<Self, ValueError> {
        let mut keys = Vec::new();
        // A ninth word is enough to refuse the line, however long it is.
        for word in text.split_whitespace().take(9) {
            keys.extend(keys_of_word(word).ok_or(ValueError::Keys)?);
        }
        if keys.len() != 4 && keys.len() != 8 {
            return Err(ValueError::Keys);
        }
        let mut bindings = Self::default();
        for (binding, key) in Binding::all().zip(keys) {
            bindings.bind(binding, key);
        }
        Ok(bindings)
    }

    fn bound(&self, key: Key) -> Option<Binding> {
        Binding::all().find(|&binding| self.key(binding) == key)
    }

    fn key(&self, binding: Binding) -> Key {
        self.0[binding.set as usize][binding.direction as usize]
    }

    fn put(&mut self, binding: Binding, key: Key) {
        self.0[binding.set as usize][binding.direction as usize] = key;
    }
}

/// The name of a key that can steer, on screen and in the settings file.
fn key_name(key: Key) -> Option<String> {
    match key {
        Key::Arrow(direction) => Some(format!("{direction:?}")),
        Key::Ascii(code) => Some(char::from(code).into()),
        Key::Pad(digit) => Some(format!("Pad{digit}")),
        _ => None,
    }
}

fn key_named(name: &str) -> Option<Key> {
    let symbols = (b'!'..=b'`').map(Key::Ascii);
    let mut keys = symbols.chain(ARROWS).chain((0..10).map(Key::Pad));
    keys.find(|&key| key_name(key).is_some_and(|own| own.eq_ignore_ascii_case(name)))
}

/// The keys that one word of the settings file stands for, in the order of `Direction::ALL`.
fn keys_of_word(word: &str) -> Option<Vec<Key>> {
    // A comma alone is a key.
    let word = if word == "," { word } else { word.trim_end_matches(',') };
    if let Some(key) = key_named(word) {
        return Some(vec![key]);
    }
    if word.eq_ignore_ascii_case("arrows") {
        return Some(ARROWS.to_vec());
    }
    // Capitals tell WASD from a mistyped name.
    let &[up, left, down, right] = word.as_bytes() else { return None };
    let is_set = word.bytes().all(|code| code.is_ascii_uppercase()) || word == "wasd";
    let keys = [up, right, down, left].map(|code| Key::Ascii(code.to_ascii_uppercase()));
    if is_set { Some(keys.to_vec()) } else { None }
}
