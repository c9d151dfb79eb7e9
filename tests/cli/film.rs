//! `snake film`.

use crate::{assert_refused, command, printed, run, run_in, stderr_of};
use std::io::Read;
use std::path::Path;
use std::process::Stdio;

/// It hits the wall on tick 15, after 1.875 seconds.
fn record_crash(home: &Path) {
    printed(run_in(home, "sim --seed 1 --moves RRRRRRRRRRRRRRR --record game"));
}

/// The pixels of each frame.
fn frames(home: &Path, arguments: &str, (width, height): (usize, usize)) -> Vec<Vec<u8>> {
    let output = run_in(home, arguments);
    assert!(output.status.success(), "{}", stderr_of(&output));
    let header = format!("P6\n{width} {height}\n255\n");
    let length = header.len() + 3 * width * height;
    assert_eq!(output.stdout.len() % length, 0);
    let mut frames = Vec::new();
    for frame in output.stdout.chunks(length) {
        frames.push(frame.strip_prefix(header.as_bytes()).unwrap().to_vec());
    }
    frames
}

#[test]
fn a_film_lasts_the_game_and_two_seconds_at_any_frame_rate() {
    let home = tempfile::tempdir().unwrap();
    record_crash(home.path());
    assert_eq!(frames(home.path(), "film game --fps 1", (800, 672)).len(), 4);
    assert_eq!(frames(home.path(), "film game --window 201x151", (201, 151)).len(), 97);
    assert_eq!(frames(home.path(), "film game --window 64x64 --fps 240", (64, 64)).len(), 930);
    assert!(!home.path().join("data").exists());
}

#[test]
fn the_snake_glides_and_crashes_and_then_the_picture_rests() {
    let home = tempfile::tempdir().unwrap();
    record_crash(home.path());
    let smooth = frames(home.path(), "film game --window 400x336 --fps 16", (400, 336));
    for moving in [4, 5, 28, 33, 35] {
        assert!(smooth[moving] != smooth[moving + 1], "frame {moving}");
    }
    assert!(smooth[38..].iter().all(|frame| *frame == smooth[38]));
    let stepped = "film game --window 400x336 --fps 16 --motion step";
    let stepped = frames(home.path(), stepped, (400, 336));
    assert!(stepped[4] == stepped[5] && stepped[5] != stepped[6]);
}

#[test]
fn a_code_gives_the_same_film_and_settings_change_nothing() {
    let home = tempfile::tempdir().unwrap();
    record_crash(home.path());
    let film = frames(home.path(), "film game --fps 1", (800, 672));
    let message = printed(run_in(home.path(), "share game"));
    let code = message.lines().last().unwrap();
    std::fs::create_dir(home.path().join("data")).unwrap();
    std::fs::write(home.path().join("data/settings.txt"), "theme = paper\n").unwrap();
    assert!(frames(home.path(), &format!("film {code} --fps 1"), (800, 672)) == film);
    assert!(frames(home.path(), "film game --fps 1 --theme paper", (800, 672)) != film);
}

#[test]
fn a_film_ends_quietly_when_its_reader_does() {
    let home = tempfile::tempdir().unwrap();
    record_crash(home.path());
    let mut film = command(home.path(), "film game");
    let mut child = film.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), stderr_of(&output)), (Some(0), String::new()));
}

#[test]
fn what_cannot_be_filmed_is_refused() {
    assert_refused(run("film"), 2, "FILE");
    assert_refused(run("film last --fps 0"), 2, "--fps");
    assert_refused(run("film last --window 9000x9000"), 2, "--window");
    assert_refused(run("film last"), 1, "no last game");
}
