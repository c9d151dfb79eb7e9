//! What the game remembers of a player's choices.

use super::input::Bindings;
use crate::draw::{THEMES, Theme};
use crate::game::text::{choice, excerpt, plain};
use crate::game::{Difficulty, MAX_SNAKES, MODES, Mode, Rules, Setup, Twist, Twists};
use crate::store::{Saved, SavedPairs};

const MOTIONS: [&str; 2] = ["step", "smooth"];
const SWITCH: [&str; 2] = ["on", "off"];
/// The rules that the menus can change.
const RULE_KEYS: [&str; 9] =
    ["mode", "difficulty", "size", "edges", "foods", "twist", "players", "rivals", "rival-skill"];
const SIZES: [(usize, usize); 9] =
    [(8, 8), (12, 10), (16, 12), (20, 16), (26, 20), (32, 24), (48, 36), (100, 75), (250, 250)];
const FOODS: [u32; 7] = [1, 2, 3, 5, 10, 25, 50];
/// What an option shows while it is left to the mode.
const AUTO: &str = "auto";

/// A `None` is left to the mode.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Look {
    theme: Option<usize>,
    smooth: Option<bool>,
}

impl Look {
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        match key {
            "theme" => {
                self.theme =
                    Some(choice(value, &THEMES.iter().map(|it| it.name).collect::<Vec<_>>())?)
            }
            _ => self.smooth = Some(choice(value, &MOTIONS)? == 1),
        }
        Ok(())
    }

    pub(super) fn or(self, other: Self) -> Self {
        Self { theme: self.theme.or(other.theme), smooth: self.smooth.or(other.smooth) }
    }

    pub(super) fn theme(self, mode: &Mode) -> &'static Theme {
        self.theme.map_or_else(|| Theme::of_mode(mode), |index| &THEMES[index])
    }

    pub(super) fn is_smooth(self, mode: &Mode) -> bool {
        self.smooth.unwrap_or(!Theme::of_mode(mode).steps)
    }
}

#[derive(Clone, Default)]
pub struct Settings {
    /// Its players and rivals are for versus only.
    pub setup: Setup,
    /// The name of `setup`'s level: a built-in one, or a file in the `levels` folder.
    pub level: String,
    pub look: Look,
    pub keys: Bindings,
    /// Empty for the login name.
    pub name: String,
    pub muted: bool,
}

/// A setting that left and right step through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Mode,
    Difficulty,
    Size,
    Edges,
    Foods,
    Twist(Twist),
    Theme,
    Motion,
    Players,
    Rivals,
    RivalSkill,
    Sound,
}

impl Settings {
    pub fn solo(&self) -> Setup {
        Setup { players: 1, rivals: 0, ..self.versus() }
    }

    pub fn versus(&self) -> Setup {
        let (players, open) = (self.setup.players, self.setup.level.is_none());
        Setup {
            rivals: self.setup.rivals.clamp(2 - players, MAX_SNAKES - players),
            size: self.setup.size.filter(|_| open),
            wrap: self.setup.wrap.filter(|_| open),
            ..self.setup.clone()
        }
    }

    pub fn reading(&self, dial: Dial) -> String {
        let (setup, switch) = (&self.setup, |on: bool| SWITCH[usize::from(!on)].into());
        match dial {
            Dial::Mode => setup.mode.name.into(),
            Dial::Difficulty => setup.difficulty.name().into(),
            Dial::Size => {
                setup.size.map_or(AUTO.into(), |(width, height)| format!("{width}x{height}"))
            }
            Dial::Edges => {
                setup.wrap.map_or(AUTO, |wrap| if wrap { "wrap" } else { "wall" }).into()
            }
            Dial::Foods => setup.foods.to_string(),
            Dial::Twist(twist) => switch(setup.twists.has(twist)),
            Dial::Theme => self.look.theme.map_or(AUTO, |index| THEMES[index].name).into(),
            Dial::Motion => self.look.smooth.map_or(AUTO, |it| MOTIONS[usize::from(it)]).into(),
            Dial::Players => setup.players.to_string(),
            Dial::Rivals => self.versus().rivals.to_string(),
            Dial::RivalSkill => setup.rival_skill.name().into(),
            Dial::Sound => switch(!self.muted),
        }
    }

    /// Moves a dial on by one, or back.
    pub fn turn(&mut self, dial: Dial, back: bool) {
        let next = |place: usize, count: usize| (place + if back { count - 1 } else { 1 }) % count;
        let next_or_auto = |place: Option<usize>, count| {
            next(place.map_or(0, |it| it + 1), count + 1).checked_sub(1)
        };
        let next_skill = |skill: Difficulty| Difficulty::ALL[next(skill as usize, 3)];
        let next_switch = |on: Option<bool>| next_or_auto(on.map(usize::from), 2).map(|it| it == 1);
        let (rivals, setup) = (self.versus().rivals, &mut self.setup);
        match dial {
            Dial::Mode => {
                let place = MODES.iter().position(|mode| mode.name == setup.mode.name);
                setup.mode = &MODES[next(place.unwrap_or(0), MODES.len())];
            }
            Dial::Difficulty => setup.difficulty = next_skill(setup.difficulty),
            Dial::Size => {
                let place = SIZES.iter().position(|&size| Some(size) == setup.size);
                setup.size = next_or_auto(place, SIZES.len()).map(|place| SIZES[place]);
            }
            Dial::Edges => setup.wrap = next_switch(setup.wrap),
            Dial::Foods => {
                let place = FOODS.iter().position(|&foods| foods == setup.foods);
                setup.foods = FOODS[next(place.unwrap_or(0), FOODS.len())];
            }
            Dial::Twist(twist) => setup.twists.set(twist, !setup.twists.has(twist)),
            Dial::Theme => self.look.theme = next_or_auto(self.look.theme, THEMES.len()),
            Dial::Motion => self.look.smooth = next_switch(self.look.smooth),
            Dial::Players => setup.players = 3 - setup.players,
            Dial::Rivals => {
                let least = 2 - setup.players;
                setup.rivals = least + next(rivals - least, MAX_SNAKES - 1);
            }
            Dial::RivalSkill => {
                (setup.rivals, setup.rival_skill) = (rivals, next_skill(setup.rival_skill))
            }
            Dial::Sound => self.muted = !self.muted,
        }
    }
}

/// The rules of a setup that the menus made, which keep within every limit.
pub fn resolved(setup: &Setup) -> Rules {
    setup.resolve().expect("the menus make only valid setups")
}

impl Saved for Settings {
    const KIND: &str = "settings";
    const ALIASES: &[(&str, &str)] = &[("board-size", "size"), ("twists", "twist")];
    const TEXT_KEYS: &[&str] = &["level", "name"];

    /// Takes the words of the menus as well as those of the flags.
    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let word = value.to_ascii_lowercase();
        match (key, word.as_str()) {
            ("level", "none" | "open board") => self.level.clear(),
            ("level", _) => self.level = plain(value),
            ("theme", AUTO) => self.look.theme = None,
            ("motion", AUTO) => self.look.smooth = None,
            ("theme" | "motion", _) => self.look.set(key, value)?,
            ("keys", _) => self.keys = Bindings::parse(value)?,
            ("name", _) => self.name = plain(excerpt(value)),
            ("sound", _) => self.muted = choice(value, &SWITCH)? == 1,
            ("size", AUTO) => self.setup.size = None,
            ("size", _) => self.setup.set(key, &word.replace(" x", "x").replace("x ", "x"))?,
            ("edges", AUTO) => self.setup.wrap = None,
            ("twist", "none") => self.setup.twists = Twists::default(),
            ("twist", _) => self.setup.set(key, &word.replace('-', ""))?,
            _ if RULE_KEYS.contains(&key) => self.setup.set(key, value)?,
            _ => return Err("no such setting".into()),
        }
        Ok(())
    }

    fn pairs(&self) -> SavedPairs {
        let mut pairs = self.setup.pairs();
        pairs.extend([
            ("level", self.level.clone()),
            ("theme", self.look.theme.map_or(String::new(), |_| self.reading(Dial::Theme))),
            ("motion", self.look.smooth.map_or(String::new(), |_| self.reading(Dial::Motion))),
            ("keys", self.keys.to_text()),
            ("name", self.name.clone()),
            ("sound", self.reading(Dial::Sound)),
        ]);
        pairs.retain(|(_, value)| !value.is_empty());
        pairs.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
    }
}
