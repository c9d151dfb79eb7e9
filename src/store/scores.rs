//! High scores. A table is a folder of replays, so two copies of the game never write one file,
//! and no table is read before it is wanted.

use super::Folder;
use super::files::{list, list_replays, read_text, salvage_replay};
use super::folder::{left_alone, rename};
use crate::format::document::Checksum;
use crate::game::Rules;
use crate::replay::{MAX_REPLAY_BYTES, Replay, rule_pairs};
use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const PLACES: usize = 10;

#[derive(Clone)]
pub struct Entry {
    pub id: String,
    pub replay: Arc<Replay>,
    /// False if its file is damaged, and this is what could be read.
    pub intact: bool,
    /// The key of its table.
    key: String,
}

#[derive(Clone)]
pub struct Table {
    key: String,
    /// Best first. Damaged entries are shown, but take none of the ten places.
    pub entries: Vec<Entry>,
    pub faults: Vec<String>,
}

/// Minutes and seconds.
pub fn clock(millis: u64) -> String {
    format!("{}:{:02}", millis / 60_000, millis / 1000 % 60)
}

/// The same for equal rules, whatever the level is called.
fn key_of(rules: &Rules) -> String {
    let mut pairs = rule_pairs(rules);
    pairs.retain(|(key, value)| !(*key == "level" && value.starts_with("name =")));
    format!("{}-{}", rules.mode.name, Checksum::of(&pairs))
}

impl Entry {
    pub(super) fn new(id: String, replay: Replay) -> Self {
        Self { id, key: key_of(&replay.rules), replay: Arc::new(replay), intact: true }
    }

    pub(super) fn is_rankable(&self) -> bool {
        self.replay.ranked && self.replay.outcome.score > 0
    }

    /// The higher score is ahead, then the quicker game, then the earlier one.
    fn standing(&self) -> (Reverse<u64>, u64, &str) {
        (Reverse(self.replay.outcome.score), self.replay.outcome.millis, &self.id)
    }
}

impl Table {
    pub fn title(&self) -> String {
        self.best().or(self.entries.first()).map(|it| it.replay.rules.title()).unwrap_or_default()
    }

    pub fn best(&self) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.intact)
    }

    /// Adds `entry` if it was played by this table's rules, and returns its place from 1.
    pub fn offer(&mut self, entry: &Entry) -> Option<usize> {
        if entry.is_rankable() && entry.key == self.key {
            self.insert(entry.clone());
        }
        self.entries.iter().position(|other| other.id == entry.id).map(|index| index + 1)
    }

    /// Returns the entry that no longer has a place.
    fn insert(&mut self, entry: Entry) -> Option<Entry> {
        self.entries.retain(|other| other.id != entry.id);
        let place = self.entries.partition_point(|other| other.standing() < entry.standing());
        self.entries.insert(place, entry);
        let mut intact = (0..self.entries.len()).filter(|&index| self.entries[index].intact);
        intact.nth(PLACES).map(|index| self.entries.remove(index))
    }
}

impl Folder {
    pub(super) fn table(&self, rules: &Rules) -> Table {
        self.read_table(key_of(rules)).0
    }

    /// Every table that has an entry, on disk or in `recent`, in order of title; and the faults.
    pub fn tables(&self, recent: &[Entry]) -> (Vec<Table>, Vec<String>) {
        let name = |path: &Path| Some(path.file_name()?.to_str()?.to_owned());
        let mut keys: Vec<_> =
            list(&self.path("scores")).iter().filter_map(|it| name(it)).collect();
        for Entry { key, .. } in recent {
            keys.extend((!keys.contains(key)).then(|| key.clone()));
        }
        let (mut titles, mut tables, mut faults) = (Vec::new(), Vec::new(), Vec::new());
        for key in keys {
            let mut table = self.read_table(key).0;
            recent.iter().for_each(|entry| _ = table.offer(entry));
            faults.append(&mut table.faults);
            if !table.entries.is_empty() {
                let title = table.title();
                let place = titles.partition_point(|other| *other < title);
                titles.insert(place, title);
                tables.insert(place, table);
            }
        }
        (tables, faults)
    }

    /// Also returns the entries that have been pushed out of it.
    fn read_table(&self, key: String) -> (Table, Vec<Entry>) {
        let files = list_replays(&self.path(&format!("scores/{key}")));
        let mut table = Table { key, entries: Vec::new(), faults: Vec::new() };
        let mut beaten = Vec::new();
        for (id, path) in files {
            let (replay, verdict) = salvage_replay(&path);
            let (replay, key) = (Arc::new(replay), table.key.clone());
            let entry = Entry { id, replay, intact: verdict.is_ok(), key };
            // Another copy may have removed it since it was listed.
            table.faults.extend(verdict.err().filter(|_| path.exists()).map(left_alone));
            if entry.replay.outcome.score > 0 {
                beaten.extend(table.insert(entry));
            }
        }
        (table, beaten)
    }

    /// Moves the file of `entry` into its table, and removes whatever is then past tenth place.
    pub(super) fn enter_score(&self, entry: &Entry, file: &Path) -> Result<(), String> {
        let key = &entry.key;
        rename(file, &self.score_path(key, &entry.id))?;
        for beaten in self.read_table(key.clone()).1 {
            _ = fs::remove_file(self.score_path(key, &beaten.id));
        }
        Ok(())
    }

    /// Copies a damaged game into its table, where its score can still be seen, and reports it.
    pub(super) fn salvage_score(&self, id: &str, file: &Path) -> Result<(), String> {
        let (replay, verdict) = salvage_replay(file);
        let copy = self.score_path(&key_of(&replay.rules), id);
        if replay.ranked && replay.outcome.score > 0 && !copy.exists() {
            self.write(&copy, &read_text(file, MAX_REPLAY_BYTES).0)?;
        }
        verdict.map_err(left_alone)
    }

    fn score_path(&self, key: &str, id: &str) -> PathBuf {
        self.path(&format!("scores/{key}/{id}.replay"))
    }
}
