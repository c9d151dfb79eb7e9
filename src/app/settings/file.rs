//! The settings as the lines of `settings.txt`.

use super::bindings::Bindings;
use super::ghost_choice::GhostChoice;
use super::setting::{AUTO, Setting, switch_name};
use super::values::{DEFAULT_VOLUME, Settings};
use crate::draw::SKINS;
use crate::game::text::{choice, excerpt, number, plain, size};
use crate::game::{Twists, ValueError};
use crate::store::{Saved, SavedPairs};
use std::ops::RangeInclusive;

/// The rules that the menus can change.
const RULE_KEYS: [&str; 11] = [
    "mode",
    "difficulty",
    "size",
    "edges",
    "foods",
    "sprint",
    "blitz",
    "twist",
    "players",
    "rivals",
    "rival-skill",
];
const WINDOW_SIDES: RangeInclusive<u32> = 1..=16_384;

impl Saved for Settings {
    const KIND: &str = "settings";
    const ALIASES: &[(&str, &str)] = &[("board-size", "size"), ("twists", "twist")];
    const TEXT_KEYS: &[&str] = &["level", "name"];

    /// Takes the words of the menus as well as those of the flags.
    fn set(&mut self, key: &str, value: &str) -> Result<(), ValueError> {
        let word = value.to_ascii_lowercase();
        match (key, word.as_str()) {
            ("level", "none" | "open board") => self.level_name.clear(),
            ("level", _) => self.level_name = plain(value),
            ("theme", AUTO) => self.look.theme = None,
            ("theme", _) => self.look.set_theme(value)?,
            ("motion", AUTO) => self.look.motion = None,
            ("motion", _) => self.look.set_motion(value)?,
            ("skin", AUTO) => self.skin = None,
            ("skin", _) => self.skin = Some(skin_index(value)?),
            ("ghost", _) => self.ghost = GhostChoice::parse(value)?,
            ("keys", _) => self.keys = Bindings::parse(value)?,
            ("name", _) => self.name = plain(excerpt(value)),
            ("sound", _) => self.is_muted = !is_on(value)?,
            ("volume", _) => self.volume = number(value.trim_end_matches(['%', ' ']), 0..=100)?,
            ("window", AUTO) => self.window.size = None,
            ("window", _) => {
                self.window.size = Some(size(&size_word(&word), WINDOW_SIDES, "pixels")?)
            }
            ("fullscreen", _) => self.window.is_fullscreen = is_on(value)?,
            ("frame-rate", AUTO) => self.window.frame_rate = None,
            ("frame-rate", _) => self.window.frame_rate = Some(number(value, 20..=360)?),
            ("size", AUTO) => self.setup.size = None,
            ("size", _) => self.setup.set(key, &size_word(&word))?,
            ("edges", AUTO) => self.setup.wrap = None,
            ("twist", "none") => self.setup.twists = Twists::default(),
            ("twist", _) => self.setup.set(key, &word.replace('-', ""))?,
            _ if RULE_KEYS.contains(&key) => self.setup.set(key, value)?,
            _ => return Err(ValueError::UnknownSetting),
        }
        Ok(())
    }

    fn pairs(&self) -> SavedPairs {
        let mut pairs = self.setup.pairs();
        if !self.level_name.is_empty() {
            pairs.push(("level", self.level_name.clone()));
        }
        if self.look.theme.is_some() {
            pairs.push(("theme", Setting::Theme.value(self)));
        }
        if self.look.motion.is_some() {
            pairs.push(("motion", Setting::Motion.value(self)));
        }
        if let Some(index) = self.skin {
            pairs.push(("skin", SKINS[index].name.into()));
        }
        if self.ghost != GhostChoice::default() {
            pairs.push(("ghost", self.ghost.name().into()));
        }
        pairs.push(("keys", self.keys.to_text()));
        if !self.name.is_empty() {
            pairs.push(("name", self.name.clone()));
        }
        pairs.push(("sound", switch_name(!self.is_muted).into()));
        if self.volume != DEFAULT_VOLUME {
            pairs.push(("volume", self.volume.to_string()));
        }
        if let Some((width, height)) = self.window.size {
            pairs.push(("window", format!("{width}x{height}")));
        }
        if self.window.is_fullscreen {
            pairs.push(("fullscreen", switch_name(true).into()));
        }
        if let Some(rate) = self.window.frame_rate {
            pairs.push(("frame-rate", rate.to_string()));
        }
        pairs.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
    }
}

fn skin_index(name: &str) -> Result<usize, ValueError> {
    let names: Vec<&str> = SKINS.iter().map(|skin| skin.name).collect();
    choice(name, &names)
}

fn is_on(value: &str) -> Result<bool, ValueError> {
    Ok(choice(value, &[switch_name(false), switch_name(true)])? == 1)
}

/// `16 x 12` and `16×12` become `16x12`.
fn size_word(word: &str) -> String {
    word.replace('×', "x").replace(" x", "x").replace("x ", "x")
}
