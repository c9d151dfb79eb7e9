//! Programs in the window.

use crate::driver::{Driver, UP};
use snake::app::{Key, Launch, Look};
use snake::bot::program::Lineup;
use snake::game::{Direction, Setup, Status};
use snake::store::{Folder, read_replay, read_tables};
use std::fs;
use std::time::{Duration, Instant};

fn launch(rules: &str, first_seat: usize, commands: &[&str]) -> Driver {
    let rules = Setup::from_words(rules).unwrap().resolve().unwrap();
    let commands = commands.iter().map(Into::into).collect();
    let lineup = Lineup { commands, first_seat, move_time: Duration::from_secs(60) };
    Driver::launch(Look::default(), Launch::Game { rules, seed: Some(7), bot: None, lineup })
}

/// Programs live in real time, whatever the app's clock says.
fn play_until(driver: &mut Driver, is_reached: fn(&Driver) -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !is_reached(driver) {
        assert!(Instant::now() < deadline, "{}", driver.title());
        driver.app.update(Duration::from_millis(50), &[]);
    }
}

fn play_to_the_end(driver: &mut Driver) {
    play_until(driver, |driver| driver.state().is_over());
    driver.wait(500);
}

#[test]
fn a_solo_program_plays_at_once_unranked_and_again_on_a_key() {
    let mut driver = launch("", 0, &["yes U"]);
    for _ in 0..2 {
        play_to_the_end(&mut driver);
        assert_eq!(driver.head(), (5, 0));
        driver.assert_shows("Program 1 hit a wall.");
        driver.press(&[Key::Space]);
        assert!(!driver.state().is_over());
    }
    driver.app.close();
    assert!(read_tables(&Folder::at(driver.home())).0.is_empty());
}

#[test]
fn a_solo_program_that_gets_nowhere_stalls() {
    let mut driver = launch("size 4x4 edges wrap tick 10", 0, &["yes ."]);
    play_to_the_end(&mut driver);
    assert_eq!(driver.state().status, Status::Stalled);
}

#[test]
fn a_slow_program_holds_up_the_tick_but_not_the_window() {
    let folder = tempfile::tempdir().unwrap();
    let signal = folder.path().join("go");
    let command = format!("until [ -e '{}' ]; do sleep 0.01; done; yes D", signal.display());
    let mut driver = launch("", 0, &[&command]);
    play_until(&mut driver, |driver| driver.text().contains("Waiting for a program"));
    driver.letters("P");
    assert!(driver.title().contains("Paused"));
    driver.letters("P");
    assert_eq!(driver.state().ticks, 0);
    fs::write(signal, "").unwrap();
    play_until(&mut driver, |driver| driver.state().ticks > 0);
    // The ticks that it held up are not made up in a rush.
    assert_eq!(driver.state().ticks, 1);
    assert_eq!(driver.state().snake(0).moved, Direction::Down);
}

#[test]
fn a_person_plays_a_program_round_after_round_and_its_forfeit_is_on_record() {
    let mut driver = launch("rivals 1", 1, &["echo .; echo what"]);
    for _ in 0..2 {
        assert!(driver.title().contains("Ready"));
        driver.press(&[UP]);
        play_to_the_end(&mut driver);
        assert_eq!(driver.state().status, Status::Decided(Some(0)));
        driver.assert_shows("Program 1 gave a wrong answer.");
        driver.press(&[Key::Space]);
    }
    driver.app.close();
    let last = read_replay(&Folder::at(driver.home()).last_path().unwrap()).unwrap();
    assert_eq!(last.verify().unwrap().state().ticks, 2);
    // Its command is not saved, so the match cannot be continued.
    assert!(!driver.kill().text().contains("Continue"));
}
