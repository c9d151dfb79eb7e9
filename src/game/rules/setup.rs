//! The choices that make a set of rules. Flags, settings and replay headers all come through
//! [`Setup::set`], and become rules through [`Setup::resolve`], so limits are checked in one place.

use super::date::Date;
use super::error::SetupError;
use super::goal::Goal;
use super::modes::{Difficulty, MODES, Mode, Start, Tick};
use super::skill::Skill;
use crate::game::board::{MAX_SNAKES, SIDES};
use crate::game::level::Level;
use crate::game::text::{ValueError, choice, excerpt, number, size};
use crate::game::twists::{Twist, Twists};
use std::ops::RangeInclusive;
use std::sync::Arc;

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
    pub goal: Goal,
    pub level: Option<Arc<Level>>,
    pub players: usize,
    pub rivals: usize,
    pub rival_skill: Skill,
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
            goal: Goal::Endless,
            level: None,
            players: 1,
            rivals: 0,
            rival_skill: Skill::Normal,
            round: 0,
            daily: None,
        }
    }
}

impl Setup {
    /// Sets one rule from text. An error says what is accepted, and changes nothing.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), ValueError> {
        match key {
            "mode" => self.mode = parse_mode(value)?,
            "difficulty" => self.difficulty = parse_difficulty(value)?,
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
            "sprint" => self.set_goal(Goal::Sprint(number(value, Goal::SPRINT_MEALS)?))?,
            "blitz" => self.set_goal(Goal::Blitz(number(value, Goal::BLITZ_SECONDS)?))?,
            "players" => self.players = number(value, 1..=2)? as usize,
            "rivals" => self.rivals = parse_rivals(value)?,
            "rival-skill" => self.rival_skill = parse_skill(value)?,
            "round" => self.round = number(value, 0..=u32::MAX)?,
            "daily" => self.daily = Some(Date::parse(value)?),
            _ => return Err(ValueError::UnknownKey),
        }
        Ok(())
    }

    fn set_goal(&mut self, goal: Goal) -> Result<(), ValueError> {
        match (self.goal, goal) {
            (Goal::Sprint(_), Goal::Blitz(_)) | (Goal::Blitz(_), Goal::Sprint(_)) => {
                Err(ValueError::SecondGoal)
            }
            _ => {
                self.goal = goal;
                Ok(())
            }
        }
    }

    /// The keys and values from which `set` makes this setup again, all but its level. Stored
    /// score tables are named after these, so their order and their spelling never change.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        let mut pairs = Vec::new();
        pairs.push(("mode", self.mode.name.into()));
        pairs.push(("difficulty", self.difficulty.name().into()));
        if let Some((width, height)) = self.size {
            pairs.push(("size", format!("{width}x{height}")));
        }
        if let Some(wrap) = self.wrap {
            pairs.push(("edges", EDGES[usize::from(wrap)].into()));
        }
        match self.start {
            Some(Start::At(x, y)) => pairs.push(("start", format!("{x},{y}"))),
            Some(Start::Random) => pairs.push(("start", "random".into())),
            None => {}
        }
        let amounts = [("length", self.length), ("growth", self.growth), ("points", self.points)];
        for (key, amount) in amounts {
            if let Some(amount) = amount {
                pairs.push((key, amount.to_string()));
            }
        }
        match self.tick {
            Some(Tick::Millis(millis)) => pairs.push(("tick", millis.to_string())),
            Some(Tick::Ramp) => pairs.push(("tick", "ramp".into())),
            None => {}
        }
        if let Some(pace) = self.pace {
            pairs.push(("pace", pace.to_string()));
        }
        if let Some(grace) = self.grace {
            pairs.push(("grace", SWITCH[usize::from(grace)].into()));
        }
        pairs.push(("foods", self.foods.to_string()));
        if let Some(names) = self.twists.names() {
            pairs.push(("twist", names));
        }
        match self.goal {
            Goal::Sprint(meals) => pairs.push(("sprint", meals.to_string())),
            Goal::Blitz(seconds) => pairs.push(("blitz", seconds.to_string())),
            Goal::Endless => {}
        }
        if self.players != 1 {
            pairs.push(("players", self.players.to_string()));
        }
        if self.rivals > 0 {
            pairs.push(("rivals", self.rivals.to_string()));
            pairs.push(("rival-skill", self.rival_skill.name().into()));
        }
        if self.round > 0 {
            pairs.push(("round", self.round.to_string()));
        }
        if let Some(date) = self.daily {
            pairs.push(("daily", date.to_string()));
        }
        pairs
    }

    /// Reads words such as `"mode retro size 30x30"`.
    pub fn from_words(words: &str) -> Result<Self, SetupError> {
        let mut setup = Self::default();
        let mut words = words.split_whitespace();
        while let Some(key) = words.next() {
            if let Err(error) = setup.set(key, words.next().unwrap_or_default()) {
                return Err(SetupError::Value { key: key.into(), error });
            }
        }
        Ok(setup)
    }
}

fn parse_mode(text: &str) -> Result<&'static Mode, ValueError> {
    let names = MODES.each_ref().map(|mode| mode.name);
    Ok(&MODES[choice(text, &names)?])
}

fn parse_difficulty(text: &str) -> Result<Difficulty, ValueError> {
    let names = Difficulty::ALL.map(Difficulty::name);
    Ok(Difficulty::ALL[choice(text, &names)?])
}

fn parse_skill(text: &str) -> Result<Skill, ValueError> {
    let names = Skill::ALL.map(Skill::name);
    Ok(Skill::ALL[choice(text, &names)?])
}

fn parse_start(text: &str) -> Result<Start, ValueError> {
    let Some((x, y)) = text.split_once(',') else {
        choice(text, &["random"])?;
        return Ok(Start::Random);
    };
    let x = number(x, 0..=*SIDES.end())?;
    let y = number(y, 0..=*SIDES.end())?;
    Ok(Start::At(x as usize, y as usize))
}

fn parse_rivals(text: &str) -> Result<usize, ValueError> {
    match number(text, 0..=MAX_SNAKES as u32 - 1) {
        Ok(rivals) => Ok(rivals as usize),
        Err(_) => Err(ValueError::Rivals { most_snakes: MAX_SNAKES, found: excerpt(text).into() }),
    }
}

fn add_twists(mut twists: Twists, names: &str) -> Result<Twists, ValueError> {
    for name in names.split(',') {
        let index = choice(name.trim(), &Twist::ALL.map(Twist::name))?;
        twists.set(Twist::ALL[index], true);
    }
    Ok(twists)
}
