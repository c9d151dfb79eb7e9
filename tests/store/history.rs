//! Lifetime figures, recent games, the streak, saved replays and challenges.

use crate::support::*;
use snake::game::{Daily, Date, Status};
use snake::replay::{Ranking, Replay};
use snake::store::{Entry, Folder, Memory, Mishap, ProblemKind, Store};
use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::thread;

const TODAY: Date = Date(20_860);

fn scores_of(entries: &[Arc<Entry>]) -> Vec<u64> {
    entries.iter().map(|entry| entry.summary.outcome.score).collect()
}

fn daily_game(day: Date, played_on: Date) -> Replay {
    let daily = Daily::of(day);
    let mut replay = playing(&daily.rules, 30);
    replay.seed = daily.seed;
    replay.ranking = Ranking::OnSeed;
    replay.outcome.status = Status::Crashed;
    replay.date = played_on;
    replay
}

fn copy_fixture(memory: &Memory, root: &Path, folder: &Path) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            copy_fixture(memory, root, &path);
        } else {
            memory.put(path.strip_prefix(root).unwrap(), fs::read(&path).unwrap());
        }
    }
}

fn fixture(version: &str) -> Memory {
    let memory = Memory::default();
    let root = Path::new("tests/fixtures").join(version).join("data");
    copy_fixture(&memory, &root, &root);
    memory
}

#[test]
fn every_game_counts_and_the_last_fifty_are_kept_with_or_without_a_place() {
    let memory = Memory::default();
    let mut store = open(&memory);
    for score in (1..=60).rev() {
        finish(&mut store, &crashed("", score));
    }
    finish(&mut store, &crashed("", 0));
    let store = restart(store, &memory);
    let history = store.records().history();
    assert_eq!((history.games, history.points), (60, 1830));
    let recent = store.records().recent_games();
    assert_eq!(scores_of(&recent), (1..=50).collect::<Vec<u64>>());
    assert_eq!(recent[0].source.load().unwrap().outcome.score, 1);
    assert_eq!(memory.places().iter().filter(|place| place.starts_with("recent")).count(), 50);
}

#[test]
fn correcting_a_name_does_not_count_the_game_again() {
    let memory = Memory::default();
    let mut store = open(&memory);
    let mut replay = crashed("", 40);
    let run = begin(&store, &replay);
    for name in ["Ann", "Anna"] {
        replay.name = name.into();
        store.finish(&run, &replay);
        assert_eq!(store.records().recent_games()[0].summary.name, name);
        store.flush();
    }
    let store = restart(store, &memory);
    assert_eq!(store.records().history().games, 1);
    assert_eq!(store.records().recent_games()[0].summary.name, "Anna");
}

#[test]
fn two_copies_at_once_lose_no_game_and_count_none_twice() {
    let memory = Memory::default();
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                let mut store = open(&memory.new_process());
                for _ in 0..40 {
                    finish(&mut store, &crashed("", 10));
                    store.refresh_scores();
                }
            });
        }
    });
    let store = open(&memory);
    assert_eq!(store.records().history().games, 80);
    assert_eq!(store.records().recent_games().len(), 50);
}

#[test]
fn a_game_counts_once_whichever_write_fails_or_is_the_last_before_a_kill() {
    for after in 0..8 {
        for mishap in [Mishap::FailOneWrite { after }, Mishap::Kill { after }] {
            let memory = Memory::default();
            let mut store = open(&memory);
            finish(&mut store, &crashed("", 10));
            let run = begin(&store, &playing(&rules(""), 20));
            store.checkpoint(&run, &playing(&rules(""), 20));
            store.flush();
            memory.set_mishap(mishap);
            store.finish(&run, &crashed("", 20));
            drop(run);
            store.close();
            assert_eq!(store.records().history().games, 2, "{mishap:?}");
            let mut store = restart(store, &memory);
            if let Some(game) = store.unfinished().first().cloned() {
                store.give_up(&game.id).unwrap();
            }
            let history = restart(store, &memory).records().history();
            assert_eq!((history.games, history.points), (2, 30), "{mishap:?}");
        }
    }
}

#[test]
fn released_scores_begin_the_history() {
    let memory = fixture("v1");
    let mut store = open(&memory);
    let ranked: usize = store.tables().iter().map(|table| table.entries.len()).sum();
    assert!(ranked > 0);
    assert_eq!(store.records().history().games, ranked as u64);
    finish(&mut store, &crashed("", 10));
    let store = restart(store, &memory);
    assert_eq!(store.records().history().games, ranked as u64 + 1);
    assert_eq!(store.records().recent_games().len(), ranked + 1);
}

#[test]
fn a_damaged_history_is_kept_aside_and_what_can_be_read_of_it_goes_on() {
    let memory = Memory::default();
    let damaged = "snake history 1\ngames = 700\nrecent = ../settings\npoints = 9";
    memory.put("history.txt", damaged);
    let mut store = open(&memory);
    finish(&mut store, &crashed("", 10));
    assert!(has_problem(&store, ProblemKind::SetAside));
    assert_eq!(text(&memory, "history.txt.old"), damaged);
    let history = restart(store, &memory).records().history();
    assert_eq!((history.games, history.points), (701, 19));
}

#[test]
fn a_streak_counts_the_days_on_which_their_own_daily_was_played() {
    let memory = Memory::default();
    let mut store = open(&memory);
    for days_ago in [9, 8, 7, 6, 2, 1] {
        let day = Date(TODAY.0 - days_ago);
        finish(&mut store, &daily_game(day, day));
    }
    finish(&mut store, &daily_game(Date(TODAY.0 - 3), TODAY));
    let mut store = restart(store, &memory);
    let history = store.records().history();
    assert_eq!((history.streak(TODAY), history.longest_streak()), (2, 4));
    assert_eq!(history.streak(Date(TODAY.0 + 1)), 0);
    finish(&mut store, &daily_game(TODAY, TODAY));
    assert_eq!(store.records().history().streak(TODAY), 3);
}

#[test]
fn dailies_that_only_the_tables_know_of_count_for_the_streak() {
    let memory = Memory::default();
    let mut store = open(&memory);
    let day = Date::parse("2027-01-03").unwrap();
    finish(&mut store, &daily_game(day, day));
    memory.put("history.txt", "snake history 1\n");
    assert_eq!(restart(store, &memory).records().history().streak(day), 1);
}

#[test]
fn saved_replays_are_listed_latest_first_with_files_that_cannot_be_read() {
    let memory = Memory::default();
    memory.put("replays/z.replay", crashed("", 5).to_text());
    memory.put("replays/notes.txt", "no replay");
    let store = open(&memory);
    store.keep(&crashed("", 7));
    assert_eq!(scores_of(&store.records().saved_replays()), [7, 0, 5]);
    store.flush();
    memory.put("replays/z.replay", crashed("", 6).to_text());
    store.refresh_scores();
    store.flush();
    let saved = store.records().saved_replays();
    assert_eq!(scores_of(&saved), [7, 6, 0]);
    assert!(!saved[2].is_intact);
}

#[test]
fn a_challenge_is_kept_once_beside_the_games_on_its_seed() {
    let memory = Memory::default();
    let mut store = open(&memory);
    let challenge = crashed("", 90);
    store.keep_challenge(&challenge);
    store.keep_challenge(&challenge);
    let games = [(40, 1, Ranking::Open), (70, 1, Ranking::OnSeed), (99, 2, Ranking::Open)];
    for (score, seed, ranking) in games {
        let mut replay = crashed("", score);
        replay.seed = seed;
        replay.ranking = ranking;
        finish(&mut store, &replay);
    }
    let store = restart(store, &memory);
    assert_eq!(scores_of(&store.records().challenges()), [90]);
    assert_eq!(scores_of(&store.records().answers_to(&challenge.summary())), [70, 40]);
    assert_eq!(store.records().history().games, 3);
}

#[test]
fn no_list_reads_the_disk() {
    let memory = fixture("v1");
    let store = Store::open(Folder::new(memory.clone()));
    store.flush();
    let reads = memory.reads();
    let records = store.records();
    assert!(!records.tables().is_empty() && !records.recent_games().is_empty());
    assert!(!records.saved_replays().is_empty() && records.challenges().is_empty());
    assert_eq!(memory.reads(), reads);
}

#[test]
fn the_frozen_history_and_challenge_open_whole() {
    let store = open(&fixture("v2"));
    let records = store.records();
    let history = records.history();
    assert_eq!((history.games, history.millis), (4, 157_130));
    assert_eq!((history.points, history.longest), (1780, 86));
    assert_eq!(history.streak(Date::parse("2027-01-04").unwrap()), 2);
    let games = [records.recent_games(), records.challenges()].concat();
    assert_eq!(games.len(), 5);
    for game in &games {
        game.source.load().unwrap().verify().unwrap();
    }
    assert_eq!(records.answers_to(&games[4].summary).len(), 1);
    assert_eq!(problems(&store), []);
}
