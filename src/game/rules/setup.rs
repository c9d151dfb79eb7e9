//! The choices that make a set of rules. Flags, settings and replay headers all come through
//! [`Setup::set`], and become rules through [`Setup::resolve`], so limits are checked in one place.

use super::{Date, Difficulty, MODES, Mode, RuleValues, Rules, SetupError, Start, Tick};
use crate::game::text::{ValueError, choice, excerpt, number, size};
use crate::game::{Level, MAX_SNAKES, Twist, Twists};
use std::ops::RangeInclusive;
use std::sync::Arc;

pub(crate) const SIDES: RangeInclusive<u32> = 4..=250;
const TICK_MILLIS: RangeInclusive<u32> = 10..=2000;
const AMOUNTS: RangeInclusive<u32> = 1..=50;
const EDGES: [&str; 2] = ["wall", "wrap"];
const SWITCH: [&str; 2] = ["off", "on"];

/// A `None` is left to the mode and the difficulty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: &'static Mode,
    pub difficulty: Difficulty,
    pub size: Option<(usize, usize)>,
    pub wrap: Option<bool>,
    pub start: Option<Start>,
    pub length: Option<u32>,
    pub growth: Option<u32>,
    pub points: Option<u32>,
    pub tick: Option<Tick>,
    pub pace: Option<u32>,
    pub grace: Option<bool>,
    pub foods: u32,
    pub twists: Twists,
    pub level: Option<Arc<Level>>,
    pub players: usize,
    pub rivals: usize,
    pub rival_skill: Difficulty,
    pub round: u32,
    pub daily: Option<Date>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            mode: &MODES[0],
            difficulty: Difficulty::Normal,
            size: None,
            wrap: None,
            start: None,
            length: None,
            growth: None,
            points: None,
            tick: None,
            pace: None,
            grace: None,
            foods: 1,
            twists: Twists::default(),
            level: None,
            players: 1,
            rivals: 0,
            rival_skill: Difficulty::Normal,
            round: 0,
            daily: None,
        }
    }
}

impl Setup {
    /// Sets one rule from text. An error says what is accepted, and changes nothing.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), ValueError> {
        let difficulty =
            || choice(value, &Difficulty::ALL.map(Difficulty::name)).map(|i| Difficulty::ALL[i]);
        match key {
            "mode" => self.mode = &MODES[choice(value, &MODES.each_ref().map(|mode| mode.name))?],
            "difficulty" => self.difficulty = difficulty()?,
            "size" => self.size = Some(size(value, SIDES, "cells")?),
            "edges" => self.wrap = Some(choice(value, &EDGES)? == 1),
            "start" => self.start = Some(parse_start(value)?),
            "length" => self.length = Some(number(value, 1..=62_500)?),
            "growth" => self.growth = Some(number(value, AMOUNTS)?),
            "points" => self.points = Some(number(value, 1..=1000)?),
            "tick" if value == "ramp" => self.tick = Some(Tick::Ramp),
            "tick" => self.tick = Some(Tick::Millis(number(value, TICK_MILLIS)?)),
            "pace" => self.pace = Some(number(value, 50..=200)?),
            "grace" => self.grace = Some(choice(value, &SWITCH)? == 1),
            "foods" => self.foods = number(value, AMOUNTS)?,
            "twist" => self.twists = add_twists(self.twists, value)?,
            "players" => self.players = number(value, 1..=2)? as usize,
            "rivals" => {
                let limit = |_| ValueError::Rivals {
                    most_snakes: MAX_SNAKES,
                    found: excerpt(value).into(),
                };
                self.rivals = number(value, 0..=MAX_SNAKES as u32 - 1).map_err(limit)? as usize;
            }
            "rival-skill" => self.rival_skill = difficulty()?,
            "round" => self.round = number(value, 0..=u32::MAX)?,
            "daily" => self.daily = Some(Date::parse(value)?),
            _ => return Err(ValueError::UnknownKey),
        }
        Ok(())
    }

    /// The keys and values from which `set` makes this setup again, all but its level.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        let digits = |value: u32| value.to_string();
        let unless = |usual: u32, value: u32| (value != usual).then(|| digits(value));
        let start = self.start.map(|start| match start {
            Start::At(x, y) => format!("{x},{y}"),
            Start::Random => "random".into(),
        });
        let tick = self.tick.map(|tick| match tick {
            Tick::Millis(millis) => digits(millis),
            Tick::Ramp => "ramp".into(),
        });
        let pairs = [
            ("mode", Some(self.mode.name.into())),
            ("difficulty", Some(self.difficulty.name().into())),
            ("size", self.size.map(|(width, height)| format!("{width}x{height}"))),
            ("edges", self.wrap.map(|wrap| EDGES[usize::from(wrap)].into())),
            ("start", start),
            ("length", self.length.map(digits)),
            ("growth", self.growth.map(digits)),
            ("points", self.points.map(digits)),
            ("tick", tick),
            ("pace", self.pace.map(digits)),
            ("grace", self.grace.map(|grace| SWITCH[usize::from(grace)].into())),
            ("foods", Some(digits(self.foods))),
            ("twist", self.twists.names()),
            ("players", unless(1, self.players as u32)),
            ("rivals", unless(0, self.rivals as u32)),
            ("rival-skill", (self.rivals > 0).then(|| self.rival_skill.name().into())),
            ("round", unless(0, self.round)),
            ("daily", self.daily.map(|date| date.to_string())),
        ];
        pairs.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
    }

    pub fn resolve(&self) -> Result<Rules, SetupError> {
        let (mode, snakes) = (self.mode, self.players + self.rivals);
        if snakes > MAX_SNAKES {
            return Err(SetupError::TooManySnakes { snakes });
        }
        let ((width, height), wrap) = match &self.level {
            Some(_) if self.size.is_some() || self.wrap.is_some() => {
                return Err(SetupError::LevelWithSize);
            }
            Some(level) => (level.size(), true),
            None => (self.size.unwrap_or(mode.size), self.wrap.unwrap_or(mode.wrap)),
        };
        let start = match (self.start, mode.start) {
            (Some(Start::At(x, y)), _) if x >= width || y >= height => {
                return Err(SetupError::StartOffBoard { x, y, width, height });
            }
            (Some(start), _) => start,
            (None, Start::At(x, y)) => Start::At(x * width / mode.size.0, y * height / mode.size.1),
            (None, Start::Random) => Start::Random,
        };
        let usual_pace = if self.tick.is_some() { 100 } else { self.difficulty.pace() };
        Ok(Rules(Arc::new(RuleValues {
            mode,
            difficulty: self.difficulty,
            width,
            height,
            wrap,
            start,
            length: self.length.unwrap_or(mode.length),
            growth: self.growth.unwrap_or(mode.growth + self.difficulty.extra_growth()),
            points: self.points.unwrap_or(mode.points),
            tick: self.tick.unwrap_or(mode.tick),
            pace: self.pace.unwrap_or(usual_pace),
            grace: snakes == 1 && self.grace.unwrap_or(self.difficulty.has_grace()),
            foods: self.foods,
            twists: self.twists,
            level: self.level.clone(),
            players: self.players,
            rivals: self.rivals,
            rival_skill: if self.rivals > 0 { self.rival_skill } else { Difficulty::Normal },
            round: self.round,
            daily: self.daily,
        })))
    }

    /// Reads words such as `"mode retro size 30x30"`.
    pub fn from_words(words: &str) -> Result<Self, SetupError> {
        let (mut setup, mut words) = (Self::default(), words.split_whitespace());
        while let Some(key) = words.next() {
            if let Err(error) = setup.set(key, words.next().unwrap_or_default()) {
                return Err(SetupError::Value { key: key.into(), error });
            }
        }
        Ok(setup)
    }
}

fn parse_start(text: &str) -> Result<Start, ValueError> {
    let coordinate = |text| number(text, 0..=*SIDES.end()).map(|value| value as usize);
    match text.split_once(',') {
        Some((x, y)) => Ok(Start::At(coordinate(x)?, coordinate(y)?)),
        None => choice(text, &["random"]).map(|_| Start::Random),
    }
}

fn add_twists(mut twists: Twists, names: &str) -> Result<Twists, ValueError> {
    for name in names.split(',') {
        twists.set(Twist::ALL[choice(name.trim(), &Twist::ALL.map(Twist::name))?], true);
    }
    Ok(twists)
}
