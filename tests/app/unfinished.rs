//! No game is ended unless the player says so.

use crate::driver::{Driver, NOW, UP, game};
use crate::records::scores;
use snake::app::Key;
use std::time::Duration;

fn listed_scores(driver: &mut Driver) -> Vec<String> {
    driver.choose("Unfinished games");
    let numbers = driver.lines().into_iter().filter_map(|line| line.strip_suffix(" points"));
    numbers.map(String::from).collect()
}

#[test]
fn a_game_on_0_is_not_kept_and_pushes_nothing_aside() {
    let mut driver = Driver::playing("");
    driver.eat(3);
    driver.press(&[Key::Escape, Key::Escape]);
    assert_eq!(driver.selected(), "Continue");
    driver.choose("New");
    driver.press(&[UP, Key::Escape, Key::Escape]);
    let driver = driver.restart();
    assert_eq!(driver.selected(), "Continue");
    driver.assert_shows("Classic · 30 points");
    assert_eq!(driver.state().snake(0).score, 30, "the tile shows the real game");
    assert!(!driver.has("Unfinished games"));
    assert_eq!(scores(&driver), []);
}

#[test]
fn every_game_that_is_left_is_listed_and_can_be_continued() {
    let mut driver = Driver::menu();
    for meals in 1..=3 {
        driver.app.set_date_time(NOW + Duration::from_secs(meals.into()));
        driver.choose(if meals == 1 { "Play" } else { "New" });
        driver.eat(meals);
        driver.press(&[Key::Escape, Key::Escape]);
        driver.app.flush();
    }
    let mut driver = driver.restart();
    assert_eq!(listed_scores(&mut driver), ["30", "20", "10"]);
    driver.press(&[Key::End, Key::Enter]);
    assert_eq!(driver.title(), "Snake - Paused - 10");
    driver.press(&[Key::Escape]);
    assert_eq!(listed_scores(&mut driver), ["10", "30", "20"]);
    assert_eq!(scores(&driver), []);
    driver.press(&[Key::End]);
    driver.letters("E");
    assert_eq!(scores(&driver), [("tester".into(), 20)]);
}

#[test]
fn two_copies_closed_mid_game_lose_nothing() {
    let mut one = Driver::playing("");
    let mut other = one.twin(game("", None));
    one.eat(4);
    other.eat(2);
    one.app.close();
    drop(one);
    let mut driver = other.restart();
    assert_eq!(listed_scores(&mut driver), ["20", "40"]);
    assert_eq!(scores(&driver), []);
}
