//! How far the player has come in the campaign.

use super::documents::{Saved, SavedPairs};
use super::scores::ScoreCache;
use super::table::TableKey;
use crate::format::levels;
use crate::game::text::big_number;
use crate::game::{Rules, Setup, Status};
use crate::replay::ReplaySummary;
use std::sync::Arc;

/// The best time, in milliseconds, of each level that has been cleared.
#[derive(Clone, Default)]
pub struct CampaignProgress {
    best_millis: [Option<u64>; levels::COUNT],
}

/// The same for everyone, so that times can be compared.
pub fn campaign_rules(level: usize) -> Rules {
    let setup = Setup { level: Some(Arc::new(levels::load(level))), ..Setup::default() };
    setup.resolve().expect("a built-in level is valid")
}

/// Which level of the campaign `rules` are for.
pub fn campaign_level(rules: &Rules) -> Option<usize> {
    levels::find(rules.level.as_ref()?.name())
}

impl CampaignProgress {
    pub fn best(&self, level: usize) -> Option<u64> {
        self.best_millis[level]
    }

    pub fn cleared(&self) -> usize {
        self.best_millis.iter().flatten().count()
    }

    /// The furthest level that can be played.
    pub fn frontier(&self) -> usize {
        match self.best_millis.iter().rposition(Option::is_some) {
            Some(furthest) => (furthest + 1).min(levels::COUNT - 1),
            None => 0,
        }
    }

    /// Takes in any game. One that cleared a level of the campaign counts.
    pub(super) fn note_game(&mut self, game: &ReplaySummary) {
        let is_campaign = game.series.lives > 0 && game.ranking.is_ranked();
        if is_campaign
            && game.outcome.status == Status::Won
            && let Some(level) = campaign_level(&game.rules)
        {
            self.note_time(level, game.outcome.millis);
        }
    }

    /// A win in a level's table proves the level cleared, whatever became of `campaign.txt`.
    pub(super) fn recover_from(&mut self, scores: &ScoreCache) {
        for level in 0..levels::COUNT {
            if self.best(level).is_some() {
                continue;
            }
            let table = scores.table(&TableKey::open(&campaign_rules(level)));
            for entry in table.entries.iter().filter(|entry| entry.is_intact) {
                self.note_game(&entry.summary);
            }
        }
    }

    fn note_time(&mut self, level: usize, millis: u64) {
        if self.best(level).is_none_or(|best| millis < best) {
            self.best_millis[level] = Some(millis);
        }
    }
}

impl Saved for CampaignProgress {
    const KIND: &str = "campaign";

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let level = levels::find(key).ok_or("no such level in this version")?;
        self.note_time(level, big_number(value, 0..=u64::MAX)?);
        Ok(())
    }

    fn pairs(&self) -> SavedPairs {
        let mut pairs = Vec::new();
        for level in 0..levels::COUNT {
            if let Some(millis) = self.best(level) {
                pairs.push((levels::id(level).to_owned(), millis.to_string()));
            }
        }
        pairs
    }

    fn replaces(new: &str, old: &str) -> bool {
        let millis = |text: &str| text.parse().unwrap_or(u64::MAX);
        millis(new) < millis(old)
    }
}
