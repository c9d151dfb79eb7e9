//! The real binary, without a display.

mod errors;
mod files;
mod film;
#[cfg(unix)]
mod programs;
mod record;
mod review;
mod rules;
mod share;
mod sim;

use serde_json::Value;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

fn command(home: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_snake"));
    command
        .args(arguments.split_whitespace())
        .current_dir(home)
        .env("SNAKE_HOME", home.join("data"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

/// Runs in `home`, with the data folder `data` inside it.
fn run_in(home: &Path, arguments: &str) -> Output {
    command(home, arguments).output().unwrap()
}

fn run(arguments: &str) -> Output {
    run_in(tempfile::tempdir().unwrap().path(), arguments)
}

/// As `run_in`, with `input` on standard input. It must be small enough for a pipe to hold.
fn run_with_input(home: &Path, arguments: &str, input: &str) -> Output {
    let mut command = command(home, arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap()
}

fn stderr_of(output: &Output) -> String {
    String::from_utf8(output.stderr.clone()).unwrap()
}

fn printed(output: Output) -> String {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn lines(arguments: &str) -> Vec<Value> {
    json_lines(run(arguments))
}

fn json_lines(output: Output) -> Vec<Value> {
    printed(output).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Holds that the run failed with `code`, and one line that has `cause` in it.
#[track_caller]
fn assert_refused(output: Output, code: i32, cause: &str) {
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains(cause) && message.lines().count() == 1, "{cause} is not in {message}");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(code), 0), "{message}");
}
