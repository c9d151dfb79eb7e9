//! The campaign: the built-in levels in order, and how far the player has come.

use super::settings::resolved;
use crate::format::document::Pairs;
use crate::format::levels;
use crate::game::text::big_number;
use crate::game::{Rules, Setup};
use crate::store::Saved;
use std::sync::Arc;

pub const LIVES: u8 = 3;

/// The best time, in milliseconds, of each level that has been cleared.
#[derive(Clone, Default)]
pub struct Progress([Option<u64>; levels::COUNT]);

/// The same for everyone, so that times can be compared.
pub fn rules(level: usize) -> Rules {
    resolved(&Setup { level: Some(Arc::new(levels::load(level))), ..Setup::default() })
}

/// Which level of the campaign `rules` are for.
pub fn level_of(rules: &Rules) -> Option<usize> {
    levels::find(rules.level.as_ref()?.name())
}

impl Progress {
    pub fn best(&self, level: usize) -> Option<u64> {
        self.0[level]
    }

    pub fn cleared(&self) -> usize {
        self.0.iter().flatten().count()
    }

    /// The furthest level that can be played.
    pub fn frontier(&self) -> usize {
        let furthest = self.0.iter().rposition(Option::is_some);
        furthest.map_or(0, |level| (level + 1).min(levels::COUNT - 1))
    }

    pub fn note(&mut self, level: usize, millis: u64) {
        self.0[level] = Some(self.0[level].map_or(millis, |best| best.min(millis)));
    }
}

impl Saved for Progress {
    const KIND: &str = "campaign";

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let level = levels::find(key).ok_or("no such level in this version")?;
        self.note(level, big_number(value, 0..=u64::MAX)?);
        Ok(())
    }

    fn pairs(&self) -> Pairs {
        let pair = |level| Some((levels::id(level), self.best(level)?.to_string()));
        (0..levels::COUNT).filter_map(pair).collect()
    }
}
