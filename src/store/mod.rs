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
mod history;
mod history_job;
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
pub use drafts::{Draft, DraftFiles};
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
use crate::format::level::LevelFile;
use crate::replay::Replay;
use documents::DocumentJob;
use kept_text::KeptText;
use problems::ProblemLog;
use progress::{AdventureFile, CampaignFile};
use replay_files::{KeptReplay, LastGame};
use replay_list::ReplayList;
use runs::is_worth_keeping;
use save_queue::SaveQueue;
use std::path::PathBuf;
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

    // Games.

    /// Ids sort by age, and `salt` tells apart the games of one millisecond.
    pub fn begin(&self, replay: &Replay, unix_millis: u64, salt: u32) -> Run {
        let id = format!("{unix_millis:013}-{salt:08x}");
        Run::new(id, replay.clone(), None, &self.records.scores)
    }

    /// Saves a later state of a game in progress. It neither waits for the disk nor allocates.
    pub fn checkpoint(&self, run: &Run, replay: &Replay) {
        run.catch_up(replay);
        if run.keep_if_worthwhile() {
            self.queue.push(run.job.clone());
        }
    }

    /// Makes `next` the game of a match's run, in one write, so that no kill can lose the match.
    pub fn begin_round(&self, run: &Run, next: &Replay) {
        run.replace(next);
        self.checkpoint(run, next);
    }

    /// Lists a game as unfinished, unless it is a solo game on 0.
    pub fn suspend(&mut self, run: Run, replay: &Replay) {
        run.replace(replay);
        if run.keep_if_worthwhile() {
            self.queue.push_and_report(run.job.clone());
            self.unfinished.add(run);
        }
    }

    /// The games that can be continued. The one that was left last is first.
    pub fn unfinished(&self) -> &[Arc<Entry>] {
        &self.unfinished.entries
    }

    /// Takes a game off that list to play on, and counts the continue in its replay.
    pub fn resume(&mut self, id: &str) -> Result<Run, FileError> {
        let run = self.unfinished.take(id, &self.folder, &self.records.scores)?;
        let mut replay = run.replay();
        replay.interruptions.note_continue();
        self.checkpoint(&run, &replay);
        Ok(run)
    }

    /// Takes a game off that list for good. Its score so far goes to its table.
    pub fn give_up(&mut self, id: &str) -> Result<(), FileError> {
        let run = self.unfinished.take(id, &self.folder, &self.records.scores)?;
        self.file(&run);
        Ok(())
    }

    /// Keeps a person's game that has ended: in the progress and the history, in its table if it
    /// earns a place, and as the last game. Doing so again corrects its name.
    pub fn finish(&mut self, run: &Run, replay: &Replay) {
        run.replace(replay);
        self.file(run);
        self.set_last_game(replay);
    }

    /// For a game that does not count: a bot's, practice, or a round after which a match goes on.
    pub fn set_last_game(&self, replay: &Replay) {
        self.last_game.set(Arc::new(replay.clone()));
        self.queue.push(self.last_game.clone());
    }

    pub fn last_game(&self) -> Option<ReplaySource> {
        self.last_game.source(&self.folder)
    }

    /// Keeps a copy of `replay` for good, and returns its place in the data folder.
    pub fn keep(&self, replay: &Replay) -> String {
        self.keep_in(&self.records.saved, replay)
    }

    /// Keeps a game that somebody has set, to be listed beside the player's own on its seed.
    pub fn keep_challenge(&self, replay: &Replay) {
        self.keep_in(&self.records.challenges, replay);
    }

    fn keep_in(&self, list: &ReplayList, replay: &Replay) -> String {
        let job = KeptReplay::new(list.folder_name, replay);
        let place = job.place.clone();
        list.add(place.as_ref(), replay);
        self.records.note_change();
        self.queue.push(Arc::new(job));
        place
    }

    pub fn save_draft_files(&self, files: &Arc<DraftFiles>) {
        self.queue.push(files.clone());
    }

    /// Waits until every save has been tried, for a screen that lists files.
    pub fn wait_for_saves(&self) {
        self.queue.flush();
    }

    /// Adds a level that somebody has sent to the player's own.
    pub fn keep_level(&self, file: &LevelFile) {
        let text = file.lines().join("\n") + "\n";
        self.queue.push(Arc::new(KeptText::new("levels/shared", text)));
    }

    /// Saves a message for the player to send, and returns its whole path.
    pub fn keep_message(&self, message: String) -> PathBuf {
        let job = KeptText::new("shared/message", message);
        let path = self.folder.path(&job.place);
        self.queue.push(Arc::new(job));
        path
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

    fn file(&mut self, run: &Run) {
        run.end();
        let entry = run.entry();
        // Progress is written first, since a win that misses the top ten leaves no other trace.
        let mut progress = self.progress.clone();
        progress.note_game(&entry.summary);
        self.set_progress(progress);
        // So is the history, which begins from the tables before any entry is pushed off them.
        if is_worth_keeping(&entry.summary.rules, &entry.summary.outcome) {
            self.records.history.add(entry.clone());
            self.queue.push(self.records.history.clone());
        }
        self.queue.push_and_report(run.job.clone());
        self.records.add_score(entry);
        self.records.note_change();
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.records.scores.abandon();
    }
}
