//! The rules of one game, resolved into plain data.

use super::date::Date;
use super::error::SetupError;
use super::goal::Goal;
use super::modes::{Difficulty, Mode, Start, Tick};
use super::setup::Setup;
use super::skill::Skill;
use crate::game::board::MAX_SNAKES;
use crate::game::level::Level;
use crate::game::twists::Twists;
use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

/// Slowed time stretches the delay to this percentage.
const SLOW_PACE: u64 = 160;

/// Made only by [`Setup::resolve`] and never changed, so every value is within its limits. A clone
/// shares the values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules(Arc<RuleValues>);

impl Deref for Rules {
    type Target = RuleValues;

    #[inline]
    fn deref(&self) -> &RuleValues {
        &self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleValues {
    /// For its name and its look. The tick reads only the values below.
    pub mode: &'static Mode,
    pub difficulty: Difficulty,
    pub width: usize,
    pub height: usize,
    pub wrap: bool,
    pub start: Start,
    pub length: u32,
    pub growth: u32,
    pub points: u32,
    pub tick: Tick,
    /// The delay as a percentage of `tick`.
    pub pace: u32,
    pub grace: bool,
    pub foods: u32,
    pub twists: Twists,
    pub goal: Goal,
    pub level: Option<Arc<Level>>,
    pub players: usize,
    pub rivals: usize,
    pub rival_skill: Skill,
    /// Counts a match's rounds from 0. Unequal seats rotate by it.
    pub round: u32,
    pub daily: Option<Date>,
}

impl Setup {
    pub fn resolve(&self) -> Result<Rules, SetupError> {
        self.check_combination()?;
        let mode = self.mode;
        let (width, height) = match &self.level {
            Some(level) => level.size(),
            None => self.size.unwrap_or(mode.size),
        };
        let usual_pace = if self.tick.is_some() { 100 } else { self.difficulty.pace() };
        let is_solo = self.players + self.rivals == 1;
        Ok(Rules(Arc::new(RuleValues {
            mode,
            difficulty: self.difficulty,
            width,
            height,
            wrap: self.level.is_some() || self.wrap.unwrap_or(mode.wrap),
            start: self.resolve_start(width, height)?,
            length: self.length.unwrap_or(mode.length),
            growth: self.growth.unwrap_or(mode.growth + self.difficulty.extra_growth()),
            points: self.points.unwrap_or(mode.points),
            tick: self.tick.unwrap_or(mode.tick),
            pace: self.pace.unwrap_or(usual_pace),
            grace: is_solo && self.grace.unwrap_or(self.difficulty.has_grace()),
            foods: self.foods.max(self.twists.least_foods()),
            twists: self.twists,
            goal: self.goal,
            level: self.level.clone(),
            players: self.players,
            rivals: self.rivals,
            rival_skill: if self.rivals > 0 { self.rival_skill } else { Skill::Normal },
            round: self.round,
            daily: self.daily,
        })))
    }

    fn check_combination(&self) -> Result<(), SetupError> {
        let snakes = self.players + self.rivals;
        if snakes > MAX_SNAKES {
            return Err(SetupError::TooManySnakes { snakes });
        }
        if self.level.is_some() && (self.size.is_some() || self.wrap.is_some()) {
            return Err(SetupError::LevelWithSize);
        }
        if let Some((one, other)) = self.twists.refused_pair() {
            return Err(SetupError::RefusedPair(one, other));
        }
        if snakes > 1 {
            if let Some(twist) = self.twists.iter().find(|twist| twist.is_solo_only()) {
                return Err(SetupError::SoloTwist(twist));
            }
            if self.goal != Goal::Endless {
                return Err(SetupError::SoloGoal);
            }
        }
        Ok(())
    }

    /// A mode's own start keeps its relative place on a board of another size.
    fn resolve_start(&self, width: usize, height: usize) -> Result<Start, SetupError> {
        let (mode_width, mode_height) = self.mode.size;
        match (self.start, self.mode.start) {
            (Some(Start::At(x, y)), _) if x >= width || y >= height => {
                Err(SetupError::StartOffBoard { x, y, width, height })
            }
            (Some(start), _) => Ok(start),
            (None, Start::At(x, y)) => {
                Ok(Start::At(x * width / mode_width, y * height / mode_height))
            }
            (None, Start::Random) => Ok(Start::Random),
        }
    }
}

impl Rules {
    /// The snakes that someone steers, which leaves out a mirror image.
    #[inline]
    pub fn snakes(&self) -> usize {
        self.players + self.rivals
    }

    /// The same rules for another round of a match.
    pub fn for_round(&self, round: u32) -> Self {
        Self(Arc::new(RuleValues { round, ..RuleValues::clone(self) }))
    }

    /// The meals that win a Sprint or clear a level. Versus and Blitz have none.
    #[inline]
    pub fn meals_to_win(&self) -> Option<u32> {
        match (self.goal, &self.level) {
            (Goal::Sprint(meals), _) => Some(meals),
            (Goal::Endless, Some(level)) if self.snakes() == 1 => level.goal(),
            _ => None,
        }
    }

    pub(in crate::game) fn starts_are_equal(&self) -> bool {
        self.snakes() == 1 || (self.level.is_none() && self.snakes() != 3)
    }

    #[inline]
    pub(crate) fn delay(&self, meals: u32, is_slowed: bool) -> Duration {
        let nanos = match self.tick {
            Tick::Millis(millis) => u64::from(millis) * 1_000_000,
            Tick::Ramp => u64::from(10 - (meals / 3).min(6)) * 1_000_000_000 / 60,
        };
        let stretch = if is_slowed { SLOW_PACE } else { 100 };
        Duration::from_nanos(nanos * u64::from(self.pace) * stretch / 10_000)
    }

    /// A setup that leaves nothing to the mode or the difficulty, and resolves to these rules.
    pub fn spelled_out(&self) -> Setup {
        let mut setup = Setup {
            mode: self.mode,
            difficulty: self.difficulty,
            size: None,
            wrap: None,
            start: None,
            length: Some(self.length),
            growth: Some(self.growth),
            points: Some(self.points),
            tick: Some(self.tick),
            pace: Some(self.pace),
            grace: Some(self.grace),
            foods: self.foods,
            twists: self.twists,
            goal: self.goal,
            level: self.level.clone(),
            players: self.players,
            rivals: self.rivals,
            rival_skill: self.rival_skill,
            round: self.round,
            daily: self.daily,
        };
        if self.level.is_none() {
            setup.size = Some((self.width, self.height));
            setup.wrap = Some(self.wrap);
            setup.start = Some(self.start);
        }
        setup
    }

    /// A short title: the mode and the difficulty, and whatever differs from them.
    pub fn title(&self) -> String {
        let usual = Setup {
            mode: self.mode,
            difficulty: self.difficulty,
            foods: self.twists.least_foods(),
            ..Setup::default()
        };
        let usual = usual.resolve().expect("a mode is valid");
        let usual_pairs = usual.spelled_out().pairs();
        let mut parts = Vec::new();
        if let Some(date) = self.daily {
            parts.push(format!("daily {date}"));
        }
        if let Some(level) = &self.level {
            parts.push(level.name().to_owned());
        }
        for pair in self.spelled_out().pairs() {
            let is_usual = usual_pairs.contains(&pair);
            let (key, value) = pair;
            match key {
                "mode" | "difficulty" => parts.push(value),
                "start" | "pace" | "grace" | "round" | "daily" => {}
                // The mode's own tick, if chosen outright, still overrules the difficulty's pace.
                "tick" if self.pace != usual.pace => parts.push(format!("tick {value}")),
                _ if is_usual => {}
                "size" | "twist" => parts.push(value.replace(',', ", ")),
                _ => parts.push(format!("{key} {value}")),
            }
        }
        parts.join(", ")
    }
}
