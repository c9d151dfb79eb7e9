//! Wrong usage, and each limit from both sides.

use crate::{assert_refused, lines, printed, run};

#[test]
fn wrong_usage_names_the_cause_and_what_is_accepted() {
    for (arguments, cause) in [
        ("fly", "replay, race, edit, verify, review, share, film, sim"),
        ("--colour red", "--theme"),
        ("--mode", "--mode needs a value"),
        ("--mode \x1b[31m", "classic, retro, pocket, paper, midnight, meadow, not '\\u{1b}[31m'"),
        ("--theme pink", "contrast"),
        ("--twist walls,ice", "portals"),
        ("--games 3", "unknown option '--games'"),
        ("--daily --seed 3", "leave out --seed"),
        ("--level garden --size 9x9", "its own size"),
        ("--mode meadow --bot cycle", "an even side"),
        ("verify", "FILE"),
        ("verify a b", "unexpected argument 'b'"),
        ("sim", "--moves"),
        ("sim --moves RX", "'X'"),
        ("sim --moves R --bot cycle", "one of them"),
        ("sim --bot cycle --level garden", "without walls or portals"),
        ("--bot cycle --twist portals", "without walls or portals"),
        ("sim --bot cycle --twist walls", "new walls"),
        ("sim --trace=yes", "takes no value"),
        ("sim --moves R --seed -1", "whole number"),
    ] {
        assert_refused(run(arguments), 2, cause);
    }
}

#[test]
fn each_limit_holds_from_both_sides() {
    for (flag, within, beyond, limit) in [
        ("--size", ["4x4", "250x250"], ["3x4", "250x251"], "4 to 250"),
        ("--tick", ["10", "2000"], ["9", "2001"], "10 to 2000"),
        ("--growth", ["1", "50"], ["0", "51"], "1 to 50"),
        ("--foods", ["1", "50"], ["0", "51"], "1 to 50"),
        ("--rivals", ["3", "2 --players 2"], ["4", "3 --players 2"], "the limit is 4"),
    ] {
        for (within, beyond) in within.into_iter().zip(beyond) {
            assert_eq!(lines(&format!("sim --moves D {flag} {within}"))[0]["tick"], 1);
            assert_refused(run(&format!("sim --moves D {flag} {beyond}")), 2, limit);
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_it_says_so() {
    assert_refused(run(""), 1, "'snake sim' needs no display");
}

#[test]
fn help_and_version_print() {
    let help = printed(run("sim --help"));
    for wanted in ["snake verify FILE", "--record FILE", "powerups", "contrast", "examples"] {
        assert!(help.contains(wanted), "{wanted}");
    }
    assert_eq!(help.matches("  --trace").count(), 1);
    assert_eq!(printed(run("--version")), concat!("snake ", env!("CARGO_PKG_VERSION"), "\n"));
}
