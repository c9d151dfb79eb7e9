//! Every write of a save is made to fail in turn, and then to be the last before a kill.

use crate::support::*;
use snake::game::Status;
use snake::replay::Replay;
use snake::store::{Memory, Mishap, ProblemKind, Run, Store};
use std::thread;
use std::time::Duration;

/// `prepare` sets the scene and `act` is the save. `check` gets the next process's store, and
/// whether the save must be whole. `writes` is how many it takes, so that none goes untested.
fn at_every_write<T>(
    writes: usize,
    prepare: impl Fn(&mut Store, &Memory) -> T,
    act: impl Fn(&mut Store, T),
    check: impl Fn(&mut Store, bool),
) {
    for after in 0..=writes {
        for mishap in [Mishap::FailOneWrite { after }, Mishap::Kill { after }] {
            println!("{mishap:?}");
            let memory = Memory::default();
            let mut store = open(&memory);
            let prepared = prepare(&mut store, &memory);
            store.flush();
            memory.set_mishap(mishap);
            act(&mut store, prepared);
            store.close();
            assert_eq!(has_problem(&store, ProblemKind::CannotSave), after < writes);
            let is_whole = after == writes || mishap == Mishap::FailOneWrite { after };
            assert_eq!(store.has_unsaved(), !is_whole);
            let mut store = restart(store, &memory);
            check(&mut store, is_whole);
            assert_eq!(problems(&store), []);
        }
    }
}

fn checkpointed(store: &Store, replay: &Replay) -> Run {
    let run = begin(store, replay);
    store.checkpoint(&run, replay);
    run
}

#[test]
fn a_game_that_ends_is_in_its_table_or_still_unfinished() {
    let prepare = |store: &mut Store, _: &Memory| {
        for score in 1..=10 {
            finish(store, &crashed("", score));
        }
        checkpointed(store, &playing(&rules(""), 60))
    };
    let act = |store: &mut Store, run| store.finish(&run, &crashed("", 70));
    at_every_write(7, prepare, act, |store, is_whole| {
        if unfinished_scores(store) == [60] && !is_whole {
            assert_eq!(scores(store, ""), [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
        } else {
            assert_eq!(scores(store, ""), [70, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
            assert_eq!(unfinished_scores(store), []);
        }
        assert_eq!(last_score(store), if is_whole { 70 } else { 10 });
    });
}

#[test]
fn a_win_is_never_filed_without_its_level_being_cleared() {
    let prepare = |store: &mut Store, _: &Memory| {
        finish(store, &cleared(0, 9000));
        let mut under_way = cleared(1, 11_000);
        under_way.outcome.status = Status::Playing;
        checkpointed(store, &under_way)
    };
    let act = |store: &mut Store, run| store.finish(&run, &cleared(1, 12_000));
    at_every_write(7, prepare, act, |store, is_whole| {
        let is_filed = store.tables().len() == 2;
        assert!(is_filed || !is_whole);
        assert_eq!(store.unfinished().is_empty(), is_filed);
        assert_eq!(best_times(store)[0], 9000);
        assert!(!is_filed || best_times(store) == [9000, 12_000]);
    });
}

#[test]
fn a_change_of_settings_is_whole_or_not_made() {
    let prepare = |_: &mut Store, memory: &Memory| {
        memory.put("settings.txt", "volume = 1\n");
        memory.put("settings.2.txt", "name = Zoë\n");
        memory.put("settings.changes.txt", "volume = 2\n");
    };
    let act = |store: &mut Store, ()| {
        let mut settings: Settings = store.load();
        store.flush();
        settings.volume = 3;
        store.save(&settings);
    };
    // Three writes merge the files that were found, and the fourth is the change.
    at_every_write(4, prepare, act, |store, is_whole| {
        let volume = if is_whole { 3 } else { 2 };
        assert_eq!(store.load::<Settings>(), Settings { volume, name: "Zoë".into() });
    });
}

#[test]
fn a_match_is_always_at_one_round_or_the_next() {
    let first = playing(&rules("players 2 round 1"), 10);
    let next = playing(&rules("players 2 round 2"), 0);
    let prepare = |store: &mut Store, _: &Memory| checkpointed(store, &first);
    let act = |store: &mut Store, run| {
        store.set_last_game(&first);
        store.begin_round(&run, &next);
    };
    at_every_write(2, prepare, act, |store, is_whole| {
        let [game] = store.unfinished() else { panic!("there must be one match") };
        assert_eq!(game.summary.rules.round, if is_whole { 2 } else { 1 });
    });
}

/// One of each thing that is saved.
fn save_everything(store: &mut Store) {
    finish(store, &cleared(0, 9000));
    finish(store, &crashed("", 70));
    leave(store, 30);
    set_volume(store, 5);
    store.keep(&crashed("", 20));
    store.flush();
}

fn assert_has_everything(store: &mut Store) {
    assert_eq!(best_times(store), [9000]);
    assert_eq!(scores(store, ""), [70]);
    assert_eq!(last_score(store), 70);
    assert_eq!(unfinished_scores(store), [30]);
    assert_eq!(store.load::<Settings>().volume, 5);
}

#[test]
fn what_a_full_disk_refused_counts_meanwhile_and_is_saved_at_closing() {
    let memory = Memory::default();
    let mut store = open(&memory);
    memory.set_mishap(Mishap::DiskFull);
    save_everything(&mut store);
    assert!(store.problem(0).unwrap().to_string().starts_with("Cannot save"));
    assert_has_everything(&mut store);
    memory.set_mishap(Mishap::None);
    store.close();
    assert!(!has_problem(&store, ProblemKind::NeverSaved));
    let mut store = restart(store, &memory);
    assert_has_everything(&mut store);
    assert_eq!(store.records().saved_replays().len(), 1);
}

#[test]
fn a_failed_save_is_tried_again_unasked() {
    let memory = Memory::default();
    let mut store = open(&memory);
    memory.set_mishap(Mishap::DiskFull);
    save_everything(&mut store);
    memory.set_mishap(Mishap::None);
    for _ in 0..3000 {
        if store.has_unsaved() {
            thread::sleep(Duration::from_millis(10));
        }
    }
    assert_has_everything(&mut restart(store, &memory));
}

#[test]
fn a_failure_is_told_once_and_again_if_it_lasts_to_the_end() {
    let memory = Memory::default();
    let store = open(&memory);
    memory.set_mishap(Mishap::DiskFull);
    let run = begin(&store, &playing(&rules(""), 0));
    for score in 1..5 {
        store.checkpoint(&run, &playing(&rules(""), score));
        store.flush();
    }
    store.close();
    let kinds: Vec<ProblemKind> = problems(&store).iter().map(|problem| problem.kind).collect();
    assert_eq!(kinds, [ProblemKind::CannotSave, ProblemKind::NeverSaved]);
}

#[test]
fn a_checkpoint_during_a_slow_write_is_made_up() {
    let memory = Memory::default();
    let store = open(&memory);
    memory.set_mishap(Mishap::Stall);
    let run = checkpointed(&store, &playing(&rules(""), 10));
    while memory.writes() == 0 {
        thread::yield_now();
    }
    store.checkpoint(&run, &playing(&rules(""), 20));
    store.checkpoint(&run, &playing(&rules(""), 30));
    memory.set_mishap(Mishap::None);
    store.flush();
    assert_eq!(memory.writes(), 2);
    drop(run);
    assert_eq!(unfinished_scores(&restart(store, &memory)), [30]);
}
