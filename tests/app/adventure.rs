//! The adventure as it is played: the map, medals, ghosts, duels, skins and released progress.

use crate::driver::{Driver, RIGHT, UP};
use snake::adventure::AdventureLevel;
use snake::app::Key;
use snake::draw::SKINS;
use snake::game::{Direction, Status};
use snake::replay::Playback;
use std::fs;

const RELEASED_PROGRESS: &str = include_str!("../fixtures/v1/data/campaign.txt");
const RELEASED_GAME: &str = include_str!("../fixtures/released-campaign-game.replay");
const PROGRESS: &str = include_str!("../fixtures/v2/adventure.txt");

fn with_files(files: &[(&str, &str)]) -> Driver {
    let driver = Driver::menu();
    for (place, text) in files {
        let path = driver.home().join(place);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    driver.restart()
}

fn read(driver: &Driver, place: &str) -> String {
    driver.app.flush();
    fs::read_to_string(driver.home().join(place)).unwrap()
}

/// Presses the keys of a level's gold run.
fn win_gold(driver: &mut Driver, name: &str) {
    let run = AdventureLevel::named(name).unwrap().gold_run();
    let mut playback = Playback::new(&run);
    while !playback.is_finished(&run) {
        playback.step(&run);
        driver.go(playback.state().snake(0).moved);
    }
    driver.wait_for_the_end();
}

fn has_ghost(driver: &Driver) -> bool {
    driver.app.scene().board.unwrap().ghost.is_some()
}

#[test]
fn a_level_shows_its_times_earns_its_medal_and_opens_the_next() {
    let mut driver = Driver::menu();
    driver.assert_shows("Next: Garden 0/96");
    driver.choose("Adventure");
    driver.assert_shows("Gold 0:08 Silver 0:11 Bronze 0:16");
    driver.choose("Pillars");
    assert_eq!(driver.notice(), "Clear the levels before this one first.");
    driver.choose("Garden");
    driver.assert_shows("0:16 0:11 0:08 1-1 Garden");
    assert_eq!(driver.app.scene().page.theme.name, "orchard");
    win_gold(&mut driver, "garden");
    driver.assert_shows("Gold!");
    driver.choose("Next level");
    driver.assert_shows("1-2 Windfall");
    win_gold(&mut driver, "windfall");
    driver.assert_shows("New skin: Coral!");
    driver.press(&[Key::Escape]);
    assert_eq!(driver.selected(), "Pillars");
    let mut driver = driver.kill();
    driver.assert_shows("Next: Pillars 6/96");
    driver.app.flush();
    driver.choose("Records");
    driver.assert_shows("Windfall Adventure · Orchard 2");
}

#[test]
fn there_are_no_lives_and_r_starts_again_at_once_on_the_same_food() {
    let mut driver = Driver::menu();
    driver.choose_each(&["Adventure", "Garden"]);
    let foods = driver.state().foods.clone();
    for _ in 0..5 {
        driver.press(&[UP]);
        while !driver.state().is_over() {
            driver.wait(1);
        }
        driver.letters("R");
        assert_eq!((driver.state().ticks, &driver.state().foods), (0, &foods));
    }
    driver.press(&[UP]);
    driver.wait_for_the_end();
    assert_eq!(driver.text().matches("You hit a wall.").count(), 1);
    driver.choose("Try again");
    driver.go(Direction::Right);
    driver.letters("R");
    assert_eq!(driver.state().ticks, 0);
}

#[test]
fn the_ghost_is_the_best_run_or_the_gold_one_or_none() {
    let mut driver = Driver::menu();
    driver.choose_each(&["Adventure", "Garden"]);
    assert!(!has_ghost(&driver));
    win_gold(&mut driver, "garden");
    driver.letters("R");
    driver.assert_shows("1-1 Garden");
    assert!(has_ghost(&driver));
    for is_raced in [true, false] {
        driver.press(&[Key::Escape]);
        driver.letters("G");
        driver = driver.restart();
        driver.choose_each(&["Adventure", "Windfall"]);
        assert_eq!(has_ghost(&driver), is_raced);
    }
}

#[test]
fn watching_the_gold_run_earns_nothing() {
    let mut driver = Driver::menu();
    driver.choose("Adventure");
    driver.letters("V");
    driver.wait_for_the_end();
    assert_eq!(driver.state().status, Status::Won);
    driver.restart().assert_shows("Next: Garden 0/96");
}

#[test]
fn a_duel_is_one_round_against_a_named_rival_and_can_be_left_and_continued() {
    let mut driver = with_files(&[("adventure.txt", PROGRESS)]);
    driver.assert_shows("Next: Cider Press");
    driver.choose_each(&["Adventure", "Cider Press"]);
    driver.start_round([UP, UP]);
    driver.wait_for_the_end();
    driver.assert_shows("Pip wins");
    driver.choose("Try again");
    driver.start_round([RIGHT, RIGHT]);
    driver.wait(300);
    let mut driver = driver.restart();
    driver.choose("Continue");
    driver.letters("R");
    driver.assert_shows("1-8 Cider Press");
    win_gold(&mut driver, "cider-press");
    driver.assert_shows("You beat Pip.");
    driver.choose("Next level");
    assert_eq!(driver.app.scene().page.theme.name, "dunes");
    assert!(!driver.restart().has("Continue"));
}

#[test]
fn an_earned_skin_is_worn_in_every_game() {
    let mut driver = with_files(&[("adventure.txt", PROGRESS)]);
    driver.choose_each(&["Options", "Skin", "Lagoon", "Galaxy"]);
    assert_eq!(driver.notice(), "Galaxy takes 88 medals.");
    let mut driver = driver.restart();
    driver.choose("Play");
    assert_eq!(driver.app.scene().board.unwrap().skin, Some(&SKINS[1]));
}

#[test]
fn released_progress_is_cleared_open_and_kept() {
    let mut driver = with_files(&[("campaign.txt", RELEASED_PROGRESS)]);
    driver.assert_shows("Next: Pillars 1/96");
    driver.choose("Adventure");
    driver.select("Garden");
    driver.assert_shows("Old campaign 0:09.00");
    driver.press(&[Key::Enter]);
    win_gold(&mut driver, "garden");
    assert_eq!(read(&driver, "campaign.txt"), RELEASED_PROGRESS);
    assert!(read(&driver, "adventure.txt").starts_with("snake adventure 1\ngarden = "));
}

#[test]
fn a_released_campaign_game_can_be_finished_and_clears_its_level() {
    let mut driver = with_files(&[("unfinished/1799064300000-00000001.replay", RELEASED_GAME)]);
    driver.choose("Continue");
    driver.resume();
    driver.eat(u32::MAX);
    assert_eq!(driver.state().status, Status::Won);
    driver.restart().assert_shows("Next: Pillars 1/96");
}
