//! What people expect of any desktop program.

use crate::desktop::{Desktop, READY, SNAKE, eventually};
use std::fs;

#[test]
#[ignore = "needs Xvfb"]
fn f11_and_alt_enter_toggle_fullscreen() {
    let mut desktop = Desktop::new();
    desktop.start("--edges wrap --window 640x480", READY);
    desktop.expect_size("640x480");
    for keys in ["F11", "alt+Return"] {
        desktop.keys(keys);
        desktop.expect_size("1366x768");
        desktop.keys(keys);
        desktop.expect_size("640x480");
    }
    desktop.run("wmctrl", &format!("-i -r {} -b add,fullscreen", desktop.window));
    desktop.expect_size("1366x768");
    desktop.keys("F11");
    desktop.expect_size("640x480");
    assert_eq!(desktop.title(), READY);
    desktop.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_first_window_suits_the_screen_and_its_scale() {
    let mut desktop = Desktop::with_screen("2560x1600");
    fs::write(desktop.path("resources"), "Xft.dpi: 192\n").unwrap();
    desktop.run("xrdb", &format!("-nocpp -load {}", desktop.path("resources").display()));
    desktop.start("", "Snake");
    desktop.expect_size("1600x1344");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_has_a_class_and_an_icon() {
    let mut desktop = Desktop::new();
    desktop.start("--edges wrap", READY);
    let property = |name: &str| desktop.run("xprop", &format!("-id {} {name}", desktop.window));
    assert_eq!(property("WM_CLASS"), r#"WM_CLASS(STRING) = "snake", "Snake""#);
    assert!(property("-len 16 32c _NET_WM_ICON").contains("= 128, 128"));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_size_and_fullscreen_are_remembered_and_a_flag_overrules_them() {
    let mut desktop = Desktop::new();
    desktop.start("", "Snake");
    desktop.xdotool("windowsize WINDOW 700 500");
    desktop.expect_size("700x500");
    desktop.keys("F11");
    desktop.expect_size("1366x768");
    desktop.close();

    desktop.start("", "Snake");
    desktop.expect_size("1366x768");
    desktop.keys("F11");
    desktop.expect_size("700x500");
    desktop.close();

    for (arguments, size) in [("--window 500x400", "500x400"), ("", "700x500")] {
        desktop.start(arguments, "Snake");
        desktop.expect_size(size);
        desktop.close();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_still_screen_sleeps_and_wakes_to_be_uncovered_or_ended() {
    let mut desktop = Desktop::new();
    desktop.start("--edges wrap", READY);
    let picture = desktop.picture();
    desktop.run("xrefresh", "-white");
    eventually("the picture", || desktop.picture() == picture);
    desktop.signal("TERM");
    desktop.expect_exit();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_long_sleep_does_not_count_against_the_game_that_ends_it() {
    let mut desktop = Desktop::new();
    desktop.start("--edges wrap --tick 50", READY);
    desktop.expect_sleep();
    desktop.expect_sleep();
    desktop.keys("Up");
    desktop.expect("Snake - Playing");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_smooth_game_moves_between_its_ticks() {
    let mut desktop = Desktop::new();
    desktop.start("--edges wrap --tick 2000", READY);
    desktop.keys("Up");
    desktop.expect("Snake - Playing");
    let mut pictures = Vec::new();
    for _ in 0..10 {
        desktop.xdotool("sleep 0.1");
        pictures.push(desktop.snapshot());
    }
    pictures.dedup();
    assert!(pictures.len() > 5);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_digits_of_an_azerty_keyboard_seek_with_or_without_shift() {
    let mut desktop = Desktop::new();
    let replay = desktop.path("game.replay").display().to_string();
    desktop.run(SNAKE, &format!("sim --bot autopilot --seed 1 --ticks 2000 --record {replay}"));
    let mut titles_by_layout = Vec::new();
    for (layout, modifier) in [("us", ""), ("fr", ""), ("fr", "50+")] {
        desktop.run("setxkbmap", layout);
        desktop.start(&format!("replay {replay}"), "Snake - Replay");
        desktop.keys("space");
        let mut titles = Vec::new();
        // The codes of the keys 2, 4 and 6. That of Shift is 50.
        for code in [11, 13, 15] {
            let before = desktop.title();
            desktop.keys(&format!("{modifier}{code}"));
            eventually("the seek", || desktop.title() != before);
            titles.push(desktop.title());
        }
        titles_by_layout.push(titles);
        desktop.close();
    }
    titles_by_layout.dedup();
    assert_eq!(titles_by_layout.len(), 1, "{titles_by_layout:?}");
}
