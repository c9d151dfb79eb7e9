//! No click and no notch of the wheel is lost, even while frames are being presented.

use crate::desktop::{Desktop, READY, SNAKE, eventually};
use std::fs;

pub const SLOW_GAME: &str = "--seed 7 --tick 400 --size 12x12";

/// Steers `SLOW_GAME` with four clicks that take no time, and waits for its replay.
pub fn click_four_turns(desktop: &Desktop) {
    for place in ["400 110", "30 340", "400 110", "770 340"] {
        desktop.xdotool(&format!("mousemove --window WINDOW {place} click --delay 0 1"));
    }
    eventually("the end of the game", || desktop.path("data/last.replay").exists());
    let expected = desktop.run(SNAKE, &format!("sim {SLOW_GAME} --moves ULUR{}", "R".repeat(12)));
    assert_eq!(desktop.run(SNAKE, "verify last"), expected);
}

/// Goes from the title screen to the volume in Options, by thirteen notches of the wheel.
pub fn wheel_to_the_volume(desktop: &Desktop) {
    desktop.keys("End Left Return");
    for (button, notches) in [(5, 6), (4, 4), (5, 3)] {
        desktop.xdotool(&format!("click --delay 0 --repeat {notches} {button}"));
    }
}

#[track_caller]
pub fn expect_setting(desktop: &Desktop, line: &str) {
    let settings = || fs::read_to_string(desktop.path("data/settings.txt")).unwrap_or_default();
    eventually(line, || settings().lines().any(|saved| saved == line));
}

#[test]
#[ignore = "needs Xvfb"]
fn every_instant_click_counts() {
    let mut desktop = Desktop::new();
    desktop.start(SLOW_GAME, READY);
    click_four_turns(&desktop);
}

#[test]
#[ignore = "needs Xvfb"]
fn every_notch_of_the_wheel_counts() {
    let mut desktop = Desktop::new();
    desktop.start("", "Snake");
    desktop.xdotool("mousemove --window WINDOW 5 5");
    wheel_to_the_volume(&desktop);
    desktop.xdotool("sleep 0.2 key Left");
    expect_setting(&desktop, "volume = 60");
}
