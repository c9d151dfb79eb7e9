//! Pixels.

use crate::driver::{DOWN, Driver, LEFT, RIGHT, UP, game};
use crate::golden::assert_golden;
use snake::app::{Input, Key, Look};
use snake::bot::BotKind;
use snake::draw::THEMES;
use snake::game::{Direction, OUTSIDE};
use std::time::Duration;

const FRAME: Duration = Duration::from_micros(16_667);

fn watching(rules: &str, theme: &str, motion: &str) -> Driver {
    let mut look = Look::default();
    look.set_theme(theme).unwrap();
    look.set_motion(motion).unwrap();
    Driver::launch(look, game(rules, Some(BotKind::Cycle)))
}

#[test]
fn every_incremental_frame_equals_a_full_repaint() {
    let boards = [
        "size 6x4 foods 2",
        "mode pocket size 8x6 growth 3 tick 40",
        "size 12x10 foods 30 twist bonus,powerups,walls tick 50",
        "size 10x10 rivals 3 twist portals edges wrap foods 9 tick 40",
        "size 70x50 foods 50 tick 12",
    ];
    for (index, rules) in boards.into_iter().cycle().take(2 * THEMES.len()).enumerate() {
        let mut driver = watching(rules, THEMES[index / 2].name, ["smooth", "step"][index % 2]);
        driver.input(Input::Resize(330, 250));
        for _ in 0..250 {
            driver.app.update(FRAME, &[]);
            driver.frame();
        }
    }
}

#[test]
fn a_tick_and_a_frame_allocate_nothing_but_the_turn_log() {
    let mut driver = Driver::playing("edges wrap foods 50 twist bonus,powerups");
    driver.press(&[RIGHT]);
    driver.draw();
    let allocations = allocation_counter::measure(|| {
        for frame in 0..600 {
            if frame % 40 == 0 {
                driver.press(&[[DOWN, RIGHT][frame / 40 % 2]]);
            }
            driver.app.update(FRAME, &[]);
            driver.draw();
        }
    });
    assert!(driver.state().meals() > 5 && driver.title().contains("Playing"));
    // Fifteen turns fill a log of four, eight and sixteen, and the saving thread's copy of it.
    assert!(allocations.count_total <= 6, "{allocations:?}");
}

#[test]
fn step_motion_changes_pixels_only_on_a_tick() {
    let mut driver = watching("size 6x6", "classic", "step");
    driver.draw();
    for _ in 0..3000 {
        let ticks = driver.state().ticks;
        driver.app.update(FRAME, &[]);
        assert_eq!(driver.draw(), driver.state().ticks > ticks);
    }
}

#[test]
fn no_card_covers_the_head_or_the_crash() {
    for rules in
        ["", "size 4x4 length 2", "size 5x30", "size 30x5", "mode paper", "size 9x9 length 5"]
    {
        for size in [(320, 240), (800, 672), (1920, 1080)] {
            for keys in [&[UP][..], &[RIGHT], &[DOWN], &[RIGHT, UP, LEFT, DOWN]] {
                let mut driver = Driver::playing(&format!("{rules} tick 20"));
                driver.input(Input::Resize(size.0, size.1));
                driver.press(keys);
                driver.letters("P");
                assert_uncovered(&driver);
                driver.letters("P");
                driver.wait_for_the_end();
                assert_uncovered(&driver);
            }
        }
    }
}

fn assert_uncovered(driver: &Driver) {
    let page = driver.app.scene().page;
    let card = page.widgets.over_board(page.board.unwrap().frame);
    let state = driver.state();
    let snake = state.snake(0);
    assert!(driver.has("Resume") || driver.has("Play again"));
    for cell in [snake.head, state.board.neighbour(snake.head, snake.heading)] {
        assert!(cell == OUTSIDE || page.board.unwrap().cell_area(cell).overlap(card).is_empty());
    }
}

#[test]
fn a_crash_is_seen_before_its_card_unless_motion_is_by_steps() {
    for (mode, waits) in [("classic", true), ("retro", false)] {
        let mut driver = Driver::playing(&format!("mode {mode} size 8x8"));
        while !driver.state().is_over() {
            driver.go(Direction::Up);
        }
        assert_eq!(driver.has("Play again"), !waits);
        for _ in 0..31 {
            driver.app.update(FRAME, &[]);
            driver.frame();
        }
        assert!(driver.has("Play again"));
    }
}

#[test]
fn screens_match_their_golden_images() {
    let mut driver = Driver::playing("");
    assert_screen("ready", &mut driver);
    driver.eat(14);
    driver.wait(100);
    assert_screen("playing", &mut driver);
    driver.wait_for_the_end();
    assert_screen("result", &mut driver);
    driver.letters("T");
    assert_screen("top-ten", &mut driver);
    assert_screen("title", &mut Driver::menu());
    for (name, tile) in [("setup", "Set up"), ("help", "Help"), ("adventure", "Adventure")] {
        let mut driver = Driver::menu();
        driver.choose(tile);
        assert_screen(name, &mut driver);
    }
    let mut driver = Driver::menu();
    driver.choose_each(&["Daily", "Play"]);
    driver.eat(12);
    driver.wait_for_the_end();
    driver.press(&[Key::Escape]);
    assert_screen("daily", &mut driver);
    driver.press(&[Key::Escape]);
    driver.choose("Records");
    assert_screen("records", &mut driver);
    let mut driver = Driver::playing("mode retro size 14x10 players 2 rivals 2 length 4");
    driver.input(Input::Resize(480, 360));
    assert_screen("small-versus", &mut driver);
}

fn assert_screen(name: &str, driver: &mut Driver) {
    let size = driver.size;
    assert_golden(name, size, driver.frame());
}
