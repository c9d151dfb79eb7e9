//! Whole outings: the daily challenge, a match, and watching.

use crate::driver::{Driver, LEFT, UP, W};
use snake::app::Key;
use snake::game::Status;

#[test]
fn the_daily_has_its_own_table_and_the_best_run_as_its_ghost() {
    let mut driver = Driver::menu();
    driver.choose_each(&["Daily", "Play"]);
    assert!(driver.app.scene().board.unwrap().ghost.is_none());
    let foods = driver.state().foods.clone();
    driver.eat(2);
    driver.letters("PR");
    let mut driver = driver.restart();
    driver.choose_each(&["Daily", "Play"]);
    assert_eq!(driver.app.scene().board.unwrap().ghost.unwrap().foods, foods);
    driver.press(&[Key::Escape, Key::Escape]);
    driver.app.flush();
    driver.choose("Records");
    driver.assert_shows("Daily No. 4");
}

#[test]
fn a_match_goes_to_three_rounds_survives_a_kill_and_says_who_hit_what() {
    let mut driver = Driver::playing("players 2");
    for round in 1..=3 {
        driver.assert_shows(&format!("Round {round}"));
        driver.start_round([W, LEFT]);
        driver.wait_for_the_end();
        driver.assert_shows("Player 1 hit a wall.");
        if round < 3 {
            driver = if round == 1 { driver.restart() } else { driver.kill() };
            driver.choose("Continue");
        }
    }
    driver.assert_shows("Player 2 wins! 0-3 The match is over");
    driver.choose("New match");
    driver.assert_shows("Round 1");
}

#[test]
fn watching_goes_fast_shows_the_route_and_can_be_taken_over() {
    let mut driver = Driver::menu();
    driver.choose("Watch");
    driver.letters("O");
    driver.wait(200);
    assert!(!driver.app.scene().board.unwrap().route.is_empty());
    driver.press(&[UP; 10]);
    driver.wait(3000);
    assert_eq!(driver.state().status, Status::Won);
    driver.assert_shows("Autopilot wins!");
    driver.choose("Play again");
    driver.wait(1000);
    driver.letters("T");
    driver.wait(1000);
    driver.assert_shows("Practice");
    assert_eq!(driver.state().ticks, 8);
}
