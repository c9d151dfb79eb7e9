//! The adventure's progress, as the files that hold it.

use super::documents::{Saved, SavedPairs};
use super::scores::ScoreCache;
use super::table::TableKey;
use crate::adventure::{AdventureLevel, AdventureProgress, BestTimes};
use crate::format::levels;
use crate::game::text::big_number;
use crate::game::{Setup, ValueError};
use std::sync::Arc;

/// `adventure.txt`.
#[derive(Default)]
pub(super) struct AdventureFile(pub BestTimes);

/// `campaign.txt`, which version 0.1 wrote. Finishing a game that it left still adds to it.
#[derive(Default)]
pub(super) struct CampaignFile(pub BestTimes);

impl Saved for AdventureFile {
    const KIND: &str = "adventure";

    fn set(&mut self, key: &str, value: &str) -> Result<(), ValueError> {
        read_time(&mut self.0, key, value)
    }

    fn pairs(&self) -> SavedPairs {
        write_times(&self.0)
    }

    fn replaces(new: &str, old: &str) -> bool {
        is_quicker(new, old)
    }
}

impl Saved for CampaignFile {
    const KIND: &str = "campaign";

    fn set(&mut self, key: &str, value: &str) -> Result<(), ValueError> {
        read_time(&mut self.0, key, value)
    }

    fn pairs(&self) -> SavedPairs {
        write_times(&self.0)
    }

    fn replaces(new: &str, old: &str) -> bool {
        is_quicker(new, old)
    }
}

/// A win in a level's table proves the level cleared, whatever became of the two files.
pub(super) fn recover(progress: &mut AdventureProgress, scores: &ScoreCache) {
    for maze in 0..levels::MAZES {
        let level = AdventureLevel::named(levels::id(maze));
        if level.is_some_and(|level| progress.campaign_times.get(level).is_none()) {
            let setup = Setup { level: Some(Arc::new(levels::load(maze))), ..Setup::default() };
            let rules = setup.resolve().expect("a built-in level is valid");
            note_table(progress, scores, &TableKey::open(&rules));
        }
    }
    for level in AdventureLevel::all() {
        if progress.times.get(level).is_none() {
            note_table(progress, scores, &TableKey::on_seed(&level.rules(), level.seed()));
        }
    }
}

fn note_table(progress: &mut AdventureProgress, scores: &ScoreCache, key: &TableKey) {
    for entry in &scores.table(key).entries {
        if entry.is_intact {
            progress.note_game(&entry.summary);
        }
    }
}

fn read_time(times: &mut BestTimes, key: &str, value: &str) -> Result<(), ValueError> {
    let level = AdventureLevel::named(key).ok_or(ValueError::UnknownLevel)?;
    times.note(level, big_number(value, 0..=u64::MAX)?);
    Ok(())
}

fn write_times(times: &BestTimes) -> SavedPairs {
    let mut pairs = Vec::new();
    for level in AdventureLevel::all() {
        if let Some(millis) = times.get(level) {
            pairs.push((level.id().to_owned(), millis.to_string()));
        }
    }
    pairs
}

fn is_quicker(new: &str, old: &str) -> bool {
    let millis = |text: &str| text.parse().unwrap_or(u64::MAX);
    millis(new) < millis(old)
}
