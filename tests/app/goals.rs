//! Sprint and Blitz.

use crate::driver::{Driver, RIGHT, open_game};
use snake::app::Key;
use snake::game::{Direction, Status};
use snake::sound::Cue;

fn signed_lines(driver: &Driver, sign: char) -> usize {
    driver.lines().iter().filter(|line| line.starts_with(sign)).count()
}

#[test]
fn a_sprint_is_ranked_by_time_and_its_splits_have_signs() {
    let mut driver = Driver::playing("sprint 10");
    for way in "ULDR".repeat(40).chars() {
        driver.go(Direction::from_letter(way).unwrap());
    }
    driver.eat(10);
    driver.wait_for_the_end();
    driver.assert_shows("Your first record");
    let slow = driver.state().time_played();

    driver.press(&[Key::Space]);
    driver.eat(4);
    assert_eq!(signed_lines(&driver, '-'), 0);
    driver.sounds();
    driver.eat(5);
    assert_eq!(signed_lines(&driver, '-'), 1);
    assert!(driver.sounds().contains(&Cue::SplitAhead));
    let mut driver = driver.restart();
    driver.choose("Continue");
    assert_eq!(signed_lines(&driver, '-'), 1, "a continued Sprint keeps its splits");
    driver.letters("R");
    driver.eat(10);
    driver.wait_for_the_end();
    assert!(driver.state().time_played() < slow);
    driver.assert_shows("s quicker than before");
    assert_eq!(signed_lines(&driver, '-'), 3, "two on the card, and one in the bar");
}

#[test]
fn a_sprint_that_is_lost_sets_no_record() {
    let mut driver = Driver::playing("sprint 25");
    driver.eat(2);
    driver.wait_for_the_end();
    driver.assert_shows(&format!("Game over {}/25", driver.state().meals()));
    assert_eq!(crate::records::scores(&driver), []);
}

#[test]
fn a_blitz_warns_of_its_end_and_ends_by_the_clock() {
    let mut driver = Driver::playing("blitz 10 edges wrap");
    driver.eat(1);
    let mut heard = Vec::new();
    while !driver.state().is_over() {
        driver.wait(50);
        heard.extend(driver.sounds());
    }
    assert_eq!(driver.state().status, Status::TimeUp);
    assert_eq!(heard.iter().filter(|&&cue| cue == Cue::TimeLow).count(), 5);
    assert!(heard.contains(&Cue::TimeUp));
    driver.wait(500);
    driver.assert_shows("in 0:10.");
}

#[test]
fn r_restarts_at_once_only_against_the_clock() {
    for (rules, title) in [("sprint 25", "Ready"), ("blitz 60", "Ready"), ("", "Playing")] {
        let mut driver = Driver::menu().twin(open_game(rules));
        driver.press(&[RIGHT]);
        driver.letters("R");
        assert!(driver.title().contains(title), "{rules}");
    }
}

#[test]
fn the_goal_is_remembered_and_versus_goes_without_it() {
    let mut driver = Driver::menu();
    driver.choose_each(&["Set up", "Goal", "Mirror"]);
    let mut driver = driver.restart();
    driver.assert_shows("Classic Sprint 25 · Mirror");
    driver.choose_each(&["Versus", "Play"]);
    assert!(driver.state().is_versus() && !driver.state().has_twin());
}
