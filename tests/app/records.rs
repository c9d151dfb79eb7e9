//! Scores, replays, ghosts, rewinding and resuming.

use crate::driver::{D, DOWN, Driver, LEFT, RIGHT, UP, W, game};
use snake::app::{App, Host, Input, Key, Launch, Look};
use snake::bot::BotKind;
use snake::game::Setup;
use snake::replay::{Ranking, Replay};
use snake::sound::Cue;
use snake::store::{Folder, Memory, Store, read_replay, read_tables};
use std::time::Duration;

/// Eats, then goes straight on into something. Returns the score.
pub fn score_and_crash(driver: &mut Driver, meals: u32) -> u64 {
    driver.eat(meals);
    driver.wait_for_the_end();
    driver.state().snake(0).score
}

pub fn scores(driver: &Driver) -> Vec<(String, u64)> {
    driver.app.flush();
    let (tables, faults) = read_tables(&Folder::at(driver.home()));
    assert_eq!(faults, []);
    let entries = tables.iter().flat_map(|table| &table.entries);
    entries.map(|entry| (entry.summary.name.clone(), entry.summary.outcome.score)).collect()
}

#[test]
fn a_new_best_is_announced_but_not_a_score_of_nothing() {
    let mut driver = Driver::playing("");
    driver.press(&[UP]);
    driver.wait_for_the_end();
    assert!(!driver.text().contains("best") && scores(&driver).is_empty());
    driver.press(&[Key::Enter]);
    driver.eat(5);
    driver.sounds();
    let best = score_and_crash(&mut driver, 0);
    assert!(driver.sounds().contains(&Cue::NewBest));
    driver.assert_shows("New best!");
    driver.assert_shows("Who is playing?");
    driver.press(&[Key::Enter]);
    let second = score_and_crash(&mut driver, 1);
    driver.assert_shows("Number 2");
    assert!(!driver.text().contains("Who is playing?"), "the name is asked for once");
    assert_eq!(scores(&driver), [("tester".into(), best), ("tester".into(), second)]);
}

#[test]
fn the_key_that_asks_for_the_name_is_no_part_of_it() {
    let mut driver = Driver::playing("");
    let score = score_and_crash(&mut driver, 2);
    for letter in "nNina".chars() {
        let key = Key::Ascii(letter.to_ascii_uppercase() as u8);
        for input in [Input::KeyDown(key), Input::Typed(letter), Input::KeyUp(key)] {
            driver.input(input);
        }
    }
    driver.press(&[Key::Enter, Key::Enter]);
    assert_eq!(scores(&driver), [("Nina".into(), score)]);
}

#[test]
fn the_name_is_changed_on_the_result_and_stays_plain_text() {
    let mut driver = Driver::playing("");
    let score = score_and_crash(&mut driver, 2);
    driver.choose("Name");
    "\r../\"Zoë\"\x1b\tx".chars().for_each(|letter| driver.input(Input::Typed(letter)));
    driver.press(&[Key::Backspace, Key::Enter, Key::Enter]);
    assert_eq!(driver.title(), "Snake - Ready - 0");
    assert_eq!(scores(&driver), [("../\"Zoë\"".into(), score)]);
    let mut driver = driver.restart();
    driver.choose("Options");
    assert_eq!(driver.value("Name"), "../\"Zoë\"");
}

#[test]
fn restarting_keeps_the_score_so_far() {
    let mut driver = Driver::playing("");
    driver.eat(3);
    driver.letters("RPR");
    assert_eq!(driver.title(), "Snake - Ready - 0");
    assert_eq!(scores(&driver), [("tester".into(), 30)]);
}

#[test]
fn bots_versus_and_practice_are_last_but_never_ranked() {
    for launch in [game("size 6x6", Some(BotKind::Autopilot)), game("rivals 1", None)] {
        let mut driver = Driver::launch(Default::default(), launch);
        driver.press(&[RIGHT]);
        driver.wait_for_the_end();
        assert!(scores(&driver).is_empty());
        let last = read_replay(&driver.home().join("last.replay")).unwrap();
        assert_eq!(last.verify().unwrap().state().ticks, driver.state().ticks);
    }
}

#[test]
fn a_rewind_goes_back_as_practice_after_the_score_is_saved() {
    let mut driver = Driver::playing("");
    let score = score_and_crash(&mut driver, 4);
    let crash = driver.state().ticks;
    driver.letters("B");
    assert_eq!(driver.state().ticks, crash - 13);
    driver.assert_shows("Practice");
    driver.press(&[UP, LEFT, DOWN]);
    driver.wait_for_the_end();
    assert_eq!(scores(&driver), [("tester".into(), score)]);
    read_replay(&driver.home().join("last.replay")).unwrap().verify().unwrap();
}

#[test]
fn a_closed_game_continues_exactly_still_ranked_and_once() {
    let mut driver = Driver::playing("twist walls,bonus");
    driver.eat(6);
    let seen = |driver: &Driver| {
        let state = driver.state();
        (state.ticks, *state.snake(0), state.items().collect::<Vec<_>>(), state.blocks.clone())
    };
    let before = seen(&driver);
    let mut driver = driver.restart();
    let mut other = driver.twin(Launch::Menu);
    driver.choose("Continue");
    other.choose("Continue");
    assert!(other.notice().contains("another window"), "a second copy must not have it too");
    assert!(!other.has("Continue") && !driver.twin(Launch::Menu).has("Continue"));
    assert_eq!(seen(&driver), before);
    driver.letters("P");
    driver.wait_for_the_end();
    assert_eq!(scores(&driver), [("tester".into(), driver.state().snake(0).score)]);
    assert!(!driver.restart().has("Continue"));
}

#[test]
fn a_kill_loses_two_seconds_at_most() {
    let mut driver = Driver::playing("edges wrap");
    driver.eat(1);
    for _ in 0..9 {
        driver.wait(1100);
        driver.app.flush();
    }
    let ticks = driver.state().ticks;
    let mut driver = driver.kill();
    driver.choose("Continue");
    assert!((ticks - 16..=ticks).contains(&driver.state().ticks));
}

#[test]
fn a_replay_steps_both_ways_seeks_and_can_be_taken_over() {
    let mut driver = Driver::playing("");
    score_and_crash(&mut driver, 3);
    let ticks = driver.state().ticks;
    let mut driver = driver.restart();
    driver.app.flush();
    driver.choose_each(&["Records", "Classic"]);
    driver.press(&[UP]);
    driver.wait(500);
    assert_eq!((driver.title().as_str(), driver.state().ticks), ("Snake - Replay - 0", 8));
    driver.press(&[LEFT, LEFT, RIGHT]);
    driver.wait(500);
    assert_eq!(driver.state().ticks, 7);
    driver.click((758, 580));
    assert_eq!(driver.state().ticks, ticks);
    driver.letters("5K");
    driver.choose("Take over");
    assert_eq!(driver.state().ticks, ticks / 2);
    driver.assert_shows("Practice");
    driver.app.flush();
    assert_eq!(std::fs::read_dir(driver.home().join("replays")).unwrap().count(), 1);
}

#[test]
fn a_ghost_keeps_pace_and_the_gap_shows_at_each_meal() {
    let mut driver = Driver::playing("");
    score_and_crash(&mut driver, 3);
    driver.letters("G");
    driver.eat(2);
    let scene = driver.app.scene();
    assert_eq!(scene.board.unwrap().ghost.unwrap().snake(0), driver.state().snake(0));
    driver.assert_shows(" 0.0 ");
}

#[test]
fn a_round_that_is_taken_over_is_practice_and_pushes_nothing_out_of_continue() {
    let mut driver = Driver::playing("players 2");
    driver.start_round([W, LEFT]);
    driver.wait_for_the_end();
    driver.letters("V5T");
    driver.assert_shows("Practice");
    driver.start_round([D, UP]);
    driver.press(&[Key::Escape, Key::Escape]);
    driver.choose("Continue");
    driver.assert_shows("Round 2");
}

#[test]
fn a_clock_that_jumps_forward_and_back_leaves_the_date_right() {
    const YEAR: std::time::Duration = std::time::Duration::from_secs(365 * 24 * 3600);
    let mut driver = Driver::menu();
    driver.app.set_date_time(crate::driver::NOW + YEAR);
    driver.app.update(YEAR, &[]);
    driver.app.set_date_time(crate::driver::NOW);
    driver.press(&[Key::Enter, Key::Arrow(snake::game::Direction::Up)]);
    driver.wait_for_the_end();
    driver.app.close();
    let replay = snake::store::read_replay(&driver.home().join("last.replay")).unwrap();
    assert_eq!(replay.date, snake::game::Date::from_unix_seconds(crate::driver::NOW.as_secs()));
}

#[test]
fn keys_on_the_title_screen_read_nothing_from_disk() {
    let memory = Memory::default();
    let mut store = Store::open(Folder::new(memory.clone()));
    for salt in 1..=10 {
        let mut replay = Replay::new(&Setup::default().resolve().unwrap(), 1);
        replay.ranking = Ranking::Open;
        replay.outcome.score = salt.into();
        store.finish(&store.begin(&replay, 0, salt), &replay);
    }
    drop(store);
    let folder = Folder::new(memory.clone());
    let host = Host::fixed(folder);
    let mut app = App::new(host, Look::default(), Launch::Menu);
    app.flush();
    let reads = memory.reads();
    for key in [Key::Tab; 30] {
        app.update(Duration::ZERO, &[Input::KeyDown(key), Input::KeyUp(key)]);
    }
    app.update(Duration::ZERO, &[Input::KeyDown(Key::Home)]);
    assert!(app.scene().page.widgets.lines().any(|line| line == "10"));
    assert_eq!(memory.reads(), reads);
}
