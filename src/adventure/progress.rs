//! How far a player has come: which levels are open, and which medals and skins are earned.
//!
//! All of it follows from the best times, so there is nothing else to save.

use super::level::AdventureLevel;
use crate::format::levels;
use crate::game::Status;
use crate::replay::{Medal, ReplaySummary};

/// The best time, in milliseconds, of each level that has been cleared.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BestTimes([Option<u64>; AdventureLevel::COUNT]);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct AdventureProgress {
    pub times: BestTimes,
    /// From the campaign of version 0.1, which had the same mazes under other rules.
    pub campaign_times: BestTimes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Open,
    /// It can be played at the price of its world's one skip, which passes over this level.
    BySkipping(AdventureLevel),
    Locked,
}

/// The medals that earn the skin at `index` in the list of skins: 4, 10, 18 and so on.
pub fn medals_for_skin(index: usize) -> usize {
    (index + 1) * (index + 4)
}

/// A medal brings the lesser ones with it.
fn worth(medal: Medal) -> usize {
    match medal {
        Medal::Bronze => 1,
        Medal::Silver => 2,
        Medal::Gold => 3,
    }
}

impl BestTimes {
    pub fn get(&self, level: AdventureLevel) -> Option<u64> {
        self.0[level.index()]
    }

    /// Keeps the better of this time and any earlier one.
    pub fn note(&mut self, level: AdventureLevel, millis: u64) {
        if self.get(level).is_none_or(|best| millis < best) {
            self.0[level.index()] = Some(millis);
        }
    }

    fn furthest(&self) -> Option<AdventureLevel> {
        AdventureLevel::all().rfind(|&level| self.get(level).is_some())
    }
}

impl AdventureProgress {
    pub(crate) const ALL_MEDALS: usize = AdventureLevel::COUNT * Medal::ALL.len();

    pub(crate) fn is_cleared(&self, level: AdventureLevel) -> bool {
        self.times.get(level).is_some() || self.campaign_times.get(level).is_some()
    }

    /// A campaign time was set on other food, so it counts as bronze however quick it was.
    pub fn medal(&self, level: AdventureLevel) -> Option<Medal> {
        let mut medal = None;
        if let Some(millis) = self.times.get(level) {
            medal = level.medal_for(millis);
        }
        if self.campaign_times.get(level).is_some() {
            medal = medal.max(Some(Medal::Bronze));
        }
        medal
    }

    pub(crate) fn medals_in(&self, world_index: usize) -> usize {
        self.count_medals(&mut AdventureLevel::all_in(world_index))
    }

    pub fn medals(&self) -> usize {
        self.count_medals(&mut AdventureLevel::all())
    }

    pub fn access(&self, level: AdventureLevel) -> Access {
        let frontier = self.frontier();
        if level <= frontier {
            return Access::Open;
        }
        let mut earlier = AdventureLevel::all_in(frontier.world_index());
        let has_skipped = earlier.any(|other| other < frontier && !self.is_cleared(other));
        if frontier.next() == Some(level) && !has_skipped {
            return Access::BySkipping(frontier);
        }
        Access::Locked
    }

    /// What to play now: the way on, then any level that was passed over, then any without gold.
    pub fn next_level(&self) -> Option<AdventureLevel> {
        let frontier = self.frontier();
        if !self.is_cleared(frontier) {
            return Some(frontier);
        }
        if let Some(level) = AdventureLevel::all().find(|&level| !self.is_cleared(level)) {
            return Some(level);
        }
        AdventureLevel::all().find(|&level| self.medal(level) != Some(Medal::Gold))
    }

    /// Takes in any game that has ended.
    pub fn note_game(&mut self, game: &ReplaySummary) {
        // A friend's challenge on a locked level does not open the way to it.
        if let Some(level) = AdventureLevel::cleared_by(game)
            && self.access(level) != Access::Locked
        {
            self.times.note(level, game.outcome.millis);
        }
        if let Some(level) = campaign_level_cleared_by(game) {
            self.campaign_times.note(level, game.outcome.millis);
        }
    }

    /// The furthest level that is open without a skip.
    fn frontier(&self) -> AdventureLevel {
        let mut frontier = AdventureLevel::FIRST;
        if let Some(furthest) = self.times.furthest() {
            frontier = furthest.next().unwrap_or(furthest);
        }
        if let Some(furthest) = self.campaign_times.furthest() {
            frontier = frontier.max(opened_in_campaign_by(furthest));
        }
        frontier
    }

    fn count_medals(&self, levels: &mut dyn Iterator<Item = AdventureLevel>) -> usize {
        let mut count = 0;
        for level in levels {
            count += self.medal(level).map_or(0, worth);
        }
        count
    }
}

/// The campaign opened the next maze, and the adventure may have new levels before that one.
fn opened_in_campaign_by(cleared: AdventureLevel) -> AdventureLevel {
    let next_maze = cleared.maze_index() + 1;
    if next_maze < levels::MAZES
        && let Some(opened) = AdventureLevel::named(levels::id(next_maze))
    {
        return opened;
    }
    cleared.next().unwrap_or(cleared)
}

/// Only the games of that campaign have lives.
fn campaign_level_cleared_by(game: &ReplaySummary) -> Option<AdventureLevel> {
    let is_campaign = game.series.lives > 0 && game.ranking.is_ranked();
    if !is_campaign || game.outcome.status != Status::Won {
        return None;
    }
    AdventureLevel::named(game.rules.level.as_ref()?.name())
}
