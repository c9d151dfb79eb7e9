//! A try at a level of the adventure: what there is to beat, and what it has earned.

use super::ghost::GhostRun;
use crate::adventure::{Access, AdventureLevel, AdventureProgress, medals_for_skin};
use crate::app::context::Context;
use crate::app::settings::GhostChoice;
use crate::draw::{SKINS, Skin};
use crate::replay::{Medal, Replay};
use crate::store::Table;
use std::sync::Arc;
use std::time::Duration;

pub struct AdventureTry {
    pub level: AdventureLevel,
    /// As it stood when the try began.
    before: AdventureProgress,
}

impl AdventureTry {
    pub fn new(level: AdventureLevel, context: &Context) -> Self {
        Self { level, before: context.store.progress().clone() }
    }

    pub fn best_before(&self) -> Option<u64> {
        self.before.times.get(self.level)
    }

    pub fn is_locked(&self) -> bool {
        self.before.access(self.level) == Access::Locked
    }

    /// The best medal that a win would still earn, and its time.
    pub fn medal_in_reach(&self, time_played: Duration) -> Option<(Medal, Duration)> {
        let medal = self.level.medal_for(time_played.as_millis() as u64)?;
        Some((medal, Duration::from_millis(self.level.millis_for(medal))))
    }

    pub fn betters_the_medal(&self, replay: &Replay) -> bool {
        self.after(replay).medals() > self.before.medals()
    }

    pub fn new_skin(&self, replay: &Replay) -> Option<&'static Skin> {
        let gained = self.before.medals() + 1..=self.after(replay).medals();
        let index = (0..SKINS.len()).find(|&index| gained.contains(&medals_for_skin(index)))?;
        Some(&SKINS[index])
    }

    fn after(&self, replay: &Replay) -> AdventureProgress {
        let mut after = self.before.clone();
        after.note_game(&replay.summary());
        after
    }
}

/// The run that the player has chosen to race. `table` is the level's.
pub fn chosen_ghost(level: AdventureLevel, table: &Table, context: &Context) -> Option<GhostRun> {
    match context.settings().ghost {
        GhostChoice::None => None,
        GhostChoice::Gold => GhostRun::of_replay(Arc::new(level.gold_run())),
        GhostChoice::Best => {
            let best = table.best()?;
            // A duel's table also holds the rounds that were lost.
            AdventureLevel::cleared_by(&best.summary)?;
            GhostRun::of_entry(best)
        }
    }
}
