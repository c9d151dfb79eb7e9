//! The tables on disk, each read once and then kept in memory.
//!
//! A table is a folder with a replay for each entry, so two copies never write one file.

use super::error::FileError;
use super::folder::{Folder, file_name, replay_id};
use super::replay_source::ReplaySource;
use super::sort::sort_by;
use super::sync::lock;
use super::table::{Entry, SCORES_FOLDER, Table, TableKey};
use crate::replay::MAX_REPLAY_BYTES;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

pub(super) struct ScoreCache {
    folder: Folder,
    /// In order of key. Never locked while a file is read.
    tables: Mutex<Vec<Table>>,
    /// Once this is set, a table that is not in memory has no entries.
    is_complete: AtomicBool,
    is_abandoned: AtomicBool,
}

/// Every table that has an entry, in order of title, and what is wrong with their files.
pub fn read_tables(folder: &Folder) -> (Vec<Table>, Vec<FileError>) {
    arrange(ScoreCache::new(folder.clone()).read_all())
}

/// Sorts tables by title, leaves out the empty ones, and collects the errors of all.
pub(super) fn arrange(mut tables: Vec<Table>) -> (Vec<Table>, Vec<FileError>) {
    let mut errors = Vec::new();
    for table in &tables {
        errors.extend_from_slice(&table.errors);
    }
    tables.retain(|table| !table.entries.is_empty());
    sort_by(&mut tables, |one, other| one.title().cmp(other.title()));
    (tables, errors)
}

impl ScoreCache {
    pub fn new(folder: Folder) -> Self {
        Self {
            folder,
            tables: Mutex::default(),
            is_complete: AtomicBool::new(false),
            is_abandoned: AtomicBool::new(false),
        }
    }

    /// Reads the disk only if the first scan has yet to reach this table.
    pub fn table(&self, key: &TableKey) -> Table {
        let is_complete = self.is_complete.load(Ordering::Acquire);
        match self.cached(key) {
            Some(table) => table,
            None if is_complete => Table::empty(key.clone()),
            None => self.reread(key).0,
        }
    }

    /// The tables that have been read so far, in order of key.
    pub fn known(&self) -> Vec<Table> {
        lock(&self.tables).clone()
    }

    /// In order of key. Reads whatever the first scan has yet to reach.
    pub fn read_all(&self) -> Vec<Table> {
        if !self.is_complete.load(Ordering::Acquire) {
            for key in self.keys_on_disk() {
                self.table(&key);
            }
        }
        self.known()
    }

    /// Reads every file that is not in memory yet. Returns false if it is abandoned first.
    pub fn scan(&self) -> bool {
        for key in self.keys_on_disk() {
            if self.is_abandoned.load(Ordering::Relaxed) {
                return false;
            }
            self.reread(&key);
        }
        self.is_complete.store(true, Ordering::Release);
        true
    }

    /// Stops any scan.
    pub fn abandon(&self) {
        self.is_abandoned.store(true, Ordering::Relaxed);
    }

    /// Removes the files that are past tenth place.
    pub fn prune(&self, key: &TableKey) -> Result<(), FileError> {
        let (_, beaten) = self.reread(key);
        for entry in beaten {
            self.folder.remove(&key.place_of(&entry.id))?;
        }
        Ok(())
    }

    fn keys_on_disk(&self) -> Vec<TableKey> {
        let mut keys = Vec::new();
        for place in self.folder.list(Path::new(SCORES_FOLDER)) {
            keys.push(TableKey(file_name(&place).into_owned()));
        }
        keys
    }

    fn cached(&self, key: &TableKey) -> Option<Table> {
        let tables = lock(&self.tables);
        let index = tables.binary_search_by(|table| table.key.cmp(key)).ok()?;
        Some(tables[index].clone())
    }

    /// Brings a table up to date with its folder. Also returns the entries that have no place.
    fn reread(&self, key: &TableKey) -> (Table, Vec<Arc<Entry>>) {
        let known = self.cached(key).map(|table| table.entries).unwrap_or_default();
        let mut table = Table::empty(key.clone());
        let places = self.folder.try_list(&key.folder()).unwrap_or_else(|error| {
            table.errors.push(error);
            Vec::new()
        });
        let mut entries = Vec::new();
        for place in &places {
            let Some(id) = replay_id(place) else { continue };
            match known.iter().find(|entry| entry.id == id && entry.is_intact) {
                Some(entry) => entries.push(entry.clone()),
                None => entries.extend(self.read_entry(id, place, &mut table.errors)),
            }
        }
        let beaten = table.add(entries);
        *table_among(&mut lock(&self.tables), key) = table.clone();
        (table, beaten)
    }

    fn read_entry(
        &self,
        id: &str,
        place: &Path,
        errors: &mut Vec<FileError>,
    ) -> Option<Arc<Entry>> {
        let (replay, error) = self.folder.read_text(place, MAX_REPLAY_BYTES).salvage_replay();
        let is_intact = error.is_none();
        // Another copy may have removed it since it was listed.
        if let Some(error) = error
            && !error.is_missing()
        {
            errors.push(error);
        }
        if replay.outcome.score == 0 {
            return None;
        }
        let source = ReplaySource::file(&self.folder, place.to_owned());
        Some(Arc::new(Entry { is_intact, ..Entry::new(id, replay.summary(), source) }))
    }
}

/// `tables` are in order of key. If none has `key`, an empty one is put in.
pub(super) fn table_among<'a>(tables: &'a mut Vec<Table>, key: &TableKey) -> &'a mut Table {
    let index = tables.partition_point(|table| table.key < *key);
    if tables.get(index).is_none_or(|table| table.key != *key) {
        tables.insert(index, Table::empty(key.clone()));
    }
    &mut tables[index]
}
