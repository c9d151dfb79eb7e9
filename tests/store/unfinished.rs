//! Games that wait to be continued.

use crate::support::*;
use snake::store::{FileFault, Memory};

#[test]
fn the_game_that_was_left_last_is_listed_first() {
    let memory = Memory::default();
    let mut store = open(&memory);
    for score in [10, 0, 20, 30] {
        leave(&mut store, score);
    }
    let mut store = restart(store, &memory);
    assert_eq!(unfinished_scores(&store), [30, 20, 10]);
    let id = store.unfinished()[2].id.clone();
    let run = store.resume(&id).unwrap();
    let replay = run.replay();
    assert_eq!(replay.interruptions.continues, 1);
    store.suspend(run, &replay);
    assert_eq!(unfinished_scores(&restart(store, &memory)), [10, 30, 20]);
}

#[test]
fn giving_up_a_game_files_its_score() {
    let memory = Memory::default();
    let mut store = open(&memory);
    leave(&mut store, 40);
    let id = store.unfinished()[0].id.clone();
    store.give_up(&id).unwrap();
    let store = restart(store, &memory);
    assert_eq!(unfinished_scores(&store), []);
    assert_eq!(scores(&store, ""), [40]);
}

#[test]
fn only_one_copy_can_continue_a_game() {
    let memory = Memory::default();
    let mut store = open(&memory);
    leave(&mut store, 40);
    let mut first = restart(store, &memory);
    let mut second = open(&memory.new_process());
    let mut third = open(&memory.new_process());
    let id = first.unfinished()[0].id.clone();
    let run = first.resume(&id).unwrap();
    assert_eq!(second.resume(&id).err().unwrap().cause, FileFault::InUse);
    first.finish(&run, &crashed("", 50));
    first.flush();
    assert_eq!(third.resume(&id).err().unwrap().cause, FileFault::EndedElsewhere);
}

#[test]
fn a_game_that_ended_but_was_never_filed_is_filed_at_the_next_start() {
    let memory = Memory::default();
    memory.put("unfinished/1-a.replay", cleared(0, 9000).to_text());
    let store = restart(open(&memory), &memory);
    assert_eq!(unfinished_scores(&store), []);
    assert_eq!(store.tables().len(), 1);
    assert_eq!(best_times(&store), [9000]);
}
