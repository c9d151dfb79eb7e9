//! Small behaviours that the longer tests would not notice the loss of.

use crate::driver::{Driver, LEFT, RIGHT, UP};
use crate::records::score_and_crash;
use snake::app::Key;
use snake::game::Direction;
use snake::sound::Cue;
use snake::store::read_replay;
use std::fs;

fn cue_of_a_meal(settings: &str) -> Option<Cue> {
    let mut driver = Driver::with_settings(settings);
    driver.press(&[Key::Enter]);
    driver.eat(1);
    driver.sounds().pop()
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
    driver.choose("Reset to WASD and arrows");
    let mut driver = driver.restart();
    driver.choose("Options");
    assert_eq!(driver.value("Keys"), "arrows, WASD");
}

#[test]
fn the_edges_setting_reaches_the_game() {
    let mut driver = Driver::menu();
    driver.choose("Set up");
    driver.select("Edges");
    driver.press(&[LEFT]);
    assert_eq!(driver.value("Edges"), "Wrap");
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
    driver.start_round([Key::Ascii(b'S'), UP]);
    assert_eq!(driver.state().snake(1).moved, Direction::Up);
    assert_eq!(driver.state().snake(0).moved, Direction::Down);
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

/// The sign of the ghost's gauge after the first meal of a race.
fn lead_at_the_first_meal(ghost_dawdles: bool) -> char {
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
    let lead = driver.lines().into_iter().find(|line| line.contains('.'));
    lead.unwrap().chars().next().unwrap()
}

#[test]
fn eating_sooner_than_the_ghost_is_being_ahead() {
    assert_eq!(lead_at_the_first_meal(true), '-');
    assert_eq!(lead_at_the_first_meal(false), '+');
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
    driver.app.flush();
    driver.choose("Records");
    driver.press(&[RIGHT, RIGHT, Key::Enter]);
    assert_eq!(driver.title(), "Snake");
    assert!(driver.notice().contains("not true"));
}

#[test]
fn m_mutes_on_any_screen_and_the_volume_is_remembered() {
    let mut driver = Driver::menu();
    driver.choose_each(&["Options", "Volume"]);
    assert_eq!(driver.app.volume(), 80);
    driver.letters("M");
    let mut driver = driver.restart();
    assert_eq!(driver.app.volume(), 0);
    driver.press(&[Key::Enter, UP]);
    driver.letters("M");
    assert_eq!(driver.app.volume(), 80);
}

#[test]
fn quick_meals_sound_ever_higher_and_passing_the_best_is_marked_at_once() {
    let mut driver = Driver::playing("size 8x8");
    let best = score_and_crash(&mut driver, 1);
    driver.press(&[Key::Enter]);
    let mut heard = Vec::new();
    for meals in 1..=best as u32 / 10 + 1 {
        assert!(!driver.text().contains("New best!"));
        driver.sounds();
        driver.eat(meals);
        heard = driver.sounds();
        assert!(heard.contains(&Cue::Meal { streak: meals as u8 - 1 }), "{heard:?}");
    }
    assert!(heard.contains(&Cue::PassedBest));
    driver.assert_shows("New best!");
}

#[test]
fn a_notice_stays_on_its_screen_and_hides_no_hint() {
    let mut driver = Driver::playing("");
    score_and_crash(&mut driver, 1);
    driver.letters("K");
    driver.assert_shows("Saving as");
    driver.assert_shows("Esc menu");
    driver.press(&[Key::Escape]);
    assert_eq!(driver.notice(), "");
}
