//! The daily's tile, screen and result.

use crate::driver::{Driver, NOW};
use snake::app::Key;
use snake::game::{Daily, Date};
use std::time::Duration;

const DAY: Duration = Duration::from_secs(86_400);

fn play(driver: &mut Driver, meals: u32) {
    driver.press(&[Key::Enter]);
    driver.eat(meals);
    driver.wait_for_the_end();
}

fn move_on_to(driver: &mut Driver, days_later: u32) {
    driver.app.set_date_time(NOW + DAY * days_later);
    driver.wait(1);
}

#[test]
fn a_daily_says_what_it_is_and_what_its_medals_take() {
    let mut driver = Driver::menu();
    driver.assert_shows("Daily No. 4 · Warped Orchard");
    driver.choose("Daily");
    driver.assert_shows("No. 4 · Today Warped Orchard");
    driver.assert_shows("Bronze 100 Silver 210 Gold 380");
    driver.assert_shows("Walls A block appears");
    driver.assert_shows("The next is in 12 h 0 min");
    play(&mut driver, 10);
    driver.assert_shows("Daily No. 4 · Warped Orchard Bronze! Silver takes 210 Streak 1 · Next in");
    driver.press(&[Key::Escape]);
    driver.assert_shows("Bronze 100 Silver 210");
}

#[test]
fn an_earlier_day_can_be_played_again_and_again_but_does_not_mend_a_streak() {
    let mut driver = Driver::menu();
    driver.choose("Daily");
    play(&mut driver, 1);
    driver.press(&[Key::Escape]);
    move_on_to(&mut driver, 1);
    driver.assert_shows("No. 5 · Today");
    driver.assert_shows("Play today to keep it going 1 day in a row");
    move_on_to(&mut driver, 2);
    driver.choose("2027-01-05");
    driver.assert_shows("No. 5 · Yesterday");
    driver.press(&[Key::Enter]);
    driver.eat(1);
    driver.letters("PR");
    assert_eq!(driver.state().rules, Daily::of(Date::parse("2027-01-05").unwrap()).rules);
    driver.press(&[Key::Escape]);
    driver.assert_shows("0 days in a row");
}

#[test]
fn from_february_a_daily_may_be_a_sprint_and_the_calendar_turns_back_to_january() {
    let mut driver = Driver::menu();
    move_on_to(&mut driver, 28);
    driver.choose("Daily");
    driver.assert_shows("Bronze 1:28 Silver 1:03 Gold 0:50");
    driver.assert_shows("February 2027");
    driver.press(&[Key::PageUp, Key::PageUp]);
    driver.assert_shows("January 2027");
    driver.press(&[Key::PageDown, Key::PageDown]);
    driver.assert_shows("February 2027");
    play(&mut driver, 25);
    driver.assert_shows("Daily No. 32 · Runaway Yard Gold!");
}
