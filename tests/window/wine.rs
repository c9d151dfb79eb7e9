//! The Windows game in a real window, under Wine. `.ci/test-under-wine` runs these.

#![cfg(target_os = "linux")]

#[allow(dead_code, reason = "the other window tests use the rest")]
mod desktop;

#[allow(dead_code, reason = "the other window tests use the rest")]
mod mouse;

use desktop::{Desktop, Process, READY, eventually};
use std::{env, fs};

/// Wine's own programs stay on the display that they first saw, so each test ends them.
struct WineServer;

impl Drop for WineServer {
    fn drop(&mut self) {
        for argument in ["--kill", "--wait"] {
            _ = std::process::Command::new("wineserver").arg(argument).status();
        }
    }
}

fn exe() -> String {
    env::var("SNAKE_EXE").expect("SNAKE_EXE names the Windows build")
}

fn with_wine(screen: &str, test: impl FnOnce(&mut Desktop)) {
    env::var("WINEPREFIX").expect("WINEPREFIX names a prefix that these tests may have alone");
    let mut desktop = Desktop::with_screen(screen);
    desktop.game_program = vec!["wine".into(), exe()];
    let _server = WineServer;
    test(&mut desktop);
}

#[test]
fn alt_f4_saves_and_closes() {
    with_wine("1366x768", |desktop| {
        desktop.play_to_a_meal();
        desktop.keys("alt+F4");
        desktop.expect_exit();
        desktop.assert_meal_is_saved();
    });
}

#[test]
fn the_end_of_the_session_saves() {
    with_wine("1366x768", |desktop| {
        desktop.play_to_a_meal();
        desktop.run("wineboot", "--end-session --kill");
        desktop.expect_exit();
        desktop.assert_meal_is_saved();
    });
}

#[test]
fn ctrl_c_in_the_console_saves() {
    with_wine("1366x768", |desktop| {
        desktop.game_program = ["wine", "start", "/wait", "cmd", "/c"].map(String::from).into();
        desktop.game_program.push(format!("Z:{}", exe().replace('/', "\\")));
        desktop.play_to_a_meal();
        let console = desktop.xdotool("search --onlyvisible --class conhost");
        desktop.xdotool(&format!("windowactivate --sync {console} key ctrl+c"));
        eventually("the window to close", || desktop.title().is_empty());
        desktop.assert_meal_is_saved();
    });
}

#[test]
fn a_double_click_leaves_no_console_and_the_window_has_an_icon() {
    with_wine("1366x768", |desktop| {
        desktop.launch(&mut desktop.command("wine", &format!("start /unix {}", exe())));
        eventually("the game's window alone", || {
            let windows = desktop.run("wmctrl", "-l");
            windows.lines().count() == 1 && windows.ends_with(" Snake")
        });
        desktop.find_window("Snake");
        let query = format!("-id {} -len 16 32c _NET_WM_ICON", desktop.window);
        eventually("the icon", || desktop.run("xprop", &query).contains("= 128, 128"));
    });
}

#[test]
fn fullscreen_comes_and_goes() {
    with_wine("1366x768", |desktop| {
        desktop.start("--edges wrap --window 640x480", READY);
        desktop.expect_size("640x480");
        for keys in ["F11", "alt+Return"] {
            desktop.keys(keys);
            desktop.expect_size("1366x768");
            desktop.keys(keys);
            desktop.expect_size("640x480");
        }
        assert_eq!(desktop.title(), READY);
        desktop.close();
    });
}

#[test]
fn the_first_window_follows_the_scale_of_the_desktop() {
    let set_dpi = |desktop: &Desktop, dpi: u32| {
        let mut registry = desktop.command("wine", "reg add");
        registry.arg(r"HKCU\Control Panel\Desktop").args(["/f", "/v", "LogPixels"]);
        registry.args(["/t", "REG_DWORD", "/d", &dpi.to_string()]).output().unwrap();
    };
    with_wine("1920x1200", |desktop| {
        set_dpi(desktop, 144);
        desktop.run("wineserver", "--wait");
        desktop.start("", "Snake");
        set_dpi(desktop, 96);
        desktop.expect_size("1200x1008");
    });
}

#[test]
fn a_crash_is_heard_and_the_device_is_then_closed() {
    with_wine("1366x768", |desktop| {
        let _server = desktop.start_sound_server();
        let recording = desktop.path("sound.raw");
        let mut recorder = desktop.command("parec", "--raw --latency-msec=50 --format=s16ne");
        let _recorder = Process::start_quietly(recorder.arg(&recording));
        desktop.start("--size 8x8 --tick 40", READY);
        desktop.keys("Up");
        eventually("a sound", || {
            let bytes = fs::read(&recording).unwrap_or_default();
            bytes.as_chunks().0.iter().any(|&pair| i16::from_ne_bytes(pair) > 1000)
        });
        eventually("the device to close", || !desktop.is_sounding());
        desktop.close();
    });
}

#[test]
fn instant_clicks_and_notches_of_the_wheel_count() {
    with_wine("1366x768", |desktop| {
        desktop.start("--window 800x672", "Snake");
        desktop.xdotool("mousemove --window WINDOW 5 5");
        mouse::wheel_to_the_volume(desktop);
        desktop.xdotool("sleep 0.2 key Left");
        mouse::expect_setting(desktop, "volume = 60");
        desktop.close();
        desktop.start(&format!("--window 800x672 {}", mouse::SLOW_GAME), READY);
        mouse::click_four_turns(desktop);
    });
}
