//! Twists in the menus and under a player's keys.

use crate::driver::{DOWN, Driver, RIGHT, UP, game};
use crate::records::scores;
use snake::app::{Input, Key, Look};
use snake::bot::BotKind;
use snake::game::{Direction, Twist};
use snake::sound::Cue;
use std::time::Duration;

#[test]
fn every_twist_has_a_line_in_help_and_a_live_preview() {
    let mut driver = Driver::menu();
    driver.choose_each(&["Help", "Twists"]);
    for twist in Twist::ALL {
        driver.assert_shows(twist.summary());
    }
    driver.press(&[Key::Escape]);
    driver.choose("Set up");
    for twist in Twist::ALL {
        driver.select(twist.title());
        driver.assert_shows(twist.summary());
        assert!(driver.state().rules.twists.has(twist));
    }
}

#[test]
fn a_pair_that_makes_no_sense_is_refused_by_name() {
    for first in Twist::ALL {
        for second in Twist::ALL.into_iter().filter(|&second| !first.goes_with(second)) {
            let mut driver = Driver::menu();
            driver.choose_each(&["Set up", first.title(), second.title()]);
            assert_eq!(
                driver.notice(),
                format!("{} does not go with {}.", second.title(), first.title())
            );
            driver.choose("Play");
            assert_eq!(driver.state().rules.twists.count(), 1);
        }
    }
}

#[test]
fn shuffle_always_gives_a_game() {
    let mut driver = Driver::menu();
    driver.choose("Set up");
    for _ in 0..50 {
        driver.choose("Shuffle twists");
        assert!(!driver.state().rules.twists.is_empty());
    }
}

#[test]
fn a_swap_drops_queued_turns_and_waits_one_more_delay() {
    // Food is everywhere, so the first move is a meal.
    let mut driver = Driver::playing("twist swap size 7x7 foods 50");
    driver.app.update(Duration::ZERO, &[UP, RIGHT, DOWN].map(Input::KeyDown));
    assert!(driver.state().has_swapped(0));
    assert_eq!(driver.app.scene().board.unwrap().gazes[0], None);
    driver.wait(249);
    assert_eq!(driver.state().ticks, 1);
    driver.wait(1 + 80);
    assert_eq!(driver.state().ticks, 2);
}

#[test]
fn zen_waits_at_a_wall_takes_any_safe_turn_and_is_never_ranked() {
    let mut driver = Driver::playing("twist zen");
    driver.eat(1);
    while driver.head().1 > 0 {
        driver.go(Direction::Up);
    }
    driver.go(Direction::Right);
    driver.press(&[UP]);
    driver.wait(2000);
    let (x, _) = driver.head();
    driver.press(&[RIGHT]);
    driver.wait(125);
    assert!(driver.head().0 > x);
    driver.letters("PR");
    assert_eq!(scores(&driver), []);
}

#[test]
fn either_twin_s_crash_is_told_of() {
    let mut driver = Driver::playing("twist mirror");
    driver.press(&[UP]);
    driver.wait_for_the_end();
    driver.assert_shows("You and the twin crashed.");
}

#[test]
fn every_twist_is_heard_in_play() {
    for twist in Twist::ALL {
        let rules = format!("twist {}", twist.name());
        // Zen is heard only by a player who is about to crash.
        let is_heard = [Some(BotKind::Autopilot), None].into_iter().any(|bot| {
            let mut driver = Driver::launch(Look::default(), game(&rules, bot));
            if bot.is_none() {
                driver.press(&[UP]);
            }
            (0..3000).any(|_| {
                driver.app.update(Duration::from_millis(100), &[]);
                driver.sounds().contains(&Cue::Twist(twist))
            })
        });
        assert!(is_heard, "{}", twist.name());
    }
}
