//! What people expect of any desktop program.

use crate::desktop::{Desktop, READY};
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
