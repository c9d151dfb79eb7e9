//! Small behaviours that the longer tests would not notice the loss of.

use crate::driver::{Driver, LEFT, UP};
use crate::records::score_and_crash;
use snake::app::Key;
use snake::draw::{Icon, Reading};
use snake::game::Direction;
use snake::sound::Cue;
use snake::store::read_replay;
use std::fs;

fn cue_of_a_meal(settings: &str) -> Option<Cue> {
    let mut driver = Driver::with_settings(settings);
    driver.press(&[Key::Enter]);
    driver.eat(1);
    driver.app.take_sounds().last()
}

#[test]
fn a_meal_has_a_sound_unless_the_game_is_muted() {
    assert_eq!(cue_of_a_meal("sound = on"), Some(Cue::Meal { streak: 0 }));
    assert_eq!(cue_of_a_meal("sound = off"), None);
}

#[test]
fn resetting_the_keys_lasts() {
    let mut driver = Driver::with_settings("keys = K L J H 1 2 3 4");
    driver.choose("Options");
    assert_eq!(driver.value("Keys"), "KHJL, 1432");
    driver.choose("Keys");
    driver.choose("Reset to arrows and WASD");
    let mut driver = driver.restart();
    driver.choose("Options");
    assert_eq!(driver.value("Keys"), "arrows, WASD");
}

#[test]
fn the_edges_setting_reaches_the_game() {
    let mut driver = Driver::menu();
    driver.choose("Options");
    driver.select("Edges");
    driver.press(&[LEFT]);
    assert_eq!(driver.value("Edges"), "wrap");
    let mut driver = driver.restart();
    driver.press(&[Key::Enter, UP]);
    driver.wait(3000);
    assert!(driver.title().contains("Playing"));
}

#[test]
fn the_players_setting_gives_the_second_keys_a_snake_of_their_own() {
    let mut driver = Driver::menu();
    driver.choose("Versus");
    driver.choose("Players");
    let mut driver = driver.restart();
    driver.choose("Versus");
    driver.choose("Play");
    driver.press(&[UP, Key::Ascii(b'S')]);
    driver.wait(130);
    assert_eq!(driver.state().snake(0).moved, Direction::Up);
    assert_eq!(driver.state().snake(1).moved, Direction::Down);
}

#[test]
fn a_round_speeds_up_once_only_bots_are_left() {
    let mut driver = Driver::playing("size 40x40 rivals 2 tick 100");
    while driver.state().snake(0).is_alive() {
        driver.go(Direction::Up);
    }
    let ticks = driver.state().ticks;
    driver.wait(1000);
    assert!(driver.state().ticks >= ticks + 30, "ten ticks a second is the usual speed");
}

/// The label of the ghost's gauge after the first meal of a race.
fn lead_at_the_first_meal(ghost_dawdles: bool) -> &'static str {
    let eat = |driver: &mut Driver, dawdles: bool| {
        if dawdles {
            for way in "DLURDLUR".chars() {
                driver.go(Direction::from_letter(way).unwrap());
            }
        }
        driver.eat(1);
    };
    let mut driver = Driver::playing("");
    eat(&mut driver, ghost_dawdles);
    driver.wait_for_the_end();
    driver.letters("G");
    eat(&mut driver, !ghost_dawdles);
    let gauges = driver.app.scene().hud.left;
    let gauge = gauges.iter().flatten().find(|gauge| gauge.icon == Icon::Ghost).unwrap();
    assert!(matches!(gauge.reading, Reading::Tenths(1..)), "{gauge:?}");
    gauge.label
}

#[test]
fn eating_sooner_than_the_ghost_is_being_ahead() {
    assert_eq!(lead_at_the_first_meal(true), "ahead");
    assert_eq!(lead_at_the_first_meal(false), "behind");
}

#[test]
fn a_false_replay_is_refused_from_a_menu_too() {
    let mut driver = Driver::playing("");
    score_and_crash(&mut driver, 1);
    driver.app.flush();
    let mut replay = read_replay(&driver.home().join("last.replay")).unwrap();
    replay.outcome.score += 1000;
    fs::create_dir(driver.home().join("replays")).unwrap();
    fs::write(driver.home().join("replays/boast.replay"), replay.to_text()).unwrap();
    let mut driver = driver.restart();
    driver.choose("Replays");
    driver.choose("boast");
    assert_eq!(driver.title(), "Snake");
    assert!(driver.notice().contains("not true"));
}
