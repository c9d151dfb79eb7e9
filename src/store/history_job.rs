//! The files of the history: `history.txt`, and the replays in `recent/`.
//!
//! A save adds this process's games to the file as it is by then, so two copies count right.

use super::error::{FileError, FileFault};
use super::folder::{Folder, replay_id};
use super::history::History;
use super::problems::{ProblemKind, ProblemLog};
use super::replay_source::ReplaySource;
use super::save_queue::SaveJob;
use super::scores::ScoreCache;
use super::sort::sort_by;
use super::sync::lock;
use super::table::Entry;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

const HISTORY_PLACE: &str = "history.txt";
const RECENT_FOLDER: &str = "recent";
const MAX_HISTORY_BYTES: u64 = 1 << 20;

pub(super) struct HistoryJob {
    scores: Arc<ScoreCache>,
    /// Never locked while a file is read or written.
    state: Mutex<HistoryState>,
    /// Held from reading the file until `state` has it, so that no older reading comes later.
    reading: Mutex<()>,
}

#[derive(Clone, Default)]
struct HistoryState {
    /// As the file last was.
    saved: History,
    /// Those of its recent games that could be read.
    games: Vec<Arc<Entry>>,
    /// Oldest first.
    unsaved: Vec<Arc<Entry>>,
}

fn recent_place(id: &str) -> PathBuf {
    Path::new(RECENT_FOLDER).join(format!("{id}.replay"))
}

/// A later entry with the same id has a corrected name.
fn find<'a>(entries: &'a [Arc<Entry>], id: &str) -> Option<&'a Arc<Entry>> {
    entries.iter().rfind(|entry| entry.id == id)
}

impl HistoryJob {
    pub fn new(scores: Arc<ScoreCache>) -> Self {
        Self { scores, state: Mutex::default(), reading: Mutex::default() }
    }

    pub fn add(&self, entry: Arc<Entry>) {
        lock(&self.state).unsaved.push(entry);
    }

    pub fn history(&self) -> History {
        let state = lock(&self.state);
        let mut history = state.saved.clone();
        for entry in &state.unsaved {
            history.add_game(&entry.id, &entry.summary);
        }
        history
    }

    /// The one that ended last is first.
    pub fn recent_games(&self) -> Vec<Arc<Entry>> {
        let ids = self.history().recent;
        let state = lock(&self.state);
        let mut games = Vec::new();
        for id in ids.iter().rev() {
            if let Some(entry) = find(&state.unsaved, id).or(find(&state.games, id)) {
                games.push(entry.clone());
            }
        }
        games
    }

    pub fn reread(&self, folder: &Folder, problems: &ProblemLog) {
        let _reading = lock(&self.reading);
        let (history, error) = self.read(folder);
        if let Some(error) = error {
            problems.add_once(ProblemKind::Unreadable, error);
        }
        self.take_in(folder, history, &[]);
    }

    /// Where the file is missing or damaged, the tables stand in for it.
    fn read(&self, folder: &Folder) -> (History, Option<FileError>) {
        let file = folder.read_text(Path::new(HISTORY_PLACE), MAX_HISTORY_BYTES);
        let (mut history, verdict) = History::salvage(&file.text);
        let parse_error = verdict.err().map(|error| FileError::from_parse(&file.path, error));
        let error = file.error.or(parse_error);
        let ranked = self.ranked_games();
        for entry in &ranked {
            history.note_daily(&entry.summary);
        }
        if error.is_some() {
            history.make_at_least(self.history_of(ranked));
        }
        (history, error.filter(|error| !error.is_missing()))
    }

    fn ranked_games(&self) -> Vec<Arc<Entry>> {
        let mut games = Vec::new();
        for table in self.scores.read_all() {
            games.extend(table.entries);
        }
        games.retain(|entry| entry.is_intact);
        games
    }

    fn history_of(&self, mut games: Vec<Arc<Entry>>) -> History {
        let unsaved = lock(&self.state).unsaved.clone();
        sort_by(&mut games, |one, other| one.id.cmp(&other.id));
        let mut history = History::default();
        for entry in games {
            if find(&unsaved, &entry.id).is_none() {
                history.add_game(&entry.id, &entry.summary);
            }
        }
        history
    }

    /// `just_saved` are the first of the unsaved games, and `history` has them.
    fn take_in(&self, folder: &Folder, history: History, just_saved: &[Arc<Entry>]) {
        let known = lock(&self.state).games.clone();
        let mut games = Vec::new();
        let mut ranked = None;
        for id in &history.recent {
            let place = recent_place(id);
            if let Some(entry) = find(just_saved, id).or(find(&known, id)) {
                games.push(entry.clone());
            } else if let Ok(replay) = folder.read_replay(&place) {
                let source = ReplaySource::file(folder, place);
                games.push(Arc::new(Entry::new(id, replay.summary(), source)));
            } else {
                // A game from before there was a history is only in its table.
                let ranked = ranked.get_or_insert_with(|| self.ranked_games());
                games.extend(find(ranked, id).cloned());
            }
        }
        let mut state = lock(&self.state);
        state.saved = history;
        state.games = games;
        state.unsaved.drain(..just_saved.len());
    }
}

impl SaveJob for HistoryJob {
    fn save(&self, folder: &Folder, problems: &ProblemLog) -> Result<(), FileError> {
        let _reading = lock(&self.reading);
        let unsaved = lock(&self.state).unsaved.clone();
        let (mut history, error) = self.read(folder);
        if let Some(error) = error {
            // A file that the system will not give today may be whole tomorrow.
            if matches!(error.cause, FileFault::System { .. }) {
                return Err(error);
            }
            folder.set_aside(Path::new(HISTORY_PLACE))?;
            problems.add(ProblemKind::SetAside, error);
        }
        for entry in &unsaved {
            history.add_game(&entry.id, &entry.summary);
        }
        for id in &history.recent {
            if let Some(entry) = find(&unsaved, id) {
                folder.write(&recent_place(id), &entry.source.load()?.to_text())?;
            }
        }
        folder.write(Path::new(HISTORY_PLACE), &history.to_text())?;
        let recent = history.recent.clone();
        self.take_in(folder, history, &unsaved);
        for place in folder.list(Path::new(RECENT_FOLDER)) {
            if replay_id(&place).is_some_and(|id| !recent.iter().any(|kept| kept == id)) {
                folder.remove(&place)?;
            }
        }
        Ok(())
    }
}
