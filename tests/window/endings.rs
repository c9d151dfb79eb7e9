//! Every way of being ended saves the game, as the window's button does.

use crate::desktop::Desktop;

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_saves_the_game() {
    for signal in ["TERM", "HUP", "INT"] {
        let mut desktop = Desktop::new();
        desktop.play_to_a_meal();
        desktop.signal(signal);
        desktop.expect_exit();
        desktop.assert_meal_is_saved();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_that_is_destroyed_saves_the_game() {
    let mut desktop = Desktop::new();
    desktop.play_to_a_meal();
    desktop.xdotool("windowclose WINDOW");
    desktop.expect_exit();
    desktop.assert_meal_is_saved();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_display_that_goes_away_saves_the_game() {
    let mut desktop = Desktop::new();
    desktop.play_to_a_meal();
    desktop.server.terminate();
    desktop.expect_exit();
    desktop.assert_meal_is_saved();
}
