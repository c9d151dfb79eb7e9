//! Replays, levels and scores on disk.

use crate::{assert_refused, printed, run, run_in};
use std::fs::{self, File};
use std::path::Path;

const MAZE: &str = "name = \"Quotes\" \x1b\n####.###\n#1.....#\n..@..#..\n#.....1#\n####.###\n";

#[test]
fn verify_prints_what_sim_printed_and_neither_touches_saved_data() {
    let home = tempfile::tempdir().unwrap();
    for rules in [
        "--moves RRUULLDD",
        "--mode retro --difficulty hard --bot normal --ticks 900",
        "--size 8x8 --bot autopilot --twist walls,portals,bonus,powerups --foods 3",
        "--level maze.txt --bot easy",
        "--rivals 3 --bot normal --level gates",
        "--daily --bot normal --ticks 400",
    ] {
        fs::write(home.path().join("maze.txt"), MAZE).unwrap();
        let trace = printed(run_in(home.path(), &format!("sim {rules} --trace --record game")));
        fs::remove_file(home.path().join("maze.txt")).unwrap();
        assert_eq!(printed(run_in(home.path(), "verify game --trace")), trace);
        assert_eq!(
            printed(run_in(home.path(), "verify game")).trim_end(),
            trace.lines().last().unwrap()
        );
    }
    assert!(!home.path().join("data").exists());
}

#[test]
fn a_file_that_cannot_be_used_is_named_with_the_cause() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("tab.txt"), MAZE.replace('@', "\t")).unwrap();
    fs::write(home.path().join("latin.txt"), b"; one\n; caf\xe9\n").unwrap();
    for (arguments, cause) in [
        ("sim --moves R --level tab.txt", "tab.txt:4:3: a tab"),
        ("sim --moves R --level latin.txt", "latin.txt:2:6: not UTF-8"),
        ("sim --moves R --level nowhere", "one of garden,"),
        ("verify tab.txt", "tab.txt: not a Snake replay"),
        ("replay tab.txt", "tab.txt: not a Snake replay"),
        ("verify nothing", "nothing: "),
        ("verify last", "no last game"),
    ] {
        assert_refused(run_in(home.path(), arguments), 1, cause);
    }
}

#[test]
fn flags_overrule_the_twists_and_the_seed_of_a_level_file() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("bare"), MAZE).unwrap();
    fs::write(home.path().join("maze"), format!("twist = bonus\nseed = 7\n{MAZE}")).unwrap();
    let replay = |flags: &str| {
        printed(run_in(home.path(), &format!("sim --moves R --record game {flags}")));
        fs::read_to_string(home.path().join("game")).unwrap()
    };
    for (flags, meaning) in [
        ("", "--twist bonus --seed 7"),
        ("--seed 8", "--twist bonus --seed 8"),
        ("--twist powerups", "--twist powerups --seed 7"),
        ("--twist none", "--seed 7"),
    ] {
        let expected = replay(&format!("--level bare {meaning}"));
        assert_eq!(replay(&format!("--level maze {flags}")), expected);
    }
}

#[test]
fn the_cycle_bot_fills_an_open_level_unless_it_starts_across_its_tour() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("along"), "....\n.<..\n....\n....").unwrap();
    fs::write(home.path().join("across"), "....\n.^..\n....\n....").unwrap();
    assert!(printed(run_in(home.path(), "sim --bot cycle --level along")).contains("won"));
    assert_refused(run_in(home.path(), "sim --bot cycle --level across"), 2, "left or right");
}

#[test]
fn files_are_read_up_to_their_limit_and_refused_past_it() {
    let home = tempfile::tempdir().unwrap();
    let padded = format!("{MAZE};{}", "-".repeat((1 << 20) - MAZE.len() - 1));
    fs::write(home.path().join("full"), &padded).unwrap();
    fs::write(home.path().join("over"), padded + "-").unwrap();
    printed(run_in(home.path(), "sim --moves R --level full"));
    assert_refused(run_in(home.path(), "sim --moves R --level over"), 1, "limit of 1 MiB");
    File::create(home.path().join("huge")).unwrap().set_len((64 << 20) + 1).unwrap();
    assert_refused(run_in(home.path(), "verify huge"), 1, "limit of 64 MiB");
}

#[test]
fn scores_lists_the_tables_of_a_released_data_folder() {
    assert_eq!(printed(run("scores")), "No high scores yet.\n");
    let released = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1");
    let listing = printed(run_in(&released, "scores"));
    assert_eq!(listing, fs::read_to_string(released.join("scores.txt")).unwrap());
    assert!(printed(run_in(&released, "verify last")).contains(r#""state":"#));
}
