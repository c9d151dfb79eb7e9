//! The native Wayland window, in a weston that runs as a window of the test's display.

use crate::desktop::{Desktop, Process, eventually};
use crate::mouse::{SLOW_GAME, click_four_turns, expect_setting, wheel_to_the_volume};

const SOCKET: &str = "wayland-test";

fn start_in_weston(desktop: &mut Desktop, arguments: &str) -> Process {
    let mut weston = desktop.command("weston", "--backend=x11-backend.so --use-pixman --no-config");
    weston.args(["--shell=kiosk-shell.so", "--width=800", "--height=672", "--socket", SOCKET]);
    let weston = Process::start_quietly(&mut weston);
    desktop.find_window("Weston");
    eventually("the compositor", || desktop.path(SOCKET).exists());

    let mut game = desktop.game_command(arguments);
    desktop.launch(game.env("WAYLAND_DISPLAY", SOCKET).env_remove("DISPLAY"));
    eventually("a picture", || {
        let mut colours = desktop.snapshot().as_chunks::<4>().0.to_vec();
        colours.dedup();
        colours.len() > 5000
    });
    weston
}

#[test]
#[ignore = "needs Xvfb"]
fn instant_clicks_count_and_the_game_sleeps_and_prints_nothing() {
    let mut desktop = Desktop::new();
    let _weston = start_in_weston(&mut desktop, SLOW_GAME);
    desktop.expect_sleep();
    click_four_turns(&desktop);
    desktop.signal("TERM");
    desktop.expect_exit();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_wheel_turns_the_right_way_and_a_held_key_repeats() {
    let mut desktop = Desktop::new();
    let _weston = start_in_weston(&mut desktop, "");
    desktop.xdotool("mousemove --window WINDOW 5 5");
    wheel_to_the_volume(&desktop);
    // The display's own repeating must not reach the compositor.
    desktop.run("xset", "r off");
    desktop.xdotool("keydown Left");
    expect_setting(&desktop, "volume = 10");
}
