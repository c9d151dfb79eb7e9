//! A top ten: which games compete with each other, and which of them is ahead.

use super::error::FileError;
use super::replay_source::ReplaySource;
use super::sort::sort_by;
use crate::format::document::Checksum;
use crate::game::{Daily, Rules};
use crate::replay::{Ranking, ReplaySummary, rule_pairs};
use std::cmp::{Ordering, Reverse};
use std::path::PathBuf;
use std::sync::Arc;

const PLACES: usize = 10;
pub(super) const SCORES_FOLDER: &str = "scores";

/// Names a table, and its folder. The key of given rules never changes between releases.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableKey(pub(super) String);

/// A game in a list: what to show of it, and where the whole of it is.
pub struct Entry {
    /// Ids sort by the time at which their games began.
    pub id: String,
    pub summary: ReplaySummary,
    /// The rules in words, and the seed if the game is ranked on it.
    pub title: String,
    /// False if its file is damaged, and the summary is what could be read.
    pub is_intact: bool,
    pub source: ReplaySource,
    pub(super) key: TableKey,
}

/// A clone is cheap.
#[derive(Clone)]
pub struct Table {
    pub key: TableKey,
    /// Best first. Damaged entries are shown, but take none of the ten places.
    pub entries: Vec<Arc<Entry>>,
    /// What is wrong with its files.
    pub errors: Vec<FileError>,
}

impl TableKey {
    /// The table of games by these rules whose food nobody knew.
    pub fn open(rules: &Rules) -> Self {
        Self::new(rules, None)
    }

    /// The table of games by these rules whose food could be known.
    pub fn on_seed(rules: &Rules, seed: u64) -> Self {
        if is_own_seed(rules, seed) { Self::open(rules) } else { Self::new(rules, Some(seed)) }
    }

    /// The table in which a game competes.
    pub fn of(game: &ReplaySummary) -> Self {
        Self::new(&game.rules, ranked_seed(game))
    }

    fn new(rules: &Rules, seed: Option<u64>) -> Self {
        let mut pairs = rule_pairs(rules);
        // Equal rules share a table, whatever the level is called.
        pairs.retain(|(key, value)| !(*key == "level" && value.starts_with("name =")));
        let key = format!("{}-{}", rules.mode.name, Checksum::of(&pairs));
        match seed {
            Some(seed) => Self(format!("{key}-seed-{seed}")),
            None => Self(key),
        }
    }

    pub(super) fn folder(&self) -> PathBuf {
        PathBuf::from(SCORES_FOLDER).join(&self.0)
    }

    pub(super) fn place_of(&self, id: &str) -> PathBuf {
        self.folder().join(format!("{id}.replay"))
    }
}

/// The seed that a game shares with the rest of its table, if that is not the open table.
fn ranked_seed(game: &ReplaySummary) -> Option<u64> {
    if game.ranking == Ranking::OnSeed && !is_own_seed(&game.rules, game.seed) {
        Some(game.seed)
    } else {
        None
    }
}

/// A daily's own table is for one seed already.
fn is_own_seed(rules: &Rules, seed: u64) -> bool {
    rules.daily.is_some_and(|date| Daily::of(date).seed == seed)
}

/// The better performance is ahead, then the quicker game.
fn standing(game: &ReplaySummary) -> impl Ord + use<> {
    (Reverse(game.performance()), game.outcome.millis)
}

impl Entry {
    pub(super) fn new(id: &str, summary: ReplaySummary, source: ReplaySource) -> Self {
        let mut title = summary.rules.title();
        if let Some(seed) = ranked_seed(&summary) {
            title = format!("{title}, seed {seed}");
        }
        let key = TableKey::of(&summary);
        Self { id: id.to_owned(), summary, title, is_intact: true, source, key }
    }

    /// Of equal games, the earlier is ahead.
    pub(super) fn compare(&self, other: &Self) -> Ordering {
        standing(&self.summary).cmp(&standing(&other.summary)).then(self.id.cmp(&other.id))
    }
}

impl Table {
    pub(super) fn empty(key: TableKey) -> Self {
        Self { key, entries: Vec::new(), errors: Vec::new() }
    }

    pub fn title(&self) -> &str {
        match self.best().or(self.entries.first()) {
            Some(entry) => &entry.title,
            None => "",
        }
    }

    pub fn best(&self) -> Option<&Arc<Entry>> {
        self.entries.iter().find(|entry| entry.is_intact)
    }

    /// The place of a game, from 1.
    pub(crate) fn place_of(&self, id: &str) -> Option<usize> {
        Some(self.entries.iter().position(|entry| entry.id == id)? + 1)
    }

    /// Adds entries in place of any with the same ids. Returns those that are left with no place.
    pub(super) fn add(&mut self, entries: Vec<Arc<Entry>>) -> Vec<Arc<Entry>> {
        let mut all = std::mem::take(&mut self.entries);
        all.retain(|old| !entries.iter().any(|new| new.id == old.id));
        all.extend(entries);
        sort_by(&mut all, |one, other| one.compare(other));
        let mut places_taken = 0;
        let mut beaten = Vec::new();
        for entry in all {
            if entry.is_intact {
                places_taken += 1;
            }
            if entry.is_intact && places_taken > PLACES {
                beaten.push(entry);
            } else {
                self.entries.push(entry);
            }
        }
        beaten
    }
}
