//! Playing with real keys.

use crate::desktop::{Desktop, READY, SNAKE};
use std::thread::sleep;
use std::time::Duration;

#[test]
#[ignore = "needs Xvfb"]
fn quick_taps_are_all_played_and_the_game_is_recorded() {
    let mut desktop = Desktop::new();
    desktop.start("--seed 7 --tick 400 --size 8x8", READY);
    desktop.keys("Right Up Left Up");
    desktop.expect("Snake - Game over");
    desktop.close();
    let played = desktop.run(SNAKE, "verify last --trace");
    assert_eq!(
        played,
        desktop.run(SNAKE, "sim --seed 7 --tick 400 --size 8x8 --moves RULUUUUU --trace")
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_russian_keyboard_plays_pauses_continues_and_quits() {
    let mut desktop = Desktop::new();
    desktop.run("setxkbmap", "ru");
    // With food on every cell, the first move scores, and so the game is kept.
    desktop.start("--edges wrap --size 7x7 --foods 50 --tick 2000", READY);
    // The code of the key that is W elsewhere.
    desktop.keys("25");
    desktop.expect("Snake - Playing - 10");
    desktop.close();
    desktop.start("", "Snake");
    desktop.keys("Return");
    desktop.expect("Snake - Paused");
    desktop.keys("space");
    desktop.expect("Snake - Playing");
    desktop.keys("Escape Escape Escape");
    desktop.expect_exit();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_click_starts_any_size_is_survived_and_losing_focus_or_time_pauses() {
    let mut desktop = Desktop::new();
    desktop.start("--edges wrap", READY);
    desktop.xdotool("mousemove --window WINDOW 400 150 click 1");
    desktop.expect("Snake - Playing");
    for size in ["1 1", "3840 2160", "640 480"] {
        desktop.xdotool(&format!("windowsize WINDOW {size} sleep 0.3"));
    }
    // A busy machine can take so long over a huge frame that the game pauses.
    if desktop.title().starts_with("Snake - Paused") {
        desktop.keys("p");
    }
    desktop.expect("Snake - Playing");
    desktop.signal("STOP");
    sleep(Duration::from_millis(600));
    desktop.signal("CONT");
    desktop.expect("Snake - Paused");
    desktop.keys("p");
    desktop.expect("Snake - Playing");
    desktop.xdotool("windowminimize WINDOW");
    desktop.expect("Snake - Paused");
}
