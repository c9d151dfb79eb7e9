//! The coach, in the window.

use crate::driver::{Driver, RIGHT, UP};
use snake::app::Input;
use snake::draw::Rect;
use snake::game::Direction;

/// On the retro board: into the top right corner, and round into a box of one cell.
fn boxed_in() -> Driver {
    let mut driver = Driver::playing("mode retro");
    for letter in ("U".repeat(8) + &"R".repeat(23) + "UULLDR").chars() {
        driver.go(Direction::from_letter(letter).unwrap());
    }
    driver.wait_for_the_end();
    driver
}

fn way_out(driver: &Driver) -> Vec<(usize, usize)> {
    let view = driver.app.scene().board.unwrap();
    view.way_out.iter().map(|&cell| view.state.board.xy(cell)).collect()
}

#[test]
fn a_late_turn_is_named_and_drawn_once_the_crash_has_played_out() {
    let mut driver = Driver::playing("");
    driver.press(&[RIGHT]);
    while !driver.state().is_over() {
        driver.wait(10);
    }
    assert_eq!(way_out(&driver), []);
    driver.wait(500);
    driver.assert_shows("You hit a wall. A late turn: go up");
    assert_eq!(way_out(&driver)[..2], [(19, 8), (19, 7)]);
    driver.frame();
}

#[test]
fn a_trap_is_dated_and_a_rewind_goes_to_before_it() {
    let mut driver = boxed_in();
    driver.assert_shows("You got boxed in. Way out: 0.3 s before");
    assert_eq!(way_out(&driver)[..2], [(40, 1), (39, 1)]);
    driver.letters("B");
    assert_eq!(driver.state().ticks, 36 - 10);
    assert_eq!(way_out(&driver), []);
}

#[test]
fn the_card_leaves_the_start_of_the_way_out_in_sight() {
    for (rules, key) in [("", RIGHT), ("", UP), ("mode retro", UP), ("twist mirror", UP)] {
        let mut driver = Driver::playing(rules);
        driver.press(&[key]);
        driver.wait_for_the_end();
        for (width, height) in [(480, 360), (800, 672), (1920, 1080)] {
            driver.input(Input::Resize(width, height));
            let card = Rect { y: 0, height: height as i32, ..driver.area("Play again") };
            let scene = driver.app.scene();
            for &cell in &scene.board.unwrap().way_out[..3] {
                let area = scene.page.board.unwrap().cell_area(cell);
                assert!(area.overlap(card).is_empty(), "{rules} at {width}x{height}");
            }
        }
    }
}

#[test]
fn the_viewer_stops_at_the_last_chance() {
    let mut driver = boxed_in();
    driver.letters("V");
    assert_eq!(way_out(&driver), []);
    driver.letters("L");
    driver.wait(1000);
    assert_eq!(driver.state().ticks, 36);
    assert_eq!(way_out(&driver)[0], driver.head());
    driver.frame();
}
