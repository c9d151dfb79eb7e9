//! A folder of replays that anyone may add to. A file is read again only when it has changed.

use super::folder::{Folder, file_name};
use super::replay_source::ReplaySource;
use super::sort::sort_by;
use super::sync::lock;
use super::table::Entry;
use crate::game::Setup;
use crate::replay::Replay;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

pub(super) struct ReplayList {
    pub folder_name: &'static str,
    /// In order of place. Never locked while a file is read.
    files: Mutex<Vec<ListedFile>>,
    /// Those that this process has added, which may not be on disk yet. The latest is first.
    own: Mutex<Vec<Arc<Entry>>>,
}

#[derive(Clone)]
struct ListedFile {
    place: PathBuf,
    modified: SystemTime,
    entry: Arc<Entry>,
}

impl ReplayList {
    pub fn new(folder_name: &'static str) -> Self {
        Self { folder_name, files: Mutex::default(), own: Mutex::default() }
    }

    /// The one that was added last is first.
    pub fn entries(&self) -> Vec<Arc<Entry>> {
        let own = lock(&self.own);
        let mut files: Vec<(SystemTime, Arc<Entry>)> = Vec::new();
        for file in lock(&self.files).iter() {
            if !own.iter().any(|entry| entry.id == file.entry.id) {
                files.push((file.modified, file.entry.clone()));
            }
        }
        sort_by(&mut files, |one, other| other.0.cmp(&one.0));
        let mut entries = own.clone();
        for (_, entry) in files {
            entries.push(entry);
        }
        entries
    }

    pub fn add(&self, place: &Path, replay: &Replay) {
        let source = ReplaySource::Loaded(Arc::new(replay.clone()));
        let entry = Entry::new(&file_name(place), replay.summary(), source);
        let mut own = lock(&self.own);
        own.retain(|old| old.id != entry.id);
        own.insert(0, Arc::new(entry));
    }

    pub fn reread(&self, folder: &Folder) {
        let known = lock(&self.files).clone();
        let mut files = Vec::new();
        for place in folder.list(Path::new(self.folder_name)) {
            let Some(modified) = folder.storage.modified(&place) else { continue };
            let entry = match known.binary_search_by(|file| file.place.cmp(&place)) {
                Ok(index) if known[index].modified == modified => known[index].entry.clone(),
                _ => Arc::new(read_entry(folder, &place)),
            };
            files.push(ListedFile { place, modified, entry });
        }
        *lock(&self.files) = files;
    }
}

/// A file that is no replay is listed too, so that opening it can say what is wrong.
fn read_entry(folder: &Folder, place: &Path) -> Entry {
    let source = ReplaySource::file(folder, place.to_owned());
    match folder.read_replay(place) {
        Ok(replay) => Entry::new(&file_name(place), replay.summary(), source),
        Err(_) => {
            let usual = Setup::default().resolve().expect("the defaults are valid");
            let blank = Replay::new(&usual, 0).summary();
            Entry { is_intact: false, ..Entry::new(&file_name(place), blank, source) }
        }
    }
}
