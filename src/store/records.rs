//! Every list of games, from memory. A background scan fills them, and nothing here waits for it.

use super::folder::Folder;
use super::history::History;
use super::history_job::HistoryJob;
use super::problems::{ProblemKind, ProblemLog};
use super::replay_list::ReplayList;
use super::scores::{self, ScoreCache};
use super::sort::sort_by;
use super::sync::lock;
use super::table::{Entry, Table, TableKey};
use crate::platform::wake_window;
use crate::replay::ReplaySummary;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

pub struct Records {
    folder: Folder,
    problems: ProblemLog,
    pub(super) scores: Arc<ScoreCache>,
    /// The ranked games that this process has ended, which may not be on disk yet.
    own_scores: Mutex<Vec<Arc<Entry>>>,
    pub(super) history: Arc<HistoryJob>,
    pub(super) saved: ReplayList,
    pub(super) challenges: ReplayList,
    revision: AtomicU64,
    is_complete: AtomicBool,
}

impl Records {
    pub(super) fn new(folder: Folder, problems: ProblemLog) -> Self {
        let scores = Arc::new(ScoreCache::new(folder.clone()));
        Self {
            folder,
            problems,
            history: Arc::new(HistoryJob::new(scores.clone())),
            scores,
            own_scores: Mutex::default(),
            saved: ReplayList::new("replays"),
            challenges: ReplayList::new("challenges"),
            revision: AtomicU64::new(0),
            is_complete: AtomicBool::new(false),
        }
    }

    /// When this has changed, so may any of the lists.
    pub(crate) fn revision(&self) -> u64 {
        self.revision.load(Ordering::Acquire)
    }

    /// Whether the first scan has ended. Until then, a list may lack games.
    pub(crate) fn is_complete(&self) -> bool {
        self.is_complete.load(Ordering::Acquire)
    }

    /// It is whole even before the first scan has reached it.
    pub fn table(&self, key: &TableKey) -> Table {
        let mut table = self.scores.table(key);
        self.add_own_scores(&mut table);
        for error in &table.errors {
            self.problems.add_once(ProblemKind::Unreadable, error.clone());
        }
        table
    }

    /// Every table that has an entry, in order of title.
    pub fn tables(&self) -> Vec<Table> {
        let mut tables = self.scores.known();
        let own_scores = lock(&self.own_scores).clone();
        for entry in own_scores {
            scores::table_among(&mut tables, &entry.key).add(vec![entry]);
        }
        let (tables, errors) = scores::arrange(tables);
        if let Some(error) = errors.into_iter().next() {
            self.problems.add_once(ProblemKind::Unreadable, error);
        }
        tables
    }

    pub fn history(&self) -> History {
        self.history.history()
    }

    /// The one that ended last is first.
    pub fn recent_games(&self) -> Vec<Arc<Entry>> {
        self.history.recent_games()
    }

    /// What is in `replays/`, the latest first.
    pub fn saved_replays(&self) -> Vec<Arc<Entry>> {
        self.saved.entries()
    }

    /// The games that others have set, the latest first.
    pub fn challenges(&self) -> Vec<Arc<Entry>> {
        self.challenges.entries()
    }

    /// The player's own games by the rules of `challenge` and on its seed, the best first.
    pub fn answers_to(&self, challenge: &ReplaySummary) -> Vec<Arc<Entry>> {
        let on_seed = TableKey::on_seed(&challenge.rules, challenge.seed);
        let open = TableKey::open(&challenge.rules);
        let mut answers = self.table(&on_seed).entries;
        // The challenge may itself be the answer to a game that the player shared.
        if open != on_seed {
            answers.extend(self.table(&open).entries);
        }
        answers.retain(|entry| entry.is_intact && entry.summary.seed == challenge.seed);
        sort_by(&mut answers, |one, other| one.compare(other));
        answers
    }

    /// Doing so again corrects its name.
    pub(super) fn add_score(&self, entry: Arc<Entry>) {
        let mut own_scores = lock(&self.own_scores);
        own_scores.retain(|own| own.id != entry.id);
        if entry.summary.earns_a_place() {
            own_scores.push(entry);
        }
    }

    pub(super) fn note_change(&self) {
        self.revision.fetch_add(1, Ordering::Release);
    }

    /// Reads every file that is not in memory yet.
    pub(super) fn scan(&self) {
        if !self.scores.scan() {
            return;
        }
        self.history.reread(&self.folder, &self.problems);
        self.challenges.reread(&self.folder);
        self.note_change();
        wake_window();
        self.saved.reread(&self.folder);
        self.is_complete.store(true, Ordering::Release);
        self.note_change();
        wake_window();
    }

    fn add_own_scores(&self, table: &mut Table) {
        let own_scores = lock(&self.own_scores);
        let own = own_scores.iter().filter(|entry| entry.key == table.key);
        table.add(own.cloned().collect());
    }
}
