//! Keys and time.

use crate::driver::{DOWN, Driver, LEFT, RIGHT, UP};
use snake::app::{Input, Key};
use snake::game::Direction;
use snake::sound::Cue;
use std::time::Duration;

/// A classic game that has just made its first move, to 6,8.
fn under_way(rules: &str) -> Driver {
    let mut driver = Driver::playing(rules);
    driver.press(&[RIGHT]);
    assert_eq!((driver.head(), driver.state().ticks), ((6, 8), 1));
    driver
}

/// A classic game whose snake has just reached the right wall.
fn facing_the_wall(rules: &str) -> Driver {
    let mut driver = under_way(rules);
    while driver.head() != (19, 8) {
        driver.wait(1);
    }
    driver
}

#[test]
fn a_game_waits_for_a_direction_and_a_reversal_is_none() {
    let mut driver = Driver::playing("");
    driver.press(&[LEFT, Key::Enter, Key::Space]);
    driver.wait(1000);
    assert_eq!((driver.title().as_str(), driver.head()), ("Snake - Ready - 0", (5, 8)));
    driver.assert_shows("A snake cannot turn straight back");
    assert_eq!(driver.app.scene().board.unwrap().refused[0], Some(Direction::Left));
    driver.letters("W");
    assert_eq!((driver.title().as_str(), driver.head()), ("Snake - Playing - 0", (5, 7)));
}

#[test]
fn quick_turns_are_all_played_in_order_and_never_reverse() {
    let mut driver = under_way("");
    driver.press(&[RIGHT, LEFT, UP, UP, DOWN, LEFT, UP]);
    let heads = [(); 4].map(|()| {
        driver.wait(125);
        driver.head()
    });
    assert_eq!(heads, [(6, 7), (5, 7), (5, 6), (5, 5)]);
}

#[test]
fn a_held_key_counts_once() {
    let mut driver = under_way("");
    driver.input(Input::KeyDown(UP));
    driver.press(&[RIGHT]);
    (0..20).for_each(|_| driver.input(Input::KeyDown(UP)));
    driver.wait(3 * 125);
    assert_eq!(driver.head(), (8, 7));
}

#[test]
fn a_key_whose_release_was_lost_with_the_focus_works_again() {
    let mut driver = under_way("");
    for input in [Input::KeyDown(UP), Input::Focus(false), Input::Focus(true)] {
        driver.input(input);
    }
    driver.input(Input::KeyDown(UP));
    assert_eq!(driver.selected(), "Menu");
}

#[test]
fn the_eyes_turn_before_the_tick() {
    let mut driver = under_way("");
    let before = driver.frame().to_vec();
    driver.press(&[DOWN]);
    assert_eq!(driver.app.scene().board.unwrap().gazes[0], Some(Direction::Down));
    driver.wait(100);
    driver.frame();
    assert_eq!(driver.head(), (6, 8));
    assert_ne!(driver.frame(), before);
}

#[test]
fn grace_waits_for_a_saving_key_and_the_next_tick_has_its_full_delay() {
    let mut driver = facing_the_wall("");
    driver.wait(125 + 60);
    driver.press(&[UP]);
    assert_eq!(driver.head(), (19, 7));
    driver.wait(124);
    assert_eq!(driver.head(), (19, 7));
    driver.wait(1);
    assert_eq!(driver.head(), (19, 6));
}

#[test]
fn grace_is_half_a_delay_at_most_80_ms_and_not_on_hard() {
    for (rules, crash) in [("tick 100", 150), ("tick 400", 480), ("tick 100 difficulty hard", 100)]
    {
        let mut driver = facing_the_wall(rules);
        driver.wait(crash - 1);
        assert!(!driver.state().is_over(), "{rules}");
        driver.wait(1);
        assert!(driver.title().starts_with("Snake - Game over"), "{rules}");
        assert_eq!(driver.app.take_sounds().last(), Some(Cue::Crash));
    }
}

#[test]
fn ticks_keep_their_deadlines_at_any_frame_rate() {
    for frame in [1_000, 6_944, 16_667, 33_333, 110_000, 240_000].map(Duration::from_micros) {
        let mut driver = under_way("edges wrap");
        let frames = 60_000_000 / frame.as_micros() as u32;
        (0..frames).for_each(|_| driver.app.update(frame, &[]));
        assert_eq!(u128::from(driver.state().ticks), 1 + (frame * frames).as_millis() / 125);
    }
}

#[test]
fn a_stall_or_lost_focus_pauses_and_nothing_is_caught_up() {
    for (elapsed, inputs) in
        [(Duration::from_secs(3600), &[][..]), (Duration::ZERO, &[Input::Focus(false)])]
    {
        let mut driver = under_way("");
        driver.app.update(elapsed, inputs);
        driver.wait(1000);
        assert_eq!((driver.title().as_str(), driver.head()), ("Snake - Paused - 0", (6, 8)));
        driver.resume();
        assert_eq!(driver.head(), (7, 8));
    }
}

#[test]
fn arrows_move_on_the_pause_card_and_never_steer() {
    let mut driver = under_way("");
    driver.press(&[Key::Space, DOWN]);
    assert_eq!(driver.title(), "Snake - Paused - 0");
    assert_eq!(driver.selected(), "Restart");
    driver.resume();
    assert_eq!(driver.head(), (7, 8));
}

#[test]
fn resuming_counts_down_with_the_head_marked_and_takes_turns_meanwhile() {
    let mut driver = under_way("");
    driver.press(&[UP, Key::Space, Key::Space]);
    driver.sounds();
    driver.press(&[DOWN, LEFT]);
    driver.wait(1000);
    assert_eq!((driver.title().as_str(), driver.head()), ("Snake - Ready - 0", (6, 8)));
    assert!(driver.app.scene().board.unwrap().ringed[0] && driver.lines().contains(&"1"));
    driver.wait(50 + 125);
    assert_eq!(driver.head(), (5, 9));
    assert_eq!(driver.sounds(), [Cue::Turn, Cue::Countdown, Cue::Go]);
}

#[test]
fn mashed_keys_steer_for_four_ticks_at_most() {
    let mut driver = Driver::playing("size 60x60");
    driver.press(&[RIGHT]);
    let (x, y) = driver.head();
    for _ in 0..7 {
        driver.press(&[UP, RIGHT]);
    }
    driver.wait(10 * 125);
    assert_eq!(driver.head(), (x + 8, y - 2));
}

#[test]
fn a_click_turns_the_snake_towards_it() {
    let mut driver = Driver::playing("");
    let mut click_cell = |x: u16, y: u16| {
        let area = driver.app.scene().page.board.unwrap().cell_area(y * 20 + x).centred(0, 0);
        driver.click((area.x, area.y));
        let started = driver.head();
        driver.wait(125);
        (started, driver.head())
    };
    assert_eq!(click_cell(15, 8), ((6, 8), (7, 8)));
    assert_eq!(click_cell(15, 2).1, (7, 7));
    assert_eq!(click_cell(1, 14).1, (6, 7));
}

#[test]
fn the_number_pad_steers() {
    let mut driver = under_way("");
    driver.press(&[Key::Pad(8), Key::Pad(4), Key::Pad(2)]);
    driver.wait(3 * 125);
    assert_eq!(driver.head(), (5, 8));
}

#[test]
fn keys_do_nothing_for_half_a_second_after_a_crash() {
    let mut driver = facing_the_wall("difficulty hard tick 100");
    driver.wait(100 + 499);
    driver.press(&[DOWN, Key::Enter, Key::Escape]);
    driver.input(Input::KeyDown(DOWN));
    driver.wait(1);
    driver.input(Input::KeyDown(DOWN));
    driver.assert_shows("You hit a wall.");
    driver.press(&[Key::Space]);
    assert_eq!(driver.title(), "Snake - Ready - 0");
}

#[test]
fn two_players_both_get_ready_and_have_a_queue_each() {
    let mut driver = Driver::playing("players 2");
    driver.letters("D");
    driver.wait(5000);
    assert_eq!(driver.title(), "Snake - Ready - 0");
    driver.press(&[UP, RIGHT]);
    driver.letters("SA");
    driver.wait(1799);
    assert_eq!(driver.state().ticks, 0);
    driver.wait(1 + 250);
    let state = driver.state();
    let heads = [0, 1].map(|seat| state.board.xy(state.snake(seat).head));
    assert_eq!(heads, [(4, 4), (17, 11)], "WASD has the snake on the left");
}

#[test]
fn the_starting_key_is_the_first_move_even_with_another_on_its_heels() {
    let mut driver = Driver::playing("");
    driver.app.update(Duration::from_millis(30), &[Input::KeyDown(RIGHT), Input::KeyDown(UP)]);
    driver.wait(125);
    assert_eq!(driver.head(), (6, 7));
}
