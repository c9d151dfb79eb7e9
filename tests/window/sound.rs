//! Sound, through real ALSA devices.

use crate::desktop::{Desktop, READY, eventually};
use std::fs;

fn has_open(desktop: &Desktop, name: &str) -> bool {
    let descriptors = fs::read_dir(format!("/proc/{}/fd", desktop.process_id())).unwrap();
    let mut files = descriptors.flatten().filter_map(|entry| fs::read_link(entry.path()).ok());
    files.any(|file| file == desktop.path(name))
}

fn crash(desktop: &mut Desktop) {
    desktop.start("--size 8x8 --tick 40", READY);
    desktop.keys("Up");
    desktop.expect("Snake - Game over");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_crash_is_heard_and_the_device_is_then_closed() {
    let mut desktop = Desktop::new();
    let recording = desktop.path("sound.raw");
    desktop.set_sound_device(&format!(
        "pcm.default {{ type file; file {recording:?}; format raw; slave.pcm {{ type null }} }}"
    ));
    crash(&mut desktop);
    let mut samples = Vec::new();
    eventually("a whole sound", || {
        let bytes = fs::read(&recording).unwrap_or_default();
        samples = bytes.as_chunks().0.iter().map(|&pair| i16::from_ne_bytes(pair)).collect();
        let is_loud = samples.iter().any(|&sample| sample > 1000);
        is_loud && samples.ends_with(&[0; 4800]) && !has_open(&desktop, "sound.raw")
    });
    assert_eq!(samples[0], 0);
    desktop.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_device_the_game_is_silent_and_prints_nothing() {
    let mut desktop = Desktop::new();
    crash(&mut desktop);
    desktop.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_game_outlives_a_sound_server_and_finds_the_next() {
    let mut desktop = Desktop::new();
    desktop.set_sound_device("pcm.default { type pulse }");
    let server = desktop.start_sound_server();
    desktop.start("--bot autopilot --seed 1 --tick 40", "Snake - Playing");
    eventually("a sound", || desktop.is_sounding());

    drop(server);
    for _ in 0..3 {
        let title = desktop.title();
        eventually("another meal", || desktop.title() != title);
    }
    let _server = desktop.start_sound_server();
    eventually("a sound again", || desktop.is_sounding());
    desktop.close();
}
