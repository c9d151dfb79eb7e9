//! Which table a game enters, and what the table says of it.

use crate::driver::{Driver, LEFT, NOW, W, game};
use crate::records::score_and_crash;
use snake::app::Key;
use snake::game::{Daily, Date, Game};
use snake::store::{Folder, read_replay, read_tables};
use std::time::Duration;

/// The title of each table, and how many entries it has.
fn tables(driver: &Driver) -> Vec<(String, usize)> {
    driver.app.flush();
    let (tables, _) = read_tables(&Folder::at(driver.home()));
    tables.iter().map(|table| (table.title().to_owned(), table.entries.len())).collect()
}

#[test]
fn a_chosen_seed_ranks_only_on_that_seed_even_when_continued() {
    let mut driver = Driver::playing("");
    driver.eat(2);
    let mut driver = driver.restart();
    driver.choose("Continue");
    driver.letters("R");
    score_and_crash(&mut driver, 1);
    assert_eq!(tables(&driver), [("classic, normal, seed 7".to_owned(), 2)]);
    driver.restart().assert_shows("Play Classic Endless");
}

#[test]
fn a_race_ranks_only_on_its_seed() {
    let mut driver = Driver::menu();
    driver.press(&[Key::Enter]);
    score_and_crash(&mut driver, 1);
    driver.letters("G");
    score_and_crash(&mut driver, 3);
    driver.app.flush();
    let seed = read_replay(&driver.home().join("last.replay")).unwrap().seed;
    let on_seed = format!("classic, normal, seed {seed}");
    assert_eq!(tables(&driver), [("classic, normal".to_owned(), 1), (on_seed, 1)]);
}

#[test]
fn pauses_and_continues_are_counted_and_shown() {
    let mut driver = Driver::playing("");
    driver.eat(1);
    for _ in 0..2 {
        driver.letters("P");
        driver.resume();
    }
    driver.letters("P");
    let mut driver = driver.restart();
    driver.choose("Continue");
    driver.letters("P");
    driver.wait_for_the_end();
    driver.letters("T");
    driver.assert_shows("tester 3 pauses, 1 continue");
}

#[test]
fn play_again_after_midnight_starts_the_new_day_s_daily() {
    let mut driver = Driver::menu();
    driver.choose_each(&["Daily", "Play"]);
    driver.eat(1);
    driver.app.set_date_time(NOW + Duration::from_secs(12 * 3600));
    driver.letters("PR");
    let Daily { rules, seed, .. } = Daily::of(Date::parse("2027-01-05").unwrap());
    assert_eq!(driver.state().foods[..], Game::new(&rules, seed).state().foods[..]);
    let tables = tables(&driver);
    assert!(tables[0].0.starts_with("daily 2027-01-04") && !tables[0].0.contains("seed"));
}

#[test]
fn a_restarted_round_leaves_one_match_to_continue() {
    let mut driver = Driver::menu().twin(game("players 2", None));
    driver.start_round([W, LEFT]);
    driver.wait_for_the_end();
    driver.press(&[Key::Enter]);
    driver.start_round([W, LEFT]);
    driver.letters("PR");
    let mut driver = driver.kill();
    assert!(!driver.has("Unfinished games"));
    driver.choose("Continue");
    driver.assert_shows("Round 2");
}
