//! The tables and the last game.

use crate::support::*;
use snake::game::Status;
use snake::replay::Ranking;
use snake::store::{Memory, ProblemKind, TableKey};
use std::path::PathBuf;
use std::thread;

fn score_files(memory: &Memory) -> Vec<PathBuf> {
    let mut places = memory.places();
    places.retain(|place| place.starts_with("scores"));
    places
}

#[test]
fn each_set_of_rules_keeps_its_best_ten() {
    let memory = Memory::default();
    let mut store = open(&memory);
    for score in [5, 1, 12, 3, 9, 2, 11, 4, 8, 7, 10, 6] {
        finish(&mut store, &crashed("", score));
    }
    assert_eq!(score_files(&memory).len(), 10);
    finish(&mut store, &crashed("foods 2", 99));
    let store = restart(store, &memory);
    assert_eq!(scores(&store, "size 20x16 growth 1"), [12, 11, 10, 9, 8, 7, 6, 5, 4, 3]);
    assert_eq!(scores(&store, "foods 2"), [99]);
}

#[test]
fn of_equal_scores_the_quicker_is_ahead_and_then_the_earlier() {
    let memory = Memory::default();
    let mut store = open(&memory);
    for (name, millis) in [("slow", 9000), ("quick", 5000), ("quick, later", 5000)] {
        let mut replay = crashed("", 50);
        replay.name = name.into();
        replay.outcome.millis = millis;
        finish(&mut store, &replay);
    }
    let table = restart(store, &memory).tables().remove(0);
    let names: Vec<&str> = table.entries.iter().map(|entry| entry.summary.name.as_str()).collect();
    assert_eq!(names, ["quick", "quick, later", "slow"]);
}

#[test]
fn a_sprint_is_ranked_by_its_time_and_only_if_it_was_won() {
    let memory = Memory::default();
    let mut store = open(&memory);
    for (score, millis) in [(900, 52_000), (250, 41_259), (300, 47_500)] {
        let mut replay = crashed("sprint 25", score);
        replay.outcome.status = Status::Won;
        replay.outcome.millis = millis;
        finish(&mut store, &replay);
    }
    finish(&mut store, &crashed("sprint 25", 240));
    let table = restart(store, &memory).tables().remove(0);
    let times: Vec<String> =
        table.entries.iter().map(|entry| entry.summary.performance().to_string()).collect();
    assert_eq!(times, ["0:41.25", "0:47.50", "0:52.00"]);
}

#[test]
fn each_goal_has_its_own_table_and_zen_has_none() {
    let memory = Memory::default();
    let mut store = open(&memory);
    for (words, score) in [("", 1), ("blitz 60", 2), ("blitz 60", 3), ("blitz 120", 4)] {
        finish(&mut store, &crashed(words, score));
    }
    finish(&mut store, &crashed("twist zen", 5));
    let store = restart(store, &memory);
    assert_eq!(scores(&store, "blitz 60"), [3, 2]);
    assert_eq!(store.tables().len(), 3);
}

#[test]
fn each_known_seed_has_a_table_apart_from_the_open_one() {
    let memory = Memory::default();
    let mut store = open(&memory);
    finish(&mut store, &crashed("", 10));
    for seed in [7, 8, 7] {
        let mut replay = crashed("", 500);
        replay.seed = seed;
        replay.ranking = Ranking::OnSeed;
        finish(&mut store, &replay);
    }
    let tables = restart(store, &memory).tables();
    let sizes: Vec<_> = tables.iter().map(|table| (table.title(), table.entries.len())).collect();
    let expected =
        [("classic, normal", 1), ("classic, normal, seed 7", 2), ("classic, normal, seed 8", 1)];
    assert_eq!(sizes, expected);
}

#[test]
fn tables_come_from_memory_and_a_replay_is_read_only_on_demand() {
    let memory = Memory::default();
    let mut store = open(&memory);
    for score in 1..=10 {
        finish(&mut store, &crashed("", score));
    }
    let memory = memory.new_process();
    let store = open(&memory);
    let reads = memory.reads();
    assert_eq!(scores(&store, "").len(), 10);
    assert_eq!(scores(&store, "mode retro"), []);
    assert_eq!(store.tables().len(), 1);
    assert_eq!(memory.reads(), reads);

    let source = store.table(&TableKey::open(&rules(""))).entries[0].source.clone();
    let replay = thread::spawn(move || source.load()).join().unwrap().unwrap();
    assert_eq!(replay.outcome.score, 10);
    assert_eq!(memory.reads(), reads + 1);
}

#[test]
fn a_refresh_finds_another_copy_s_scores() {
    let memory = Memory::default();
    let mut one = open(&memory);
    finish(&mut one, &crashed("", 10));
    let mut other = open(&memory.new_process());
    finish(&mut other, &crashed("", 20));
    finish(&mut other, &crashed("foods 2", 30));
    one.refresh_scores();
    one.flush();
    assert_eq!(scores(&one, ""), [20, 10]);
    assert_eq!(scores(&one, "foods 2"), [30]);
}

#[test]
fn a_damaged_score_is_shown_told_of_and_left_as_it_is() {
    let memory = Memory::default();
    let mut store = open(&memory);
    finish(&mut store, &crashed("", 1));
    let place = score_files(&memory).remove(0);
    let half = memory.get(&place).unwrap()[..150].to_vec();
    memory.put(&place, &half);
    let mut store = restart(store, &memory);
    for score in 2..20 {
        finish(&mut store, &crashed("", score));
    }
    assert_eq!(scores(&store, "").len(), 11);
    assert_eq!(store.problem(0).unwrap().error.path, store.folder().path(&place));
    assert_eq!(memory.get(&place), Some(half));
}

#[test]
fn an_unreadable_last_game_is_set_aside_and_never_destroyed() {
    let memory = Memory::default();
    let mut store = open(&memory);
    for (score, newer) in [(10, "snake replay 2\n"), (20, "snake replay 3\n")] {
        memory.put("last.replay", newer);
        finish(&mut store, &crashed("", score));
    }
    assert!(has_problem(&store, ProblemKind::SetAside));
    assert_eq!(text(&memory, "last.replay.old"), "snake replay 2\n");
    assert_eq!(text(&memory, "last.replay.2.old"), "snake replay 3\n");
    assert_eq!(last_score(&restart(store, &memory)), 20);
}

#[test]
fn the_numbered_last_game_of_version_0_1_is_the_last_until_another_ends() {
    let memory = Memory::default();
    memory.put("last.replay", "damaged");
    memory.put("last.9.replay", "damaged too");
    memory.put("last.10.replay", crashed("", 30).to_text());
    let mut store = open(&memory);
    assert_eq!(last_score(&store), 30);
    finish(&mut store, &crashed("", 10));
    assert_eq!(last_score(&restart(store, &memory)), 10);
}
