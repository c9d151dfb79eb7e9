//! Every way of being ended saves the game, as the window's button does.

use crate::desktop::{Desktop, SNAKE, eventually};
use std::fs;

/// Starts a game that eats within a second, which is before its first checkpoint.
fn play_to_a_meal() -> Desktop {
    let mut desktop = Desktop::new();
    let game = "--size 8x4 --edges wrap --tick 100";
    let eats = |seed: &u32| {
        let end = desktop.run(SNAKE, &format!("sim {game} --seed {seed} --moves RRR"));
        !end.contains("\"score\":0")
    };
    let seed = (0..200).find(eats).unwrap();
    desktop.start(&format!("{game} --seed {seed}"), crate::desktop::READY);
    desktop.keys("Right");
    desktop.expect("Snake - Playing");
    eventually("a meal", || !desktop.title().ends_with(" 0"));
    desktop
}

fn assert_is_saved(desktop: &Desktop) {
    let mut games = Vec::new();
    for entry in fs::read_dir(desktop.path("data/unfinished")).unwrap().flatten() {
        if entry.path().extension() == Some("replay".as_ref()) {
            games.push(entry.path());
        }
    }
    assert_eq!(games.len(), 1);
    let end = desktop.run(SNAKE, &format!("verify {}", games[0].display()));
    assert!(end.contains("\"score\":") && !end.contains("\"score\":0"), "{end}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_saves_the_game() {
    for signal in ["TERM", "HUP", "INT"] {
        let mut desktop = play_to_a_meal();
        desktop.signal(signal);
        desktop.expect_exit();
        assert_is_saved(&desktop);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_that_is_destroyed_saves_the_game() {
    let mut desktop = play_to_a_meal();
    desktop.xdotool("windowclose WINDOW");
    desktop.expect_exit();
    assert_is_saved(&desktop);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_display_that_goes_away_saves_the_game() {
    let mut desktop = play_to_a_meal();
    desktop.server.terminate();
    desktop.expect_exit();
    assert_is_saved(&desktop);
}
