//! The rules of one game, resolved into plain data.

mod daily;
mod date;
mod error;
mod modes;
mod setup;

pub use date::Date;
pub use error::SetupError;
pub use modes::{Difficulty, MODES, Mode, Start, Tick};
pub(crate) use setup::SIDES;
pub use setup::Setup;

use super::{Level, Twists};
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
    pub level: Option<Arc<Level>>,
    pub players: usize,
    pub rivals: usize,
    pub rival_skill: Difficulty,
    /// Counts a match's rounds from 0. Unequal seats rotate by it.
    pub round: u32,
    pub daily: Option<Date>,
}

impl Rules {
    pub fn snakes(&self) -> usize {
        self.players + self.rivals
    }

    /// The same rules for another round of a match.
    pub fn for_round(&self, round: u32) -> Self {
        Self(Arc::new(RuleValues { round, ..RuleValues::clone(self) }))
    }

    /// The meals that clear the level. Versus has none.
    pub fn goal(&self) -> Option<u32> {
        self.level.as_ref()?.goal().filter(|_| self.snakes() == 1)
    }

    pub(super) fn starts_are_symmetric(&self) -> bool {
        self.level.is_none() && self.snakes() != 3
    }

    pub(super) fn delay(&self, meals: u32, slowed: bool) -> Duration {
        let nanos = match self.tick {
            Tick::Millis(millis) => u64::from(millis) * 1_000_000,
            Tick::Ramp => u64::from(10 - (meals / 3).min(6)) * 1_000_000_000 / 60,
        };
        let stretch = if slowed { SLOW_PACE } else { 100 };
        Duration::from_nanos(nanos * u64::from(self.pace) * stretch / 10_000)
    }

    /// A setup that leaves nothing to the mode or the difficulty, and resolves to these rules.
    pub fn spelled_out(&self) -> Setup {
        let open = self.level.is_none();
        Setup {
            mode: self.mode,
            difficulty: self.difficulty,
            size: open.then_some((self.width, self.height)),
            wrap: open.then_some(self.wrap),
            start: open.then_some(self.start),
            length: Some(self.length),
            growth: Some(self.growth),
            points: Some(self.points),
            tick: Some(self.tick),
            pace: Some(self.pace),
            grace: Some(self.grace),
            foods: self.foods,
            twists: self.twists,
            level: self.level.clone(),
            players: self.players,
            rivals: self.rivals,
            rival_skill: self.rival_skill,
            round: self.round,
            daily: self.daily,
        }
    }

    /// A short title: the mode and the difficulty, and whatever differs from them.
    pub fn title(&self) -> String {
        let usual = Setup { mode: self.mode, difficulty: self.difficulty, ..Setup::default() };
        let usual = usual.resolve().expect("a mode is valid");
        let usual_pairs = usual.spelled_out().pairs();
        let mut parts = Vec::new();
        parts.extend(self.daily.map(|date| format!("daily {date}")));
        parts.extend(self.level.as_ref().map(|level| level.name().to_owned()));
        for pair in self.spelled_out().pairs() {
            match pair.0 {
                "mode" | "difficulty" => parts.push(pair.1),
                "start" | "pace" | "grace" | "round" | "daily" => {}
                // The mode's own tick, if chosen outright, still overrules the difficulty's pace.
                "tick" if self.pace != usual.pace => parts.push(format!("tick {}", pair.1)),
                _ if usual_pairs.contains(&pair) => {}
                "size" | "twist" => parts.push(pair.1.replace(',', ", ")),
                key => parts.push(format!("{key} {}", pair.1)),
            }
        }
        parts.join(", ")
    }
}
