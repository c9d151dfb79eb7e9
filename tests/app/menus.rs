//! Menus, by keyboard and by mouse, and what they remember.

use crate::driver::{DOWN, Driver, LEFT, RIGHT, UP, game};
use snake::app::{Input, Key};
use std::fs;

fn middle_of(driver: &Driver, label: &str) -> (i32, i32) {
    let middle = driver.area(label).centred(0, 0);
    (middle.x, middle.y)
}

#[test]
fn one_enter_reaches_the_board_and_escape_leads_back_out() {
    let mut driver = Driver::menu();
    let titles = [Key::Enter, UP, Key::Escape, Key::Escape].map(|key| {
        driver.press(&[key]);
        driver.title()
    });
    assert_eq!(titles, ["Snake - Ready - 0", "Snake - Playing - 0", "Snake - Paused - 0", "Snake"]);
    assert!(!driver.app.is_closed());
    driver.press(&[Key::Escape]);
    assert!(driver.app.is_closed());
}

#[test]
fn choices_are_remembered_but_flags_start_from_the_defaults() {
    let mut driver = Driver::menu();
    driver.choose("Set up");
    driver.press(&[RIGHT, DOWN, DOWN, LEFT, DOWN, RIGHT]);
    driver.choose("Walls");
    driver.press(&[Key::Escape]);
    driver.choose_each(&["Options", "Motion"]);
    driver.select("Theme");
    driver.press(&[LEFT]);
    let mut driver = driver.restart();
    driver.assert_shows("Retro Easy · 8×8 board · Walls");
    driver.press(&[Key::Enter]);
    let theme = |driver: &Driver| driver.app.scene().page.theme.name;
    assert_eq!((driver.state().board.width(), theme(&driver)), (8, "contrast"));
    let flagged = driver.twin(game("", None));
    assert_eq!((flagged.state().board.width(), theme(&flagged)), (20, "classic"));
}

#[test]
fn the_arrows_alone_reach_every_control() {
    let paths: [&[&str]; 6] =
        [&[], &["Set up"], &["Versus"], &["Options"], &["Options", "Keys"], &["Help"]];
    for path in paths {
        let mut driver = Driver::menu();
        driver.choose_each(path);
        let focus = |driver: &Driver| driver.app.controls().position(|control| control.has_focus);
        let mut rng = fastrand::Rng::with_seed(1);
        let mut is_reached = vec![false; driver.app.controls().count()];
        for _ in 0..6000 {
            driver.press(&[rng.choice([UP, RIGHT, DOWN, LEFT]).unwrap()]);
            is_reached[focus(&driver).unwrap()] = true;
        }
        assert!(!is_reached.contains(&false), "{path:?}: {is_reached:?}");
    }
}

#[test]
fn the_mouse_hovers_changes_settings_starts_and_plays_again() {
    let mut driver = Driver::menu();
    driver.click(middle_of(&driver, "Set up"));
    let (x, y) = middle_of(&driver, "Difficulty");
    driver.input(Input::Pointer(x, y));
    assert_eq!(driver.selected(), "Difficulty");
    driver.click((x + 80, y));
    assert_eq!(driver.value("Difficulty"), "Hard");
    driver.click((x - 10, y));
    assert_eq!(driver.value("Difficulty"), "Normal");
    driver.click(middle_of(&driver, "Play"));
    driver.click((60, 600));
    assert_eq!(driver.title(), "Snake - Playing - 0");
    driver.wait_for_the_end();
    driver.click(middle_of(&driver, "Play again"));
    assert_eq!(driver.title(), "Snake - Ready - 0");
    driver.click((580, 656));
    assert_eq!(driver.title(), "Snake");
}

#[test]
fn keys_can_be_rebound_and_a_clash_swaps_them() {
    let mut driver = Driver::menu();
    driver.choose("Options");
    driver.choose("Keys");
    // The left player's up, left and then the right player's down.
    for (tabs, key) in [(0, Key::Ascii(b'Z')), (2, Key::Ascii(b'D')), (3, Key::Ascii(b'N'))] {
        driver.press(&vec![Key::Tab; tabs]);
        driver.press(&[Key::Enter, key]);
    }
    assert_eq!(driver.value("Right"), "A");
    let mut driver = driver.restart();
    driver.press(&[Key::Enter, Key::Ascii(b'Z'), Key::Ascii(b'D'), Key::Ascii(b'N')]);
    driver.wait(250);
    assert_eq!(driver.head(), (4, 8));
}

#[test]
fn a_broken_level_is_listed_with_its_error_and_hides_no_other() {
    let mut driver = Driver::menu();
    fs::create_dir(driver.home().join("levels")).unwrap();
    fs::write(driver.home().join("levels/bad.txt"), "#####\n#@?.#\n#...#\n#####").unwrap();
    fs::write(driver.home().join("levels/mine.txt"), "#####\n#@..#\n#...#\n#####").unwrap();
    driver.choose_each(&["Set up", "Level"]);
    driver.select("bad.txt");
    driver.assert_shows("bad.txt:2:3: '?'");
    driver.choose("mine");
    let mut driver = driver.restart();
    driver.assert_shows("Play mine");
    driver.press(&[Key::Enter]);
    assert_eq!(driver.state().board.area(), 20);
}

#[test]
fn a_menu_goes_still_when_left_alone_or_unfocused() {
    let mut driver = Driver::menu();
    let mut moves = |inputs: &[Input], millis| {
        inputs.iter().for_each(|&input| driver.input(input));
        driver.wait(millis);
        driver.draw();
        driver.wait(300);
        driver.draw()
    };
    assert!(moves(&[], 0));
    assert!(!moves(&[], 10_000));
    assert!(moves(&[Input::Focus(true)], 0));
    assert!(!moves(&[Input::Focus(false)], 0));
}
