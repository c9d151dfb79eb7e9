//! Menus, by keyboard and by mouse, and what they remember.

use crate::driver::{DOWN, Driver, LEFT, RIGHT, UP, game};
use snake::app::{Input, Key};
use std::fs;

fn middle_of_row(driver: &Driver, label: &str) -> (i32, i32) {
    let area = driver.app.scene().layout.row(driver.row(label));
    (area.x + area.width / 4, area.y + area.height / 2)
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
    driver.press(&[DOWN, RIGHT, DOWN, LEFT]);
    driver.choose("Twists");
    driver.press(&[Key::Enter, Key::Escape]);
    driver.choose("Options");
    driver.choose("Board size");
    driver.choose("Motion");
    driver.select("Theme");
    driver.press(&[LEFT]);
    let mut driver = driver.restart();
    assert_eq!(
        ["Mode", "Difficulty", "Twists"].map(|row| driver.value(row)),
        ["retro", "easy", "one"]
    );
    driver.press(&[Key::Enter]);
    assert_eq!((driver.state().board.width(), driver.app.scene().theme.name), (8, "contrast"));
    let flagged = driver.twin(game("", None));
    assert_eq!((flagged.state().board.width(), flagged.app.scene().theme.name), (20, "classic"));
}

#[test]
fn the_mouse_hovers_turns_dials_starts_and_plays_again() {
    let mut driver = Driver::menu();
    let (x, y) = middle_of_row(&driver, "Difficulty");
    driver.input(Input::Pointer(x, y));
    assert_eq!(driver.page().selected, driver.row("Difficulty"));
    driver.click((x, y));
    assert_eq!(driver.value("Difficulty"), "hard");
    driver.click((190, y));
    assert_eq!(driver.value("Difficulty"), "normal");
    driver.click(middle_of_row(&driver, "Play"));
    driver.click((60, 600));
    assert_eq!(driver.title(), "Snake - Playing - 0");
    driver.wait_for_the_end();
    driver.click((60, 600));
    assert_eq!(driver.title(), "Snake - Ready - 0");
    driver.click((460, 656));
    assert_eq!(driver.title(), "Snake");
}

#[test]
fn keys_can_be_rebound_and_a_clash_swaps_them() {
    let mut driver = Driver::menu();
    driver.choose("Options");
    driver.choose("Keys");
    for (row, key) in [
        ("Player 2 up", Key::Ascii(b'Z')),
        ("Player 1 down", Key::Pad(2)),
        ("Player 2 left", Key::Ascii(b'D')),
    ] {
        driver.choose(row);
        driver.press(&[key]);
    }
    assert_eq!(driver.value("Player 2 right"), "A");
    let mut driver = driver.restart();
    driver.press(&[Key::Enter, Key::Ascii(b'Z'), Key::Ascii(b'D'), Key::Pad(2)]);
    driver.wait(250);
    assert_eq!(driver.head(), (4, 8));
}

#[test]
fn a_broken_level_is_listed_with_its_error_and_hides_no_other() {
    let mut driver = Driver::menu();
    fs::create_dir(driver.home().join("levels")).unwrap();
    fs::write(driver.home().join("levels/bad.txt"), "#####\n#@?.#\n#...#\n#####").unwrap();
    fs::write(driver.home().join("levels/mine.txt"), "#####\n#@..#\n#...#\n#####").unwrap();
    driver.choose("Level");
    driver.select("bad.txt");
    assert!(driver.page().text.contains("bad.txt:2:3: '?'"), "{}", driver.page().text);
    driver.choose("mine");
    let mut driver = driver.restart();
    assert_eq!(driver.value("Level"), "mine");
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
