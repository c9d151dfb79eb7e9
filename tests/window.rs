//! The real binary in a real window. These need Xvfb, openbox, xdotool, wmctrl and setxkbmap:
//! `cargo test --test window -- --ignored --test-threads 1`.

#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};
use tempfile::TempDir;

const SNAKE: &str = env!("CARGO_BIN_EXE_snake");

/// A process that does not outlive a failed test.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// A display of its own, with a window manager and a data folder.
struct Desktop {
    display: String,
    home: TempDir,
    game: Option<Process>,
    window: String,
    servers: Vec<Process>,
}

fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(30), "gave up waiting for {what}");
        sleep(Duration::from_millis(20));
    }
}

impl Desktop {
    fn new() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", "1366x768x24"])
            .stdout(Stdio::piped());
        let mut xvfb = Process(xvfb.spawn().expect("Xvfb is installed"));
        let number = BufReader::new(xvfb.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (display, home) = (format!(":{number}"), tempfile::tempdir().unwrap());
        let mut desktop =
            Self { display, home, game: None, window: String::new(), servers: vec![xvfb] };
        // A window that opens while openbox is still starting can be left unmanaged.
        let started = desktop.home.path().join("started");
        let mut openbox = desktop.command("openbox", "--startup");
        openbox
            .arg(format!("touch {}", started.display()))
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        desktop.servers.insert(0, Process(openbox.spawn().expect("openbox is installed")));
        eventually("the window manager", || started.exists());
        desktop.run("xdotool", "mousemove 0 0");
        desktop
    }

    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).env("DISPLAY", &self.display);
        // An input method that is named and not running would crash an unguarded window.
        command
            .env("SNAKE_HOME", self.home.path())
            .env("XMODIFIERS", "@im=ibus")
            .env_remove("WAYLAND_DISPLAY");
        command
    }

    fn run(&self, program: &str, arguments: &str) -> String {
        let output = self.command(program, arguments).output().expect(program);
        String::from_utf8(output.stdout).unwrap().trim().into()
    }

    fn start(&mut self, arguments: &str, title: &str) {
        self.game = Some(Process(self.command(SNAKE, arguments).spawn().unwrap()));
        eventually("the window", || self.run("xdotool", "getactivewindow getwindowname") == title);
        self.window = self.run("xdotool", "getactivewindow");
    }

    fn keys(&self, keys: &str) {
        self.run("xdotool", &format!("key --delay 10 {keys}"));
    }

    fn expect(&self, title: &str) {
        let now = || self.run("xdotool", &format!("getwindowname {}", self.window));
        eventually(title, || now().starts_with(title));
    }

    fn expect_exit(&mut self) {
        let game = &mut self.game.as_mut().unwrap().0;
        eventually("the exit", || game.try_wait().unwrap().is_some());
        assert!(game.wait().unwrap().success());
    }

    fn close(&mut self) {
        self.run("wmctrl", &format!("-i -c {}", self.window));
        self.expect_exit();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn quick_taps_are_all_played_and_the_game_is_recorded() {
    let mut desktop = Desktop::new();
    desktop.start("--seed 7 --tick 400 --size 8x8", "Snake - Ready - 0");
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
fn a_signal_closes_the_game_as_the_button_does() {
    let mut desktop = Desktop::new();
    for signal in ["TERM", "HUP", "INT"] {
        desktop.start("--edges wrap", "Snake - Ready - 0");
        desktop.keys("Up");
        desktop.expect("Snake - Playing");
        let process = desktop.game.as_ref().unwrap().0.id();
        desktop.run("kill", &format!("-{signal} {process}"));
        desktop.expect_exit();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_russian_keyboard_plays_pauses_continues_and_quits() {
    let mut desktop = Desktop::new();
    desktop.run("setxkbmap", "ru");
    // With food on every cell, the first move scores, and so the game is kept.
    desktop.start("--edges wrap --size 7x7 --foods 50 --tick 2000", "Snake - Ready - 0");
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
    desktop.start("--edges wrap", "Snake - Ready - 0");
    let window = desktop.window.clone();
    desktop.run(
        "xdotool",
        &format!("mousemove --window {window} 60 400 mousedown 1 sleep 0.3 mouseup 1"),
    );
    desktop.expect("Snake - Playing");
    for size in ["1 1", "3840 2160", "640 480"] {
        desktop.run("xdotool", &format!("windowsize {window} {size} sleep 0.3"));
    }
    desktop.keys("Up");
    desktop.expect("Snake - Playing");
    let process = desktop.game.as_ref().unwrap().0.id();
    desktop.run("kill", &format!("-STOP {process}"));
    sleep(Duration::from_millis(600));
    desktop.run("kill", &format!("-CONT {process}"));
    desktop.expect("Snake - Paused");
    desktop.keys("p");
    desktop.expect("Snake - Playing");
    desktop.run("xdotool", &format!("windowminimize {window}"));
    desktop.expect("Snake - Paused");
}
