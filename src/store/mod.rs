//! Saved data. One background thread writes, and another reads the records into memory.
//!
//! A file is replaced whole or not at all, a file that cannot be read is never written to, and a
//! save that fails is kept and tried again.

mod disk;
mod documents;
mod drafts;
mod error;
mod files;
mod folder;
mod games;
mod history;
mod history_job;
mod keeping;
mod kept_text;
mod memory;
mod problems;
mod progress;
mod records;
mod replace;
mod replay_files;
mod replay_list;
mod replay_source;
mod runs;
mod save_queue;
mod scores;
mod sort;
mod storage;
mod sync;
mod table;
mod unfinished;

pub use documents::{Saved, SavedPairs};
pub use drafts::{Draft, DraftFiles, LevelTarget};
pub use error::{FileError, FileFault};
pub use files::{GameFile, read_game_file, read_level, read_replay};
pub use folder::{Folder, UserFile};
pub use history::History;
pub use memory::{Memory, Mishap};
pub use problems::{Problem, ProblemKind};
pub use records::Records;
pub use replace::replace_file;
pub use replay_source::ReplaySource;
pub use runs::Run;
pub use scores::read_tables;
pub(crate) use sort::sort_by;
pub use storage::{Lock, Storage};
pub use table::{Entry, Table, TableKey};

use crate::adventure::AdventureProgress;
use documents::DocumentJob;
use problems::ProblemLog;
use progress::{AdventureFile, CampaignFile};
use replay_files::LastGame;
use save_queue::SaveQueue;
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use sync::lock;
use unfinished::UnfinishedGames;

/// The data folder as one running game sees it. Its own results count at once, saved or not.
pub struct Store {
    folder: Folder,
    queue: SaveQueue,
    problems: ProblemLog,
    documents: Vec<Arc<DocumentJob>>,
    progress: AdventureProgress,
    records: Arc<Records>,
    scan: Mutex<Option<JoinHandle<()>>>,
    unfinished: UnfinishedGames,
    last_game: Arc<LastGame>,
}

impl Store {
    pub fn open(folder: Folder) -> Self {
        let problems = ProblemLog::default();
        let records = Arc::new(Records::new(folder.clone(), problems.clone()));
        let (unfinished, leftovers) = UnfinishedGames::find(&folder, &records.scores, &problems);
        let mut store = Self {
            queue: SaveQueue::start(folder.clone(), problems.clone()),
            folder,
            problems,
            documents: Vec::new(),
            progress: AdventureProgress::default(),
            records,
            scan: Mutex::default(),
            unfinished,
            last_game: Arc::default(),
        };
        let AdventureFile(times) = store.load();
        let CampaignFile(campaign_times) = store.load();
        let mut progress = AdventureProgress { times, campaign_times };
        progress::recover(&mut progress, &store.records.scores);
        store.set_progress(progress);
        for run in leftovers.ended {
            store.file(&run);
        }
        for damaged in leftovers.damaged {
            store.queue.push(Arc::new(damaged));
        }
        store.refresh_scores();
        store
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    /// The things that the player should be told about their files, in order.
    pub fn problem(&self, index: usize) -> Option<Problem> {
        self.problems.get(index)
    }

    /// Whether a save has failed, and has not succeeded since.
    pub fn has_unsaved(&self) -> bool {
        self.queue.has_failed_jobs()
    }

    /// Waits until every save has been tried and every record has been read.
    pub fn flush(&self) {
        self.queue.flush();
        if let Some(scan) = lock(&self.scan).take() {
            _ = scan.join();
        }
    }

    /// Waits for the disk, and gives every failed save one more try. Call it before exiting.
    pub fn close(&self) {
        self.queue.finish();
    }

    pub(crate) fn save_draft_files(&self, files: &Arc<DraftFiles>) {
        self.queue.push(files.clone());
    }

    /// Waits until every save has been tried, for a screen that lists files.
    pub(crate) fn wait_for_saves(&self) {
        self.queue.flush();
    }

    // Documents.

    pub fn load<T: Saved>(&mut self) -> T {
        let job = self.document_job::<T>();
        let (value, can_merge) = job.load(&self.folder, &self.problems);
        if can_merge {
            self.queue.push(job);
        }
        value
    }

    /// Saves whatever has changed in `value` since it was loaded or last saved.
    pub fn save<T: Saved>(&mut self, value: &T) {
        let job = self.document_job::<T>();
        if job.change_to(value.pairs()) {
            self.queue.push(job);
        }
    }

    /// `finish` keeps it up to date.
    pub fn progress(&self) -> &AdventureProgress {
        &self.progress
    }

    // Records.

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn table(&self, key: &TableKey) -> Table {
        self.records.table(key)
    }

    pub fn tables(&self) -> Vec<Table> {
        self.records.tables()
    }

    /// Looks, in the background, for games that other copies or the player have added.
    pub fn refresh_scores(&self) {
        let mut scan = lock(&self.scan);
        if scan.as_ref().is_none_or(JoinHandle::is_finished) {
            let records = self.records.clone();
            *scan = Some(thread::spawn(move || records.scan()));
        }
    }

    fn document_job<T: Saved>(&mut self) -> Arc<DocumentJob> {
        if let Some(job) = self.documents.iter().find(|job| job.kind() == T::KIND) {
            return job.clone();
        }
        let job = Arc::new(DocumentJob::new::<T>());
        self.documents.push(job.clone());
        job
    }

    fn set_progress(&mut self, progress: AdventureProgress) {
        self.save(&AdventureFile(progress.times.clone()));
        self.save(&CampaignFile(progress.campaign_times.clone()));
        self.progress = progress;
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.records.scores.abandon();
    }
}
