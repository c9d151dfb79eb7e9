//! Games and settings to save. The store never plays a game, so their results are made up.

use snake::adventure::{AdventureLevel, BestTimes};
use snake::game::text::number;
use snake::game::{Rules, Setup, Status, ValueError};
use snake::replay::{Ranking, Replay};
use snake::store::ProblemKind;
use snake::store::{Folder, Memory, Problem, Run, Saved, SavedPairs, Store, TableKey};
use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Debug, Default, PartialEq)]
pub struct Settings {
    pub volume: u32,
    pub name: String,
}

impl Saved for Settings {
    const KIND: &str = "settings";
    const TEXT_KEYS: &[&str] = &["name"];

    fn set(&mut self, key: &str, value: &str) -> Result<(), ValueError> {
        match key {
            "volume" => self.volume = number(value, 0..=u32::MAX)?,
            "name" => self.name = value.to_owned(),
            _ => return Err(ValueError::UnknownSetting),
        }
        Ok(())
    }

    fn pairs(&self) -> SavedPairs {
        let mut pairs = vec![("volume".to_owned(), self.volume.to_string())];
        if !self.name.is_empty() {
            pairs.push(("name".to_owned(), self.name.clone()));
        }
        pairs
    }
}

pub fn set_volume(store: &mut Store, volume: u32) {
    let mut settings: Settings = store.load();
    settings.volume = volume;
    store.save(&settings);
    store.flush();
}

pub fn open(memory: &Memory) -> Store {
    let store = Store::open(Folder::new(memory.clone()));
    store.flush();
    store
}

/// Drops `store` without closing it, and starts a new process on the same files.
pub fn restart(store: Store, memory: &Memory) -> Store {
    drop(store);
    open(&memory.new_process())
}

pub fn rules(words: &str) -> Rules {
    Setup::from_words(words).unwrap().resolve().unwrap()
}

pub fn playing(rules: &Rules, score: u64) -> Replay {
    let mut replay = Replay::new(rules, 1);
    replay.ranking = Ranking::Open;
    replay.outcome.score = score;
    replay
}

pub fn crashed(words: &str, score: u64) -> Replay {
    let mut replay = playing(&rules(words), score);
    replay.outcome.status = Status::Crashed;
    replay
}

/// A win on the level of the adventure at `index`.
pub fn cleared(index: usize, millis: u64) -> Replay {
    let level = AdventureLevel::all().nth(index).unwrap();
    let mut replay = playing(&level.rules(), 80);
    replay.seed = level.seed();
    replay.ranking = Ranking::OnSeed;
    replay.outcome.status = Status::Won;
    replay.outcome.millis = millis;
    replay
}

/// Each game begins later than the one before.
pub fn begin(store: &Store, replay: &Replay) -> Run {
    static CLOCK: AtomicU64 = AtomicU64::new(0);
    store.begin(replay, CLOCK.fetch_add(1, Ordering::Relaxed), std::process::id())
}

pub fn finish(store: &mut Store, replay: &Replay) {
    store.finish(&begin(store, replay), replay);
    store.flush();
}

pub fn leave(store: &mut Store, score: u64) {
    let replay = playing(&rules(""), score);
    store.suspend(begin(store, &replay), &replay);
    store.flush();
}

pub fn scores(store: &Store, words: &str) -> Vec<u64> {
    let table = store.table(&TableKey::open(&rules(words)));
    table.entries.iter().map(|entry| entry.summary.outcome.score).collect()
}

pub fn unfinished_scores(store: &Store) -> Vec<u64> {
    store.unfinished().iter().map(|entry| entry.summary.outcome.score).collect()
}

pub fn last_score(store: &Store) -> u64 {
    store.last_game().unwrap().load().unwrap().outcome.score
}

pub fn problems(store: &Store) -> Vec<Problem> {
    (0..).map_while(|index| store.problem(index)).collect()
}

pub fn has_problem(store: &Store, kind: ProblemKind) -> bool {
    problems(store).iter().any(|problem| problem.kind == kind)
}

pub fn text(memory: &Memory, place: &str) -> String {
    String::from_utf8(memory.get(place).unwrap()).unwrap()
}

pub fn best_times(store: &Store) -> Vec<u64> {
    listed(&store.progress().times)
}

pub fn campaign_times(store: &Store) -> Vec<u64> {
    listed(&store.progress().campaign_times)
}

fn listed(times: &BestTimes) -> Vec<u64> {
    AdventureLevel::all().filter_map(|level| times.get(level)).collect()
}
