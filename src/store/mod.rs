//! Saved data. Reading happens at once; all writing is left to one background thread.
//!
//! Nothing is lost because nothing is changed in place: a file is replaced whole or not at all,
//! every score is a file of its own, and a file that cannot be read is never written to.

mod files;
mod folder;
mod replace;
mod runs;
mod saver;
mod scores;
mod shelf;

pub use files::{read_level, read_replay};
pub use folder::{Folder, Saved};
pub use replace::replace_file;
pub use runs::Run;
pub use scores::{Entry, Table, clock};
pub use shelf::UserFile;

use crate::game::{Rules, Status};
use crate::replay::Replay;
use saver::Saver;
use std::sync::Arc;

/// The data folder as one running game sees it. Its own results count even if the disk refuses
/// them.
pub struct Store {
    folder: Folder,
    saver: Saver,
    /// The games that this process has ended, which may not be on disk yet.
    recent: Vec<Entry>,
    last: Option<Arc<Replay>>,
    suspended: Option<Run>,
}

impl Store {
    pub fn open(folder: Folder) -> Self {
        let saver = Saver::new(folder.clone());
        let mut store = Self { folder, saver, recent: Vec::new(), last: None, suspended: None };
        let (runs, damaged) = store.folder.claim_unfinished();
        for (id, path) in damaged {
            store.saver.push(Arc::new(move |folder| folder.salvage_score(&id, &path)));
        }
        for run in runs {
            match run.replay().outcome.status {
                Status::Playing => store.set_aside(run),
                _ => store.file(&run, false),
            }
        }
        store
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    /// The things that the player should be told about their files, in order.
    pub fn trouble(&self, index: usize) -> Option<String> {
        self.saver.trouble(index)
    }

    pub fn load<T: Saved>(&self) -> T {
        let mut value = T::default();
        if let Err(fault) = self.folder.load(T::KIND, &mut |key, text| value.set(key, text)) {
            self.saver.report(fault);
        }
        value
    }

    /// Makes `change` to what is on disk by then, which another copy may have changed too.
    pub fn update<T: Saved>(&self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        self.saver.push(Arc::new(move |folder| folder.update(&change)));
    }

    pub fn table(&self, rules: &Rules) -> Table {
        let mut table = self.folder.table(rules);
        self.recent.iter().for_each(|entry| _ = table.offer(entry));
        table.faults.iter().for_each(|fault| self.saver.report(fault.clone()));
        table
    }

    pub fn tables(&self) -> Vec<Table> {
        let (tables, faults) = self.folder.tables(&self.recent);
        faults.into_iter().take(1).for_each(|fault| self.saver.report(fault));
        tables
    }

    pub fn last(&self) -> Option<Result<Arc<Replay>, String>> {
        let on_disk = || Some(read_replay(&self.folder.last_path()?).map(Arc::new));
        self.last.clone().map(Ok).or_else(on_disk)
    }

    /// Saves a game in progress. It neither waits nor allocates, so it may be called in play.
    pub fn checkpoint(&self, run: &Run, replay: &Replay) {
        if let Some(job) = run.checkpoint(replay) {
            self.saver.push(job);
        }
    }

    /// Keeps a game to be continued.
    pub fn suspend(&mut self, run: Run, replay: &Replay) {
        self.saver.push(run.replace(replay));
        self.set_aside(run);
    }

    pub fn suspended(&self) -> Option<Replay> {
        self.suspended.as_ref().map(Run::replay)
    }

    pub fn take_suspended(&mut self) -> Option<Run> {
        self.suspended.take()
    }

    /// Keeps a game that has ended as `last`, and in its table if it earns a place. Doing so
    /// again corrects its name.
    pub fn finish(&mut self, run: &Run, replay: &Replay) {
        run.replace(replay);
        self.file(run, true);
    }

    /// Keeps a copy of `replay` for good, and returns its place in the data folder.
    pub fn keep(&self, replay: Arc<Replay>) -> String {
        let place = shelf::place_of(&replay);
        let path = self.folder.path(&place);
        self.saver.push_afresh(Arc::new(move |folder| folder.write_new(&path, &replay.to_text())));
        place
    }

    /// Waits until everything is written.
    pub fn flush(&self) {
        self.saver.flush();
    }

    /// Only one game can be continued, so an older one ends with the score that it has.
    fn set_aside(&mut self, run: Run) {
        if let Some(older) = self.suspended.replace(run) {
            self.file(&older, false);
        }
    }

    fn file(&mut self, run: &Run, as_last: bool) {
        let entry = run.entry();
        if as_last {
            self.last = Some(entry.replay.clone());
        }
        self.recent.retain(|recent| recent.id != entry.id);
        self.recent.extend(entry.is_rankable().then_some(entry));
        self.saver.push_afresh(run.filing(as_last));
    }
}
