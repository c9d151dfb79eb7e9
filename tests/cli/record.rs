//! `sim --record` loses neither the replay nor the file that was there.

use crate::{assert_refused, command, json_lines, printed, run_in, run_with_input, stderr_of};
use std::fs;
use std::process::Stdio;

const LEVEL: &str = "######\n#.@..#\n#....#\n######\n";

#[test]
fn the_whole_game_is_saved_after_the_reader_has_gone() {
    let home = tempfile::tempdir().unwrap();
    let mut sim = command(home.path(), "sim --bot cycle --size 12x12 --trace --record game");
    let mut sim = sim.stdout(Stdio::piped()).spawn().unwrap();
    drop(sim.stdout.take());
    assert!(sim.wait().unwrap().success());
    assert_eq!(json_lines(run_in(home.path(), "verify game"))[0]["state"], "won");
}

#[test]
fn the_moves_before_a_wrong_one_are_saved() {
    let home = tempfile::tempdir().unwrap();
    let output = run_with_input(home.path(), "sim --moves - --record game", "U\nL\nX\n");
    assert!(stderr_of(&output).contains("move 3: expected U, D, L, R or '.', not 'X'"));
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(json_lines(run_in(home.path(), "verify game"))[0]["tick"], 2);
}

#[test]
fn only_a_replay_or_an_empty_file_is_overwritten() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("my.txt"), LEVEL).unwrap();
    let refused = run_in(home.path(), "sim --moves R --level my.txt --record my.txt");
    assert_refused(refused, 1, "my.txt: it is not a replay");
    assert_eq!(fs::read_to_string(home.path().join("my.txt")).unwrap(), LEVEL);

    fs::write(home.path().join("game"), "").unwrap();
    for ticks in [1, 2] {
        printed(run_in(home.path(), &format!("sim --ticks {ticks} --record game")));
        assert_eq!(json_lines(run_in(home.path(), "verify game"))[0]["tick"], ticks);
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 2);
}

#[test]
fn a_bad_path_is_reported_before_the_first_tick() {
    let home = tempfile::tempdir().unwrap();
    for path in ["no/such/folder", ".", "new/", &"long".repeat(100)] {
        let refused = run_in(home.path(), &format!("sim --moves - --record {path}"));
        assert_refused(refused, 1, "cannot save");
    }
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_the_older_replay() {
    let home = tempfile::tempdir().unwrap();
    printed(run_in(home.path(), "sim --ticks 1 --record game"));
    let older = fs::read(home.path().join("game")).unwrap();
    let with_no_room = r#"trap '' XFSZ; ulimit -f 0; exec "$0" sim --ticks 2 --record game"#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", with_no_room, env!("CARGO_BIN_EXE_snake")]).current_dir(home.path());
    let output = shell.output().unwrap();
    assert!(stderr_of(&output).contains("cannot save game"));
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(fs::read(home.path().join("game")).unwrap(), older);
}

#[test]
#[cfg(unix)]
fn a_replay_can_go_down_a_pipe() {
    let home = tempfile::tempdir().unwrap();
    let output = run_in(home.path(), "sim --ticks 1 --record /dev/stderr");
    assert!(stderr_of(&output).starts_with("snake replay "));
}

#[test]
fn many_games_are_saved_in_a_folder_by_seed() {
    let home = tempfile::tempdir().unwrap();
    let sim = "sim --size 6x6 --bot autopilot --seed 40 --games 6 --record new/games";
    for (seed, line) in (40..46).zip(json_lines(run_in(home.path(), sim))) {
        let verified = run_in(home.path(), &format!("verify new/games/{seed}.replay"));
        assert_eq!(json_lines(verified), [line]);
    }
    fs::write(home.path().join("new/games/40.replay"), LEVEL).unwrap();
    assert_refused(run_in(home.path(), sim), 1, "40.replay: it is not a replay");
    let into_a_file = run_in(home.path(), "sim --ticks 1 --games 2 --record new/games/41.replay");
    assert_refused(into_a_file, 1, "names a folder");
}
